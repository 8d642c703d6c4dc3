#include "client/coast/figures.hpp"

#include "client/coast/naming.hpp"
#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "coast/gathering.hpp"
#include "coast/ground.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

using namespace draw;

constexpr float step_seconds = 0.45F;
constexpr Vec in_hand{17, -24};

/// Closes once in the time of one attempt.
void draw_action_ring(Canvas& canvas, const std::string& item, float share) {
  constexpr float radius = 19;
  canvas.fill(ellipse(above_head, {radius + 5, radius + 5}), palette::plaster.light);
  canvas.stroke(arc(above_head, radius, 0, full_turn), palette::plaster.shade, 5);
  if (share > 0) {
    canvas.stroke(arc(above_head, radius, 0, full_turn * share), palette::fir.base, 5);
  }
  canvas.sprite(picture_of(item), {.at = above_head, .scale = 0.55F});
}

/// The player faces right here. A hatchet swings, and a net or a line goes out over the water.
void draw_work(Canvas& canvas, const std::string& tool, Vec target, bool is_fishing,
               float seconds) {
  const float stroke = wave(seconds, is_fishing ? 2.4F : 0.8F);
  if (!is_fishing) {
    canvas.sprite(picture_of(tool),
                  {.at = in_hand + Vec{3 * stroke, 0}, .scale = 0.7F, .turn = 10 + 35 * stroke});
    return;
  }
  const Vec end = mix(in_hand, target, 0.78F + 0.08F * stroke);
  canvas.stroke({in_hand, mix(in_hand, end, 0.5F) + Vec{0, 5}, end}, palette::plaster.light, 2);
  canvas.sprite(picture_of(tool), {.at = end, .scale = 0.75F, .turn = 6 * stroke});
}

}  // namespace

bool is_afloat(const Zone& zone, const Thing& thing) {
  return zone.ground.is(thing.at, Terrain::water);
}

Vec foot_of(const Player& player, float into_tick) {
  const Walker& walker = player.walker;
  const Vec foot = centre_of(walker.at) + below_centre;
  if (!walker.is_walking()) {
    return foot;
  }
  const float effort = real(walker.effort) + into_tick * real(rules().walking.effort_per_tick);
  return mix(foot, centre_of(walker.path.front()) + below_centre,
             progress(effort, 0, real(effort_of_next_step(player))));
}

Vec foot_of(const Zone& zone, const Thing& thing) {
  return centre_of(thing.at) + (is_afloat(zone, thing) ? Vec{} : below_centre);
}

void draw_player(Canvas& canvas, const World& world, Role role, float into_tick, float seconds) {
  constexpr float away_alpha = 0.55F;
  // Each keeps a little to one side, so that two on one tile are both seen.
  const Vec side{role == Role::builder ? -6.0F : 6.0F, 0};
  const Player& player = world.players.at(role);
  const Zone& zone = zone_of(player);
  const bool is_here = contains(world.present, role);
  const Vec foot = foot_of(player, into_tick) + side;
  const Canvas::Scope at_foot(canvas, Pose{.at = foot, .alpha = is_here ? 1 : away_alpha});
  const float stride = player.walker.is_walking() ? wave(seconds, step_seconds) : 0;
  canvas.sprite(name_of(role), {.at = {0, -2.5F * std::abs(stride)}, .turn = 2 * stride});

  const bool is_working =
      player.task && !player.walker.is_walking() && !may_gather(world, role, player.task->at);
  if (is_working) {
    const Thing& thing = *zone.thing_at(player.task->at);
    const Vec target = foot_of(zone, thing) - foot;
    const float done = real(player.task->ticks) + into_tick;
    draw_action_ring(canvas, thing.node->gives,
                     progress(done, 0, real(gather_ticks(player, *thing.node))));
    const Canvas::Scope facing(canvas, Pose{.flip = target.x < 0});
    draw_work(canvas, usable_tool(player, thing.node->tool)->id, {std::abs(target.x), target.y},
              is_afloat(zone, thing), seconds);
  } else if (!is_here) {
    draw_bubble(canvas, "icon-sleep", seconds);
  } else if (!player.kit.hand.empty()) {
    canvas.sprite(picture_of(player.kit.hand.begin()->first), {.at = in_hand, .scale = 0.55F});
  }
}

void draw_bubble(Canvas& canvas, const std::string& icon, float seconds) {
  const Canvas::Scope floating(canvas, Pose{.at = {12, -58 + 1.5F * wave(seconds, 3)}});
  canvas.sprite("bubble");
  canvas.sprite(icon, {.at = {0, -26}, .scale = 0.52F});
}

}  // namespace lw::coast
