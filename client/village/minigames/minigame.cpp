#include "client/village/minigames/minigame.hpp"

#include <map>

#include "client/draw/motion.hpp"
#include "client/village/look.hpp"

namespace lw::village {
namespace {

using namespace draw;

/// The size of every backdrop.
constexpr Vec backdrop_size{1600, 1040};
constexpr int goes_to_mastery = 8;
constexpr float celebration_seconds = 2.6F;
/// The ghost hand comes back to anybody who does nothing for this long.
constexpr float puzzled_after_seconds = 6;
constexpr float slack_pixels = 24;
/// A finger that has been still for this long may be a palm.
constexpr float resting_after_seconds = 0.5F;

}  // namespace

Pose MiniGame::stage_on(Vec screen) const {
  const float fitting = std::min(screen.x / stage_size().x, screen.y / stage_size().y);
  const float covering = std::max(screen.x / backdrop_size.x, screen.y / backdrop_size.y);
  return {.at = screen / 2, .scale = std::max(fitting, covering)};
}

void MiniGame::advance(const ui::Frame& frame) {
  frame_ = frame;
  seconds_ += frame.seconds;
  particles_.advance(frame.seconds);
  step(frame.seconds);
  if (is_finished() && lingers()) {
    finished_at_ = seconds_;
  }
}

void MiniGame::handle(const ui::Input& input) {
  if (is_finished()) {
    return;
  }
  if (const auto* key = std::get_if<ui::Key>(&input)) {
    note_response();
    press_key(*key);
  } else if (const auto* pointer = std::get_if<ui::Pointer>(&input)) {
    const Pose stage = stage_on(frame_.viewport.size());
    const Vec at = (pointer->at() - stage.at) / stage.scale;
    route({pointer->phase, pointer->id, at.x, at.y});
  }
}

void MiniGame::route(const ui::Pointer& pointer) {
  const bool is_other_at_work =
      is_held() && finger_ != pointer.id && seconds_ - finger_moved_at_ < resting_after_seconds;
  if (pointer.phase == ui::Phase::down && is_other_at_work) {
    resting_[pointer.id] = pointer.at();
    return;
  }
  const auto rest = resting_.find(pointer.id);
  if (rest == resting_.end()) {
    is_lost_ = is_lost_ || (pointer.phase == ui::Phase::down && !is_held());
    touch(pointer);
  } else if (pointer.is_ending()) {
    resting_.erase(rest);
  } else if (!is_other_at_work && distance(rest->second, pointer.at()) > finger_slack()) {
    resting_.erase(rest);
    touch({ui::Phase::down, pointer.id, pointer.x, pointer.y});
  }
}

void MiniGame::draw(Canvas& canvas) const {
  constexpr float lifted = 12;
  constexpr float touch_radius = 20;
  const Canvas::Scope stage(canvas, stage_on(frame_.viewport.size()));
  canvas.dress(look_of(setup_.world).ground.wardrobe);
  draw_scene(canvas);
  if (!frame_.viewport.reduced_motion) {
    particles_.draw(canvas);
  }
  if (shows_ghost()) {
    const Ghost hand = ghost(seconds_);
    if (hand.is_pressing) {
      canvas.fill(ellipse(hand.at, {touch_radius, touch_radius}), palette::plaster.light, 0.5F);
    }
    const Vec lift = hand.is_pressing ? Vec{} : Vec{lifted, lifted};
    canvas.sprite("ghost-hand", {.at = hand.at + lift, .alpha = 0.92F});
  }
}

bool MiniGame::is_over() const {
  return seconds_since_finish() > celebration_seconds;
}

MiniGame::Ghost MiniGame::tapping(Vec at, float seconds) {
  constexpr float tap_period = 1.2F;
  return {at, wave(seconds, tap_period) < 0};
}

float MiniGame::variety(int index) const {
  return scatter(setup_.variety, setup_.practice, index);
}

float MiniGame::skill() const {
  return needs_help() ? 0 : progress(real(setup_.practice), 0, goes_to_mastery);
}

void MiniGame::note_response() {
  last_touched_ = seconds_;
  is_lost_ = false;
}

void MiniGame::begin_step() {
  last_touched_.reset();
  step_began_at_ = seconds_;
  is_lost_ = false;
}

float MiniGame::finger_slack() const {
  return slack_pixels / stage_on(frame_.viewport.size()).scale;
}

Vec MiniGame::cheer(float after_seconds) const {
  constexpr float hop_seconds = 0.5F;
  const float height = frame_.viewport.reduced_motion ? 0 : 13;
  return {0, -height *
                 arch(cycle(std::max(0.0F, seconds_since_finish() - after_seconds), hop_seconds))};
}

void MiniGame::sparkle(Vec at) {
  particles_.add({.sprite = "sparkle",
                  .from = at,
                  .count = 10,
                  .fan = full_turn,
                  .speed = 120,
                  .gravity = 0,
                  .seconds = 1.2F});
}

bool MiniGame::follow_finger(const ui::Pointer& pointer, bool grabs) {
  if (pointer.phase == ui::Phase::down && grabs) {
    if (is_held() && finger_ != pointer.id) {
      resting_[*finger_] = finger_at_;
    }
    finger_ = pointer.id;
  }
  const bool is_ours = finger_ == pointer.id;
  if (is_ours) {
    note_response();
  }
  if (is_ours &&
      (pointer.phase == ui::Phase::down || distance(finger_at_, pointer.at()) > finger_slack())) {
    finger_at_ = pointer.at();
    finger_moved_at_ = seconds_;
  }
  if (is_ours && pointer.is_ending()) {
    finger_.reset();
  }
  return is_ours;
}

void MiniGame::finish(Action action) {
  result_ = std::move(action);
  finished_at_ = seconds_;
  finger_.reset();
}

bool MiniGame::shows_ghost() const {
  if (is_finished() || is_held() || !awaits_touch()) {
    return false;
  }
  const bool is_beginner = skill() == 0;
  return is_lost_ || (is_beginner && !last_touched_) ||
         seconds_ - last_touched_.value_or(step_began_at_) > puzzled_after_seconds;
}

std::unique_ptr<MiniGame> make_minigame(const std::string& id, MiniGameSetup setup) {
  static const std::map<std::string, std::unique_ptr<MiniGame> (*)(MiniGameSetup)> makers{
      {"fell", make_fell_game},         {"saw", make_saw_game},
      {"mill", make_mill_game},         {"plant", make_plant_game},
      {"bridge", make_bridge_game},     {"furnish", make_furnish_game},
      {"fish", make_fish_game},         {"care", make_care_game},
      {"together", make_together_game}, {"measure", make_measure_game},
      {"pattern", make_pattern_game},
  };
  return makers.at(id)(std::move(setup));
}

}  // namespace lw::village
