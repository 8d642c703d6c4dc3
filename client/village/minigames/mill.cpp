// Milling: turn the stone until the ring, ten boxes and a percentage show the share asked for.
#include <array>

#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Vec hub{0, 50};
constexpr Vec miller_feet{-124, -58};
constexpr Vec fire{76, -128};
constexpr std::array<Vec, 3> oven_spots{{{24, -132}, {76, -132}, {128, -132}}};
constexpr float handle_radius = 70;
constexpr float ring_radius = 122;
constexpr float ring_width = 18;
constexpr float crank_grab_radius = 175;
/// Close to the hub a tiny wobble would be half a turn.
constexpr float dead_radius = 24;

constexpr int boxes = 10;
constexpr Vec first_box{-157.5F, 222};
constexpr float box_spacing = 35;
constexpr Vec box_window{24, 26};

constexpr float whole = 100;
constexpr float degrees_per_percent = 18;
constexpr float crank_degrees_per_key = 36;
/// From this skill on, no flag shows where the share lies on the ring.
constexpr float skill_without_flag = 0.5F;

class MillGame final : public MiniGame {
 public:
  explicit MillGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)), bake_(decode<BakeBread>(this->setup().action.arguments())) {}

  std::string instruction(const ui::Words& words) const override {
    if (is_finished()) {
      return words.count("mill.done", value_or_zero(rules().bakery.gives, "bread"));
    }
    if (is_on_target()) {
      return words("mill.ready");
    }
    return words(is_too_much() ? "mill.too_much" : "mill.turn",
                 {{"n", std::to_string(bake_.share)}});
  }

  ui::Node status(const ui::Words& words) const override {
    const std::string shown = words("percent", {{"n", std::to_string(rounded(percent()))}});
    return ui::box("slots", {ui::picture("icon-flour", "slot"), ui::span("percent", shown)});
  }

  std::vector<Button> buttons() const override {
    if (is_too_much()) {
      return {{"icon-flour", "mill.pour_back"}};
    }
    if (is_on_target() && !is_finished()) {
      return {{"icon-bread", "mill.bake"}};
    }
    return {};
  }

  void press_button(const std::string& /*word_key*/) override {
    if (is_on_target() && !is_finished()) {
      bake_.ground = rounded(percent());
      finish(make_action(bake_));
    } else if (is_too_much()) {
      turn_by(std::copysign(whole / boxes * degrees_per_percent, -turned_));
    }
  }

 private:
  Vec stage_size() const override { return {390, 680}; }

  /// Either direction grinds, and turning back pours back, so only true circles get anywhere.
  float percent() const { return std::abs(turned_) / degrees_per_percent; }
  int excess() const { return rounded(percent()) - bake_.share; }
  bool is_on_target() const { return std::abs(excess()) <= rules().bakery.leeway_percent; }
  bool is_too_much() const { return excess() > rules().bakery.leeway_percent; }

  void touch(const ui::Pointer& pointer) override {
    const Vec arm = pointer.at() - hub;
    if (!follow_finger(pointer, arm.length() <= crank_grab_radius)) {
      return;
    }
    if (pointer.phase == ui::Phase::move && last_bearing_ && arm.length() > dead_radius) {
      turn_by(std::remainder(arm.bearing() - *last_bearing_, full_turn));
    }
    last_bearing_ = arm.length() > dead_radius ? std::optional(arm.bearing()) : std::nullopt;
  }

  void press_key(const ui::Key& key) override {
    if (key.is_down && key.is_action_key()) {
      press_button("");
    } else {
      turn_by(crank_degrees_per_key * real(key.across()));
    }
  }

  void turn_by(float degrees) {
    constexpr float most = whole * degrees_per_percent;
    constexpr float percent_per_puff = 3;
    const bool was_too_much = is_too_much();
    const float before = percent();
    turned_ = std::clamp(turned_ + degrees, -most, most);
    stone_degrees_ += degrees;
    if (is_too_much() && !was_too_much) {
      count_miss();
    }
    if (rounded(percent() / percent_per_puff) > rounded(before / percent_per_puff)) {
      particles().add({.sprite = "mill-puff",
                       .from = hub + Vec::at_bearing(stone_degrees_, ring_radius - ring_width),
                       .speed = 40,
                       .gravity = -30,
                       .spins = false});
    }
  }

  /// Let go near the share, the stone settles on it, so the numbers end up agreeing.
  void step(float elapsed) override {
    constexpr float settling_rate = 8;
    if (is_on_target() && !is_held()) {
      const float goal = std::copysign(real(bake_.share) * degrees_per_percent, turned_);
      turn_by((goal - turned_) * std::min(1.0F, settling_rate * elapsed));
    }
  }

  void draw_scene(Canvas& canvas) const override {
    canvas.sprite("mill-backdrop");
    canvas.sprite(own("mill"), {.at = miller_feet + cheer()});
    canvas.sprite("mill-table");
    draw_oven(canvas);
    draw_stone(canvas);
    for (int box = 0; box < boxes; ++box) {
      draw_box(canvas, box);
    }
  }

  void draw_oven(Canvas& canvas) const {
    const float heat = mix(0.7F, 1.05F, progress(seconds_since_finish(), 0, 0.5F));
    canvas.sprite("mill-fire", {.at = fire, .scale = heat + 0.03F * wave(ambient_seconds(), 0.9F)});
    const float placed = ease(progress(seconds_since_finish(), 0, 0.5F));
    const float baked = ease(progress(seconds_since_finish(), 0.7F, 1.6F));
    for (const Vec spot : oven_spots) {
      const Vec at = mix(hub, spot, placed);
      canvas.sprite("mill-dough", {.at = at, .alpha = is_finished() ? 1 - baked * baked : 0});
      canvas.sprite("mill-loaf", {.at = at, .alpha = baked});
    }
  }

  void draw_stone(Canvas& canvas) const {
    canvas.sprite("mill-base", {.at = hub});
    if (percent() > 0) {
      const Colour colour = is_on_target()  ? palette::leaf.base
                            : is_too_much() ? palette::tomato.light
                                            : palette::sun.base;
      canvas.stroke(arc(hub, ring_radius, 0, full_turn * percent() / whole), colour, ring_width);
    }
    canvas.sprite("mill-stone", {.at = hub, .turn = stone_degrees_});
    canvas.sprite("mill-handle", {.at = hub + Vec::at_bearing(stone_degrees_, handle_radius)});
    if (skill() < skill_without_flag) {
      const float bearing = full_turn * real(bake_.share) / whole;
      const Vec across_ring = Vec::at_bearing(bearing, ring_width);
      const Vec goal = hub + Vec::at_bearing(bearing, ring_radius);
      canvas.stroke({goal - across_ring, goal + across_ring}, palette::fir.base, 8);
      canvas.sprite("mill-flag", {.at = goal + across_ring, .scale = 1.3F});
    }
  }

  void draw_box(Canvas& canvas, int box) const {
    const Vec at = first_box + Vec{box_spacing * real(box), 0};
    canvas.sprite("mill-box", {.at = at});
    const float full = progress(percent() * boxes / whole, real(box), real(box + 1));
    Rect flour = Rect::around(at, box_window);
    flour.top_left.y = flour.bottom_right.y - box_window.y * full;
    canvas.fill(rectangle(flour), palette::plaster.light);
  }

  bool awaits_touch() const override { return !is_on_target(); }

  Ghost ghost(float time) const override {
    constexpr float turn_seconds = 2.6F;
    const float direction = is_too_much() == (turned_ < 0) ? 1 : -1;
    return {hub +
            Vec::at_bearing(direction * full_turn * cycle(time, turn_seconds), handle_radius)};
  }

  BakeBread bake_;
  /// Degrees that have ground flour, clockwise or not.
  float turned_ = 0;
  float stone_degrees_ = 0;
  std::optional<float> last_bearing_;
};

}  // namespace

std::unique_ptr<MiniGame> make_mill_game(MiniGameSetup setup) {
  return std::make_unique<MillGame>(std::move(setup));
}

}  // namespace lw::village
