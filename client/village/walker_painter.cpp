#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "client/village/figure_painter.hpp"
#include "client/village/look.hpp"
#include "client/village/sprites.hpp"
#include "village/wishes.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr float step_seconds = 0.55F;
constexpr float bob_pixels = 2.5F;
constexpr float hop_pixels = 8;
constexpr float away_alpha = 0.55F;
constexpr Vec above_head{12, -58};
constexpr Vec above_fleece{4, -44};
constexpr Vec in_hand{16, -22};
constexpr Vec held_up{19, -21};
constexpr Pose lying_down{.at = {28, -12}, .turn = -90};

Role role_of(const Figure& figure) {
  return value_named<Role>(figure.thing.id).value();
}

}  // namespace

void FigurePainter::paint_walker(const Figure& figure, bool is_waving) const {
  if (figure.thing.kind == ThingKind::villager) {
    paint_villager(figure, is_waving);
  } else if (figure.thing.kind == ThingKind::player) {
    paint_player(figure);
  } else {
    const Canvas::Scope facing(canvas_, Pose{.flip = figure.faces_right});
    paint_stepping(figure, figure.sprite, is_waving ? hop_pixels : 0);
  }
}

void FigurePainter::paint_villager(const Figure& figure, bool is_waving) const {
  const Villager& villager = *find_by(world_.villagers, &Villager::id, figure.thing.id);
  if (villager.is_doing(Errand::sleep)) {
    canvas_.sprite("blanket-pillow");
    canvas_.sprite(figure.sprite, lying_down);
    canvas_.sprite("blanket-sleeper");
    return;
  }
  const bool is_glad = villager.is_doing(Errand::move_in) || villager.is_doing(Errand::admire) ||
                       villager.is_doing(Errand::play);
  paint_stepping(figure, is_glad || is_waving ? figure.sprite + "-waving" : figure.sprite,
                 is_glad     ? hop_pixels
                 : is_waving ? bob_pixels
                             : 0);

  const float stroke = wave(seconds_, 2 * step_seconds);
  if (villager.is_doing(Errand::eat)) {
    canvas_.sprite("icon-bread", {.at = {6, -20 - 4 * std::abs(stroke)}, .scale = 0.42F});
  } else if (villager.is_doing(Errand::feast) && !world_.served.empty()) {
    const std::string& dish = nth(world_.served, length(villager.id) % length(world_.served));
    canvas_.sprite("icon-" + dish, {.at = {6, -18 - 4 * std::abs(stroke)}, .scale = 0.45F});
  } else if (villager.is_doing(Errand::work)) {
    canvas_.sprite(sprite_of(villager.shift.job),
                   {.at = in_hand, .scale = 0.55F, .turn = 30 * stroke});
  } else if (villager.is_doing(Errand::play)) {
    canvas_.sprite("icon-ball", {.at = {24, -10 - 26 * std::abs(stroke)}, .scale = 0.42F});
  } else if (!villager.arms.empty()) {
    canvas_.sprite(sprite_of_good(villager.arms.begin()->first), {.at = {0, -16}, .scale = 0.55F});
  } else if (const std::string* keepsake = carried_by(world_, villager)) {
    canvas_.sprite("icon-" + *keepsake,
                   {.at = held_up, .scale = 0.6F, .turn = figure.is_walking ? 6 * stroke : 0});
  }
}

void FigurePainter::paint_player(const Figure& figure) const {
  const Role role = role_of(figure);
  const Canvas::Scope fading(canvas_,
                             Pose{.alpha = contains(world_.present, role) ? 1 : away_alpha});
  if (world_.map.is(tile_at(figure.foot), Terrain::water)) {
    const Canvas::Scope rocking(
        canvas_, Pose{.turn = look_of(world_).is_frozen ? 0 : 5 * wave(seconds_, 1)});
    canvas_.sprite("wash-tub");
    canvas_.sprite(figure.sprite);
    canvas_.sprite("wash-tub-front");
    return;
  }
  paint_stepping(figure, figure.sprite, 0);
  const std::string& task = world_.players.at(role).task;
  if (!task.empty() && !figure.is_walking) {
    canvas_.sprite(tool_for(task),
                   {.at = in_hand, .scale = 0.55F, .turn = 30 * wave(seconds_, 2 * step_seconds)});
  }
}

/// `bounce` keeps a figure hopping even where it stands.
void FigurePainter::paint_stepping(const Figure& figure, const std::string& sprite,
                                   float bounce) const {
  const float height = std::max(bounce, figure.is_walking ? bob_pixels : 0);
  const float stride = height > 0 ? wave(seconds_, step_seconds, phase_of(figure)) : 0;
  canvas_.sprite(sprite, {.at = {0, -height * std::abs(stride)}, .turn = 2 * stride});
}

void FigurePainter::paint_thought(const Figure& figure) const {
  const std::string& id = figure.thing.id;
  std::string thought;
  Vec tip = above_head;
  if (figure.thing.kind == ThingKind::villager) {
    const Villager& villager = *find_by(world_.villagers, &Villager::id, id);
    thought = thought_of(world_, villager);
    tip = villager.is_doing(Errand::sleep) ? above_head / 2 : above_head;
  } else if (figure.thing.kind == ThingKind::sheep) {
    thought = thought_of(world_, *find_by(world_.sheep, &Sheep::id, id));
    tip = above_fleece;
  } else if (figure.thing.kind == ThingKind::deer) {
    thought = world_.deer->is_fed ? "icon-heart" : "icon-wheat";
  } else if (figure.thing.kind == ThingKind::player) {
    const std::string& task = world_.players.at(role_of(figure)).task;
    const bool is_here = contains(world_.present, role_of(figure));
    thought = !is_here ? "icon-sleep" : task.empty() ? "" : tool_for(task);
  }
  if (!thought.empty()) {
    paint_bubble(thought, tip, phase_of(figure));
  }
}

void FigurePainter::paint_bubble(const std::string& icon, Vec tip, float phase) const {
  constexpr Vec bubble_middle{0, -26};
  const Canvas::Scope floating(canvas_, Pose{.at = tip + Vec{0, 1.5F * wave(seconds_, 3, phase)}});
  canvas_.sprite("bubble");
  canvas_.sprite(icon, {.at = bubble_middle, .scale = 0.52F});
}

}  // namespace lw::village
