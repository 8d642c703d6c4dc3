#include "client/wilds/scene/room_scene.hpp"

#include "client/draw/motion.hpp"
#include "client/wilds/looks.hpp"
#include "client/wilds/scene/furnishing.hpp"
#include "client/wilds/scene/room_plan.hpp"
#include "wilds/landmarks.hpp"

namespace lw::wilds {
namespace {

using draw::Vec;

constexpr Vec foot_to_chest{0, -80};
/// The next monster keeps away for a moment, so that the last is seen to be beaten.
constexpr float arrival_length = 2.5F;

draw::Burst puff_at(Vec at, const char* sprite) {
  return {.sprite = sprite,
          .from = at,
          .count = 6,
          .fan = draw::full_turn,
          .speed = 110,
          .gravity = 0,
          .seconds = 0.6F,
          .scale = 1.3F};
}

draw::Burst star_at(Vec at) {
  return {
      .sprite = "wilds-hit", .from = at, .speed = 20, .gravity = 0, .seconds = 0.4F, .scale = 1.5F};
}

}  // namespace

RoomScene::RoomScene(const World& world) : room_key_(room_key(world)) {
  for (const Role role : world.roles) {
    figures_.emplace(role, role).first->second.enter(world, true);
  }
}

void RoomScene::advance(const World& world, const ui::Frame& frame) {
  constexpr float fades_per_second = 2.5F;
  frame_ = frame;
  if (room_key(world) != room_key_) {
    room_key_ = room_key(world);
    were_gone_.clear();
    veil_ = 1;
    particles_ = {};
    for (auto& [role, figure] : figures_) {
      figure.enter(world, frame.viewport.reduced_motion);
    }
  }
  for (float* share : {&veil_, &lunge_, &flinch_, &arrival_}) {
    const float left =
        frame.viewport.reduced_motion ? 0 : *share - frame.seconds * fades_per_second;
    *share = std::max(left, 0.0F);
  }
  for (auto& [role, figure] : figures_) {
    figure.advance(world, frame);
  }
  puff_where_things_went(world);
  particles_.advance(frame.seconds);
}

void RoomScene::puff_where_things_went(const World& world) {
  std::vector<bool> are_gone;
  for (const Feature& feature : world.room().features) {
    const int at = length(are_gone);
    const bool has_just_gone = feature.is_gone && at < length(were_gone_) && !nth(were_gone_, at);
    if (has_just_gone && !frame_.viewport.reduced_motion) {
      particles_.add(puff_at(placement_of(world, at).middle(),
                             feature.specimen ? "wilds-puff" : "wilds-sparkle"));
    }
    are_gone.push_back(feature.is_gone);
  }
  were_gone_ = are_gone;
}

void RoomScene::throw_up(const Goods& goods, Vec from) {
  constexpr int most_shown = 3;
  for (const auto& [item, count] : goods) {
    const bool is_specimen = as<Raw>(item) || as<Ingredient>(item);
    particles_.add({.sprite = sprite_of_item(item),
                    .from = from,
                    .count = std::min(count, most_shown),
                    .fan = 80,
                    .speed = 280,
                    .gravity = 380,
                    .seconds = 1.2F,
                    .scale = is_specimen ? 0.45F : 1.4F,
                    .spins = false});
  }
}

void RoomScene::notice(const World& world, const Event& event) {
  for (auto& [role, figure] : figures_) {
    figure.notice(event);
  }
  if (frame_.viewport.reduced_motion) {
    return;
  }
  if (event.what == Happening::hit) {
    flinch_ = 1;
    particles_.add(star_at(monster_foot + foot_to_chest));
  } else if (event.what == Happening::was_hit || event.what == Happening::avoided) {
    lunge_ = 1;
  } else if (event.what == Happening::gained && world.is_in(Landmark::nest)) {
    arrival_ = arrival_length;
    particles_.add(puff_at(monster_foot + foot_to_chest, "wilds-puff"));
  }
  for (const auto& [role, figure] : figures_) {
    const Vec chest = figure.foot() + foot_to_chest;
    if (event.what == Happening::gained && event.who == role) {
      throw_up(event.goods, world.is_in(Landmark::nest) ? monster_foot + foot_to_chest : chest);
    } else if (event.what == Happening::trapped ||
               (event.what == Happening::was_hit && event.who == role)) {
      particles_.add(star_at(chest));
    }
  }
}

void RoomScene::add_monster(Cutouts& all, const World& world) const {
  constexpr float reach = 230;
  constexpr float recoil = 36;
  constexpr float off_stage = 550;
  constexpr float size = 1.15F;
  constexpr float breath = 0.02F;
  const Specimen& monster = world.visit->battle->monster;
  const float scale =
      size * scale_of(monster) * (1 + breath * draw::wave(frame_.ambient_seconds, 2));
  const float shift = recoil * draw::arch(flinch_) - reach * draw::arch(lunge_) +
                      off_stage * draw::ease(std::min(arrival_, 1.0F));
  const Vec at = monster_foot + Vec{shift, 0};
  const bool attacks = is_attacked(world) || lunge_ > 0;
  all.push_back({attacks ? attacking_sprite_of(monster) : sprite_of(monster),
                 {.at = at, .scale = scale},
                 at.y});
}

void RoomScene::draw(draw::Canvas& canvas, const World& world, std::optional<int> picked,
                     std::optional<int> pointed_at) const {
  using namespace draw;
  constexpr Vec ring{88, 30};
  constexpr Rect whole_stage{{-600, -800}, {600, 0}};
  const float seconds = frame_.ambient_seconds;
  const std::vector<Placement> placements = placements_in(world);
  canvas.sprite(backdrop_of(world), {.flip = is_mirrored(world)});
  if (picked) {
    Outline outline = ellipse(nth(placements, *picked).foot, ring);
    canvas.fill(outline, palette::sun.light, 0.6F);
    outline.push_back(outline.front());
    canvas.stroke(outline, palette::plaster.light, 7);
  }
  Cutouts all;
  add_features(all, world, seconds);
  add_props(all, world, seconds);
  if (world.is_in(Landmark::nest)) {
    add_monster(all, world);
  }
  for (const auto& [role, figure] : figures_) {
    figure.add_to(all, world, seconds);
  }
  std::stable_sort(all.begin(), all.end(), [](const Cutout& back, const Cutout& front) {
    return back.depth < front.depth;
  });
  for (const Cutout& cutout : all) {
    canvas.sprite(cutout.sprite, cutout.pose);
  }
  for (const auto& [role, figure] : figures_) {
    figure.draw_job(canvas, world, seconds);
  }
  particles_.draw(canvas);
  if (pointed_at) {
    const Vec nudge = Vec{8, 14} * (1 + wave(seconds, 1.6F));
    canvas.sprite("ghost-hand",
                  {.at = nth(placements, *pointed_at).middle() + nudge, .scale = 1.3F});
  }
  if (veil_ > 0) {
    canvas.fill(rectangle(whole_stage), palette::plaster.base, veil_);
  }
}

std::optional<int> feature_near(const World& world, Vec point) {
  constexpr float least_half_height = 60;
  float nearest = 105;
  std::optional<int> found;
  const std::vector<Placement> placements = placements_in(world);
  for (int at = 0; at < length(placements); ++at) {
    // Tall things are reached from further up and down.
    const Placement& place = nth(placements, at);
    const Vec off = point - place.middle();
    const float squeeze = least_half_height / std::max(place.height / 2, least_half_height);
    const float away = Vec{off.x, off.y * squeeze}.length();
    if (!nth(world.room().features, at).is_gone && away < nearest) {
      nearest = away;
      found = at;
    }
  }
  return found;
}

bool is_near_campfire(const World& world, Vec point) {
  constexpr float reach = 65;
  return world.room().has_fire && distance(point, campfire_foot + foot_to_chest / 2) < reach;
}

void draw_stall(draw::Canvas& canvas, const std::string& business, Colour awning,
                const std::vector<std::string>& wares) {
  constexpr int most_wares = 5;
  constexpr float ware_width = 58;
  constexpr float counter_top = -118;
  canvas.sprite("wilds-backdrop-town");
  const draw::Canvas::Scope at_stall(canvas, draw::Pose{.at = {0, -30}, .scale = 1.15F});
  canvas.sprite("wilds-stall-" + name_of(awning));
  canvas.sprite(icon(business), {.at = {0, -310}, .scale = 1.15F});
  const int count = std::min(length(wares), most_wares);
  for (int index = 0; index < count; ++index) {
    const std::string& ware = nth(wares, index);
    const float x = ware_width * (draw::real(index) - draw::real(count - 1) / 2);
    canvas.sprite(as<Ingredient>(ware) ? "wilds-item-jar" : sprite_of_item(ware),
                  {.at = {x, counter_top}});
  }
}

}  // namespace lw::wilds
