#include "client/coast/scene.hpp"

#include "client/coast/naming.hpp"
#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "coast/ground.hpp"
#include "coast/quests.hpp"

namespace lw::coast {
namespace {

using namespace draw;

constexpr std::string_view ground_picture = "ground";
constexpr Vec overscroll = Vec{1, 1} * (margin_tiles - 0.1F) * tile_size;
/// No sprite goes further from its foot than this.
constexpr float sprite_reach = 200;
constexpr float see_through = 0.5F;
constexpr Vec pointer_disc{0, -34};
constexpr float pointer_reach = 36;
constexpr float tap_slack = 10;
constexpr Vec site_board{0, -52};

bool is_tree(const Thing& thing) {
  return thing.node != nullptr && thing.node->tool == "hatchet";
}

/// 1 if the sea lies to the east of the jetty, and -1 if to the west.
float seaward(const Zone& zone) {
  return zone.find(jetty)->at.x > zone.landing.x ? 1 : -1;
}

/// What a tap must hit.
Rect body_of(const World& world, const Zone& zone, const Thing& thing) {
  constexpr Vec in_water{72, 56};
  constexpr Vec tree{64, 110};
  constexpr Vec jetty_size{150, 56};
  const Vec foot = foot_of(zone, thing);
  if (is_afloat(zone, thing)) {
    return Rect::around(foot, in_water);
  }
  if (thing.kind == ThingKind::person) {
    constexpr Vec with_bubble{56, 100};
    return Rect::around(foot - Vec{0, with_bubble.y / 2}, with_bubble);
  }
  if (thing.id == jetty) {
    return Rect::around(foot + Vec{seaward(zone) * jetty_size.x * 0.4F, -10}, jetty_size);
  }
  const Vec size = is_tree(thing) && !is_spent(world, zone, thing)
                       ? tree
                       : bounds_of(thing.footprint).size() + Vec{10, 24};
  return Rect::around(foot - Vec{0, size.y / 2}, size);
}

GroundStyle tropics() {
  return {.wardrobe = {
              {"lily-pad", ""}, {"reeds", ""}, {"pebbles", ""}, {"toadstools", "flowers-pink"}}};
}

void draw_ring(Canvas& canvas, Vec foot, float radius, Colour colour) {
  constexpr float flatness = 0.45F;
  Outline ring = ellipse(foot, {radius, radius * flatness});
  ring.push_back(ring.front());
  canvas.fill(ring, colour, 0.3F);
  canvas.stroke(ring, palette::plaster.light, 9);
  canvas.stroke(ring, colour, 5);
}

}  // namespace

void Scene::advance(const Zone& zone, float into_tick, const ui::Frame& frame) {
  const Rect map = bounds_of(zone.ground.area());
  zone_ = &zone;
  frame_ = frame;
  into_tick_ = into_tick;
  camera_.frame({map.top_left - overscroll, map.bottom_right + overscroll}, frame.viewport.size());
  // Under reduced motion a glide is over in one step.
  camera_.advance(frame.viewport.reduced_motion ? 1 : frame.seconds);
  particles_.advance(frame.seconds);
}

void Scene::draw(Canvas& canvas, const World& world, Role role, const Marks& marks) {
  const Zone& zone = *zone_;
  const Canvas::Scope on_map(canvas, camera_.pose());
  if (std::exchange(painted_, zone_) != zone_) {
    canvas.define(paint_ground(std::string(ground_picture), zone.ground, world.seed,
                               zone.ground.area().grown(margin_tiles), tropics()));
  }
  canvas.sprite(ground_picture);
  draw_sea_life(canvas, world);
  for (const auto& [thing, colour] : {std::pair(marks.next, palette::sun.base),
                                      std::pair(marks.selected, palette::plaster.light)}) {
    if (thing != nullptr) {
      const float radius = bounds_of(thing->footprint).size().x / 2 + 16;
      draw_ring(canvas, foot_of(zone, *thing), radius + wave(frame_.ambient_seconds, 2), colour);
    }
  }
  if (const Player& me = world.players.at(role); me.walker.is_walking() && !me.task) {
    draw_ring(canvas, centre_of(me.walker.goal()) + below_centre, 12, palette::fir.light);
  }

  // The things are in rows from the top already, so the players only have to be slipped in.
  std::vector<std::pair<float, Role>> players;
  for (const auto& [each, player] : world.players) {
    if (player.zone == zone.id) {
      players.emplace_back(foot_of(player, into_tick_).y, each);
    }
  }
  std::sort(players.rbegin(), players.rend());
  const auto draw_players_above = [&](float y) {
    for (; !players.empty() && players.back().first < y; players.pop_back()) {
      draw_player(canvas, world, players.back().second, into_tick_, frame_.ambient_seconds);
    }
  };
  const Rect reach = camera_.view().grown(sprite_reach);
  for (const Thing& thing : zone.things) {
    if (const Vec foot = foot_of(zone, thing); reach.contains(foot)) {
      draw_players_above(foot.y);
      draw_thing(canvas, world, thing);
    }
  }
  draw_players_above(reach.bottom_right.y);

  draw_way_to_partner(canvas, world, partner_of(role));
  if (marks.next != nullptr && marks.next != marks.selected) {
    draw_pointer(canvas, *marks.next);
  }
  if (!frame_.viewport.reduced_motion) {
    particles_.draw(canvas);
  }
}

const Thing* Scene::thing_at(const World& world, Vec point, const Thing* pointed_at) const {
  if (pointed_at != nullptr) {
    const Pose pose = pose_of_pointer(*pointed_at);
    if (distance(point, pose.at + pointer_disc * pose.scale) <= pointer_reach * pose.scale) {
      return pointed_at;
    }
  }
  const Thing* best = nullptr;
  float least = 0;
  for (const Thing& thing : zone_->things) {
    const Rect body = body_of(world, *zone_, thing);
    if (!body.grown(tap_slack).contains(point) || sprite_of(world, *zone_, thing).empty()) {
      continue;
    }
    // Scenery gives way to anything with work to do.
    const float score =
        distance(point, body.centre()) + (thing.kind == ThingKind::prop ? sprite_reach : 0);
    if (best == nullptr || score < least) {
      best = &thing;
      least = score;
    }
  }
  return best;
}

void Scene::show_gain(const Player& player, const std::string& item, int count) {
  constexpr int most_shown = 6;
  const int shown = std::min(count, most_shown);
  particles_.add({.sprite = picture_of(item),
                  .from = foot_of(player, into_tick_) + above_head,
                  .count = shown,
                  .fan = 28 * real(shown),
                  .speed = 130,
                  .gravity = 110,
                  .seconds = 1.2F,
                  .scale = 0.85F,
                  .spins = false});
}

void Scene::celebrate(Vec at) {
  particles_.add({.sprite = "sparkle",
                  .from = at + above_head / 2,
                  .count = 14,
                  .fan = full_turn,
                  .speed = 110,
                  .gravity = 0,
                  .seconds = 1.4F});
}

/// Ripples, coral and what the tide has left. No rule knows of them.
void Scene::draw_sea_life(Canvas& canvas, const World& world) const {
  const Zone& zone = *zone_;
  const float seconds = frame_.ambient_seconds;
  const Rect view = camera_.view().grown(tile_size);
  for (const Tile tile : Area{tile_at(view.top_left), tile_at(view.bottom_right)}.tiles()) {
    const float chance = scatter(world.seed, tile.x, tile.y);
    constexpr float lively_share = 0.1F;
    if (chance > lively_share) {
      continue;
    }
    const Terrain terrain = terrain_near(zone.ground, tile);
    const std::vector<Tile> around = Area::of(tile).grown(1).tiles();
    if (any_in(around, [&](Tile near) { return terrain_near(zone.ground, near) != terrain; })) {
      continue;
    }
    const float kind = chance / lively_share;
    const float swell = wave(seconds, 6, real(tile.y) / 4);
    if (terrain == Terrain::water) {
      canvas.sprite(kind < 0.15F ? "coast-coral" : "ripple",
                    {.at = centre_of(tile) + Vec{kind < 0.15F ? 0 : 4 * swell, 0}});
    } else if (terrain == Terrain::sand) {
      const bool is_crab = kind < 0.25F;
      canvas.sprite(is_crab       ? "coast-crab"
                    : kind < 0.6F ? "coast-starfish"
                                  : "coast-seashells",
                    {.at = centre_of(tile) + Vec{is_crab ? 12 * swell : 0, 0}});
    }
  }
}

void Scene::draw_thing(Canvas& canvas, const World& world, const Thing& thing) const {
  const Zone& zone = *zone_;
  const float seconds = frame_.ambient_seconds;
  const float phase = scatter(1, thing.at.x, thing.at.y);
  const Canvas::Scope at_foot(canvas, Pose{.at = foot_of(zone, thing)});
  Pose pose;
  if (is_afloat(zone, thing)) {
    pose.at = {2 * wave(seconds, 5, phase), wave(seconds, 3, phase)};
  } else if (thing.id == jetty) {
    pose.flip = seaward(zone) < 0;
  } else if (thing.node != nullptr) {
    const bool is_struck = any_in(world.players, [&](const auto& seat) {
      const Player& player = seat.second;
      return player.task && player.task->at == thing.at && player.zone == zone.id &&
             !player.walker.is_walking();
    });
    // A row of thickets would repeat itself.
    pose.flip = thing.at.x % 2 == 1;
    pose.turn = is_struck ? 1.5F * wave(seconds, 0.8F) : 0;
  }
  // A crown or a roof lets a player behind it show through.
  const Rect body = body_of(world, zone, thing);
  const bool hides_a_player = any_in(world.players, [&](const auto& seat) {
    const Vec foot = foot_of(seat.second, into_tick_);
    return seat.second.zone == zone.id && foot.y < body.bottom_right.y - tile_size / 2 &&
           body.contains(foot - Vec{0, tile_size / 2});
  });
  pose.alpha = hides_a_player && thing.kind != ThingKind::person ? see_through : 1;
  const std::string sprite = sprite_of(world, zone, thing);
  canvas.sprite(sprite, pose);

  if (thing.id == jetty && is_boat_launched(world)) {
    canvas.sprite("coast-boat-afloat",
                  {.at = {seaward(zone) * 110, 62 + 2 * wave(seconds, 4)}, .flip = pose.flip});
  } else if (sprite == "coast-site") {
    canvas.sprite(picture_of(id_of(world, thing)), {.at = site_board, .scale = 0.65F});
  } else if (thing.kind == ThingKind::person) {
    const Quest* asked = first_in(rules().quests, [&](const Quest& quest) {
      return quest.giver == thing.id && is_open(world, quest);
    });
    if (asked != nullptr) {
      draw_bubble(canvas, picture_of(asked->id), seconds + phase);
    }
  }
}

/// A portrait at the edge of the view, towards the partner or towards the jetty that they left by.
void Scene::draw_way_to_partner(Canvas& canvas, const World& world, Role partner) const {
  constexpr Vec clear_of_the_bars{36, 220};
  const Player& player = world.players.at(partner);
  const bool is_overseas = player.zone != zone_->id;
  const Vec spot = is_overseas ? foot_of(*zone_, *zone_->find(jetty)) + above_head / 2
                               : foot_of(player, into_tick_);
  const Rect view = camera_.view();
  if (!contains(world.present, partner) || (!is_overseas && view.contains(spot))) {
    return;
  }
  const Vec inset = clear_of_the_bars / camera_.zoom();
  const Vec reach{std::max(0.0F, view.size().x / 2 - inset.x),
                  std::max(view.size().y / 4, view.size().y / 2 - inset.y)};
  const Vec away = spot - view.centre();
  const Vec at = view.centre() +
                 Vec{std::clamp(away.x, -reach.x, reach.x), std::clamp(away.y, -reach.y, reach.y)};
  const Canvas::Scope badge(canvas, Pose{.at = at, .scale = 1 / camera_.zoom()});
  canvas.fill(ellipse({}, {23, 23}), palette::plaster.light);
  canvas.sprite(picture_of(name_of(partner)), {.scale = 0.62F});
  canvas.sprite(is_overseas ? "coast-icon-sail" : "", {.at = {17, 15}, .scale = 0.55F});
}

/// It stays clear of a bubble, and keeps its size however far the map is zoomed out.
Pose Scene::pose_of_pointer(const Thing& thing) const {
  const float height = is_afloat(*zone_, thing) ? 24 : is_tree(thing) ? 100 : 62;
  const Vec above{thing.kind == ThingKind::person ? -24.0F : 0,
                  -height + 4 * wave(frame_.ambient_seconds, 1.8F)};
  return {.at = foot_of(*zone_, thing) + above, .scale = 1.1F / std::min(1.0F, camera_.zoom())};
}

void Scene::draw_pointer(Canvas& canvas, const Thing& thing) const {
  const Canvas::Scope floating(canvas, pose_of_pointer(thing));
  canvas.sprite("pointer");
  canvas.sprite(thing.node == nullptr ? "icon-hand" : picture_of(thing.node->gives),
                {.at = pointer_disc, .scale = 0.64F});
}

}  // namespace lw::coast
