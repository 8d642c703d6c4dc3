#include "client/wilds/scene/figure.hpp"

#include "client/board/actions.hpp"
#include "client/draw/motion.hpp"
#include "client/wilds/looks.hpp"
#include "client/wilds/scene/room_plan.hpp"
#include "wilds/jobs.hpp"

namespace lw::wilds {
namespace {

using board::arguments_of;
using draw::Pose;
using draw::Vec;

constexpr float off_stage = 480;
constexpr float move_seconds = 0.45F;

std::optional<int> feature_of(const Action& action) {
  if (const auto harvest = arguments_of<Harvest>(action)) {
    return harvest->at;
  }
  if (const auto sample = arguments_of<Sample>(action)) {
    return sample->at;
  }
  const auto pounce = arguments_of<Catch>(action);
  return pounce ? std::optional(pounce->at) : std::nullopt;
}

/// Nothing also if the partner has been quicker.
std::optional<Placement> target_of(const World& world, const std::optional<Job>& job) {
  const std::optional<int> at = job ? feature_of(job->action) : std::nullopt;
  if (!at || feature_at(world, *at) == nullptr) {
    return std::nullopt;
  }
  return placement_of(world, *at);
}

std::optional<ToolKind> tool_for(const Job& job) {
  const std::string& type = job.action.type();
  if (const auto harvest = arguments_of<Harvest>(job.action)) {
    return harvest->tool;
  }
  if (type == Sample::action_type || type == Extract::action_type) {
    return ToolKind::knife;
  }
  if (type == Catch::action_type && !job.paid.empty()) {
    return ToolKind::bow;
  }
  return type == Fish::action_type ? std::optional(ToolKind::rod) : std::nullopt;
}

bool is_moving(const Job& job) {
  return rule_for(job.action)->manner == Manner::moving;
}

/// The party sets out together, once nobody has anything else to finish.
bool is_party_leaving(const World& world) {
  const auto has_job = [&](bool moves) {
    return any_in(world.present, [&](Role role) {
      const std::optional<Job>& job = world.travellers.at(role).job;
      return job && is_moving(*job) == moves;
    });
  };
  return has_job(true) && !has_job(false);
}

std::string ring_sprite(const World& world, const Job& job) {
  if (const std::optional<ToolKind> tool = tool_for(job)) {
    return sprite_of(world, *tool);
  }
  if (is_moving(job)) {
    return icon("walk");
  }
  return icon(job.action.type() == LightFire::action_type ? "fire" : "hand");
}

/// Where the hand is in a posture, and how it holds an item.
Pose grip_in(const std::string& posture) {
  constexpr float size = 1.6F;
  if (posture == "working-1") {
    return {.at = {36, -90}, .scale = size, .turn = -35};
  }
  if (posture == "working-2") {
    return {.at = {42, -29}, .scale = size, .turn = 55};
  }
  return posture == "striking" ? Pose{.at = {58, -66}, .scale = size, .turn = 40}
                               : Pose{.at = {30, -48}, .scale = size};
}

Cutout in_hand(const std::string& sprite, const Pose& body, const Pose& grip, Vec grip_to_middle) {
  const Vec middle = draw::Transform{}.then(body).then(grip).apply(grip_to_middle);
  return {sprite, {middle, grip.scale, body.flip ? -grip.turn : grip.turn, body.flip}, body.at.y};
}

/// The picture of a hand tool has its grip at the lower left.
constexpr Vec handle_to_middle{11, -11};

Cutout tool_in_hand(const World& world, ToolKind tool, const Pose& body, Pose grip) {
  constexpr float rod_size = 2.6F;
  constexpr float level_bow_degrees = 45;
  grip.scale = tool == ToolKind::rod ? rod_size : grip.scale;
  grip.turn = tool == ToolKind::bow ? level_bow_degrees : grip.turn;
  return in_hand(sprite_of(world, tool), body, grip,
                 tool == ToolKind::bow ? Vec{} : handle_to_middle);
}

}  // namespace

void TravellerFigure::enter(const World& world, bool is_at_once) {
  foot_ = stand_of(world, role_);
  foot_.x -= is_at_once ? 0 : off_stage;
  move_.reset();
}

Vec TravellerFigure::goal_in(const World& world) const {
  constexpr Vec beside{80, 14};
  const std::optional<Job>& job = job_in(world);
  const Vec stand = stand_of(world, role_);
  if (is_party_leaving(world)) {
    return stand + Vec{off_stage, 0};
  }
  const std::optional<Placement> target = target_of(world, job);
  if (!target || tool_for(*job) == ToolKind::bow) {
    return stand;
  }
  // On the side towards the middle, where there is room.
  return target->foot + Vec{target->foot.x < 0 ? beside.x : -beside.x, beside.y};
}

void TravellerFigure::advance(const World& world, const ui::Frame& frame) {
  constexpr float units_per_second = 620;
  constexpr float leaving_units_per_second = 250;
  constexpr float ring_catch_up = 14;
  const std::optional<Job>& job = job_in(world);
  const Vec way = goal_in(world) - foot_;
  const float step =
      frame.seconds * (is_party_leaving(world) ? leaving_units_per_second : units_per_second);
  is_walking_ = way.length() > step && !frame.viewport.reduced_motion;
  if (is_walking_ || !is_party_leaving(world)) {
    foot_ = foot_ + (is_walking_ ? way * (step / way.length()) : way);
  }
  const std::optional<Placement> target = target_of(world, job);
  const bool looks_out = world.is_in(Landmark::lake) || world.is_in(Landmark::nest);
  const float resting_gaze = looks_out ? off_stage : 0;
  const float sight = target ? target->foot.x : resting_gaze;
  faces_left_ = is_walking_ ? way.x < 0 : sight < foot_.x;

  const float done =
      job && job->ticks > 0 ? 1 - draw::real(job->ticks_left) / draw::real(job->ticks) : 0;
  share_done_ = done < share_done_
                    ? done
                    : draw::mix(share_done_, done, std::min(1.0F, frame.seconds * ring_catch_up));
  move_seconds_left_ -= frame.seconds;
  if (move_seconds_left_ <= 0) {
    move_.reset();
  }
}

void TravellerFigure::notice(const Event& event) {
  const bool is_move = event.what == Happening::hit || event.what == Happening::was_hit ||
                       event.what == Happening::avoided;
  if (is_move && event.who == role_) {
    move_ = event;
    move_seconds_left_ = move_seconds;
  }
}

std::string TravellerFigure::posture_in(const World& world, float seconds) const {
  constexpr float stride_seconds = 0.5F;
  const std::string beat =
      draw::wave(seconds, stride_seconds, role_ == Role::builder ? 0 : 0.3F) < 0 ? "-2" : "-1";
  const std::optional<Job>& job = job_in(world);
  if (is_walking_) {
    return "walking" + beat;
  }
  if (move_) {
    return move_->what == Happening::hit ? "striking" : "guarding";
  }
  if (job && !is_moving(*job)) {
    const std::optional<ToolKind> tool = tool_for(*job);
    return tool == ToolKind::rod || tool == ToolKind::bow ? "ready" : "working" + beat;
  }
  if (world.travellers.at(role_).health == 0) {
    return "resting";
  }
  return world.is_in(Landmark::nest) ? "ready" : "standing";
}

void TravellerFigure::add_to(Cutouts& all, const World& world, float seconds) const {
  constexpr float away_alpha = 0.45F;
  constexpr float lunge = 190;
  constexpr float leap = 70;
  const bool is_here = is_present(world, role_);
  const std::string posture = is_here ? posture_in(world, seconds) : "resting";
  const bool shoots = move_ && move_->about == name_of(ToolKind::bow);
  Pose pose{.at = foot_, .flip = faces_left_, .alpha = is_here ? 1 : away_alpha};
  if (move_ && !shoots) {
    const float swing = draw::arch(move_seconds_left_ / move_seconds);
    pose.at.x += swing * (move_->what == Happening::hit ? lunge : -leap);
  }
  all.push_back({"wilds-" + name_of(role_) + "-" + posture, pose, foot_.y});
  if (posture == "resting" || posture == "guarding") {
    return;
  }
  const std::optional<Job>& job = job_in(world);
  const Pose grip = grip_in(posture);
  if (world.is_in(Landmark::nest)) {
    all.push_back(tool_in_hand(world, shoots ? ToolKind::bow : ToolKind::sword, pose, grip));
  } else if (world.is_in(Landmark::lake)) {
    all.push_back(tool_in_hand(world, ToolKind::rod, pose, grip));
  } else if (const std::optional<ToolKind> tool = job ? tool_for(*job) : std::nullopt) {
    all.push_back(tool_in_hand(world, *tool, pose, grip));
  } else if (world.is_in(Landmark::cave) && world.torch_tenths + world.held("torch") > 0) {
    all.push_back(in_hand(sprite_of_item("torch"), pose, grip, handle_to_middle));
  }
}

void TravellerFigure::draw_job(draw::Canvas& canvas, const World& world, float seconds) const {
  using namespace draw;
  constexpr Vec rod_tip{108, -128};
  constexpr Vec cast{330, -95};
  constexpr Vec above_head{0, -190};
  constexpr float radius = 38;
  constexpr float width = 11;
  constexpr float highest = -400;
  const std::optional<Job>& job = job_in(world);
  if (!job || !is_present(world, role_) || (is_moving(*job) && is_party_leaving(world))) {
    return;
  }
  Vec centre = foot_ + above_head;
  if (const std::optional<Placement> target = target_of(world, job)) {
    centre = {target->foot.x, std::max(target->foot.y - target->height - radius, highest)};
  } else if (tool_for(*job) == ToolKind::rod) {
    const Vec bobber = foot_ + cast + Vec{0, 3 * wave(seconds, 2)};
    canvas.stroke({foot_ + rod_tip, bobber}, palette::foam, 2);
    canvas.sprite("wilds-ripple", {.at = bobber + Vec{0, 8}, .scale = 0.6F});
    canvas.sprite("wilds-bobber", {.at = bobber, .scale = 1.3F});
  }
  canvas.fill(ellipse(centre, Vec{1, 1} * (radius + width)), palette::plaster.light);
  canvas.stroke(arc(centre, radius, 0, full_turn), palette::plaster.shade, width);
  canvas.stroke(arc(centre, radius, 0, full_turn * std::max(share_done_, 0.01F)),
                role_ == Role::builder ? palette::tomato.base : palette::fir.base, width);
  canvas.sprite(ring_sprite(world, *job), {.at = centre, .scale = 1.1F});
}

}  // namespace lw::wilds
