// Planting: dig a hole, set the sapling upright, and pour water up to the line.
#include <array>
#include <utility>

#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Rect hole{{-10, 90}, {120, 210}};
constexpr float hole_rounding = 48;
constexpr float hole_flare = 420;
constexpr Vec hole_mouth{55, 88};
constexpr Vec root_ball{55, 160};
constexpr Vec crown_from_root{0, -230};
constexpr Vec perch_from_root{-28, -280};
constexpr Vec planter_feet{-122, 84};
constexpr Vec heap{-48, 90};
constexpr Vec can{138, 26};
constexpr Vec spout{80, 30};
/// Touches outside this are a resting hand.
constexpr Rect sapling_reach{{-130, -220}, {200, 240}};

constexpr int digs_needed = 3;
constexpr float dig_seconds = 0.35F;
constexpr float least_lean = 17;
constexpr float most_lean = 22;
constexpr float lean_degrees_per_key = 4;
constexpr float pouring_degrees = -25;

constexpr float full_water = PlantTree::full_water;
constexpr float spilling_water = 135;
constexpr float fast_pour_per_second = 45;
/// Near the line the can pours gently for a beginner, so that there is time to let go.
constexpr float gentle_from = 70;
constexpr float gentle_pour_per_second = 16;

enum class PlantingStep { dig, straighten, water };

class PlantGame final : public MiniGame {
 public:
  explicit PlantGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)),
        plant_(decode<PlantTree>(this->setup().action.arguments())),
        tilt_(mix(least_lean, most_lean, variety(0)) * (variety(1) < 0.5F ? -1.0F : 1.0F)),
        line_height_(hole.size().y * mix(0.55F, 0.72F, variety(2))) {}

  std::string instruction(const ui::Words& words) const override {
    if (is_finished()) {
      return words(water_ > full_water + leeway() ? "plant.done_wet" : "plant.done");
    }
    switch (step_) {
      case PlantingStep::dig:
        return words("plant.dig");
      case PlantingStep::straighten:
        return words("plant.straighten");
      case PlantingStep::water:
        break;
    }
    return words(water_ > 0 && !is_pouring() ? "plant.more_water" : "plant.water");
  }

  ui::Node status(const ui::Words& words) const override {
    constexpr std::array icons{"plant-spade", "icon-sapling", "icon-watering-can"};
    const int done = is_finished() ? length(icons) : static_cast<int>(step_);
    ui::Node steps = ui::box("slots").attribute("role", "img");
    steps.label(words("steps_done",
                      {{"have", std::to_string(done)}, {"need", std::to_string(icons.size())}}));
    for (int index = 0; index < length(icons); ++index) {
      const std::string state = index < done ? "done" : index == done ? "now" : "later";
      steps.add(ui::box("slot step " + state, {ui::picture(nth(icons, index))}));
    }
    return steps;
  }

 private:
  Vec stage_size() const override { return {390, 660}; }

  static float leeway() { return real(rules().forest.water_leeway_percent); }
  bool is_upright() const { return std::abs(rounded(tilt_)) <= rules().forest.upright_degrees; }
  bool is_pouring() const {
    return step_ == PlantingStep::water && !is_finished() && (is_held() || is_key_held_);
  }
  float dig_progress() const {
    return last_dig_ ? progress(seconds(), *last_dig_, *last_dig_ + dig_seconds) : 1;
  }

  void touch(const ui::Pointer& pointer) override {
    const bool is_near = sapling_reach.contains(pointer.at());
    if (step_ == PlantingStep::dig) {
      if (pointer.phase == ui::Phase::down && is_near) {
        dig();
      }
      return;
    }
    if (!follow_finger(pointer, is_near)) {
      return;
    }
    if (step_ == PlantingStep::straighten && pointer.phase == ui::Phase::move) {
      lean_by(Vec{pointer.x - finger_x_, crown_from_root.y}.bearing());
    }
    finger_x_ = pointer.x;
    if (pointer.phase == ui::Phase::up) {
      let_go();
    }
  }

  void press_key(const ui::Key& key) override {
    if (step_ == PlantingStep::straighten && key.across() != 0) {
      lean_by(lean_degrees_per_key * real(key.across()));
    } else if (key.is_action_key() && step_ == PlantingStep::dig && key.is_down) {
      dig();
    } else if (key.is_action_key() && step_ != PlantingStep::dig) {
      const bool was_held = std::exchange(is_key_held_, key.is_down);
      if (was_held && !key.is_down) {
        let_go();
      }
    }
  }

  void dig() {
    note_response();
    if (digs_ == digs_needed || dig_progress() < 1) {
      return;
    }
    ++digs_;
    last_dig_ = seconds();
    particles().add({.sprite = "plant-clod",
                     .from = hole_mouth,
                     .count = 6,
                     .bearing = -28,
                     .fan = 30,
                     .speed = 260,
                     .gravity = 700,
                     .seconds = 0.7F});
  }

  void lean_by(float degrees) { tilt_ = std::clamp(tilt_ + degrees, -most_lean, most_lean); }

  void let_go() {
    if (step_ == PlantingStep::water) {
      if (water_ >= full_water - leeway()) {
        plant();
      }
      return;
    }
    if (!is_upright()) {
      count_miss();
      ++crooked_tries_;
    }
    // A crooked tree grows too, so nobody is stuck here.
    if (is_upright() || crooked_tries_ > misses_before_help) {
      plant_.tilt = rounded(tilt_);
      step_ = PlantingStep::water;
      begin_step();
    }
  }

  void plant() {
    plant_.water = rounded(water_);
    finish(make_action(plant_));
    sparkle(root_ball + crown_from_root);
  }

  void step(float elapsed) override {
    constexpr float settling_rate = 8;
    if (step_ == PlantingStep::dig && digs_ == digs_needed && dig_progress() == 1) {
      step_ = PlantingStep::straighten;
      begin_step();
    }
    if (step_ == PlantingStep::water && is_upright()) {
      tilt_ *= std::exp(-settling_rate * elapsed);
    }
    if (is_pouring()) {
      const float near_line = mix(gentle_pour_per_second, 2 * gentle_pour_per_second, skill());
      water_ += elapsed * (water_ < gentle_from ? fast_pour_per_second : near_line);
      if (water_ >= spilling_water) {
        plant();
      }
    }
  }

  void draw_scene(Canvas& canvas) const override {
    canvas.sprite("plant-backdrop");
    canvas.sprite(own("plant"), {.at = planter_feet + cheer()});
    const float dug = std::max(0.0F, real(digs_ - 1) + dig_progress()) / digs_needed;
    const float filled = ease(progress(seconds_since_finish(), 0.3F, 1.1F));
    canvas.sprite("plant-heap", {.at = heap, .scale = std::sqrt(dug) * (1 - filled)});
    draw_hole(canvas, dug, palette::earth, 0, 1);
    if (step_ == PlantingStep::dig) {
      draw_digging(canvas, dug);
      return;
    }
    const float water_depth = line_height_ * water_ / full_water;
    draw_hole(canvas, 1, palette::water.base, hole.size().y - water_depth, 1);
    draw_hole(canvas, 1, palette::wood.shade, 0, filled);
    draw_sapling(canvas);
    draw_hole(canvas, 1, palette::water.base, hole.size().y - water_depth, 0.45F * (1 - filled));
    if (step_ == PlantingStep::water && !is_finished()) {
      draw_watering(canvas);
    }
  }

  /// Fills the hole, dug to a share of its depth, from `below` pixels under the ground downwards.
  static void draw_hole(Canvas& canvas, float dug, Colour colour, float below, float alpha) {
    const Rect open_top{hole.top_left - Vec{0, hole.size().y},
                        {hole.bottom_right.x, hole.top_left.y + hole.size().y * dug}};
    const Canvas::Scope clip(canvas, rectangle({{-hole_flare, hole.top_left.y + below},
                                                {hole_flare, hole.bottom_right.y}}));
    Outline pit = rounded_rectangle(open_top, hole_rounding);
    for (Vec& point : pit) {
      // A dug hole is wider at the top.
      point.x = mix(hole_mouth.x, point.x, 1 + (hole.bottom_right.y - point.y) / hole_flare);
    }
    canvas.fill(pit, colour, alpha);
  }

  void draw_digging(Canvas& canvas, float dug) const {
    constexpr Vec spade_rest{55, 76};
    if (digs_ == 0) {
      canvas.sprite("plant-spot", {.at = hole_mouth});
    }
    const float thrust = arch(dig_progress());
    canvas.sprite(
        "plant-spade",
        {.at = spade_rest + Vec{0, hole.size().y * dug * 0.6F + 45 * thrust}, .turn = 14 * thrust});
  }

  void draw_sapling(Canvas& canvas) const {
    if (step_ == PlantingStep::straighten && skill() < 0.5F) {
      canvas.dashed_line(hole_mouth, root_ball + crown_from_root * 1.5F, palette::plaster.light, 5);
    }
    const Canvas::Scope leaning(canvas, Pose{.at = root_ball, .turn = tilt_});
    canvas.sprite("plant-sapling");
    canvas.sprite("plant-blossoms", {.alpha = progress(seconds_since_finish(), 0.2F, 0.9F)});
    const float landed = ease(progress(seconds_since_finish(), 0.4F, 1.5F));
    canvas.sprite("plant-bird",
                  {.at = mix(perch_from_root + Vec{260, -90}, perch_from_root, landed),
                   .alpha = progress(landed, 0, 0.2F)});
  }

  void draw_watering(Canvas& canvas) const {
    constexpr int drops = 5;
    constexpr float overhang = 10;
    const float line_y = hole.bottom_right.y - line_height_;
    const Vec left{hole.top_left.x - overhang, line_y};
    const Vec right{hole.bottom_right.x + overhang, line_y};
    canvas.dashed_line(left, right, palette::water.light, 5);
    canvas.sprite("plant-drop", {.at = left - Vec{overhang, 0}, .scale = 1.6F});
    canvas.sprite("plant-drop", {.at = right + Vec{overhang, 0}, .scale = 1.6F});
    for (int drop = 0; is_pouring() && drop < drops; ++drop) {
      const float fallen = cycle(seconds(), 0.5F, real(drop) / drops);
      canvas.sprite("plant-drop", {.at = spout + Vec{real(drop % 3) * 5 - 8, 100 * fallen}});
    }
    canvas.sprite("plant-can", {.at = can, .turn = is_pouring() ? pouring_degrees : 0});
  }

  Ghost ghost(float time) const override {
    switch (step_) {
      case PlantingStep::dig:
        return tapping(hole_mouth, time);
      case PlantingStep::straighten: {
        const float pulled = ease(progress(cycle(time, 2), 0.2F, 0.8F));
        return {root_ball + Vec::at_bearing(tilt_ * (1 - pulled), crown_from_root.length())};
      }
      case PlantingStep::water:
        break;
    }
    return {can, cycle(time, 2.4F) > 0.2F};
  }

  PlantTree plant_;
  PlantingStep step_ = PlantingStep::dig;
  int digs_ = 0;
  std::optional<float> last_dig_;
  float tilt_;
  int crooked_tries_ = 0;
  float finger_x_ = 0;
  float line_height_;
  /// As a percentage of the way up to the line.
  float water_ = 0;
  bool is_key_held_ = false;
};

}  // namespace

std::unique_ptr<MiniGame> make_plant_game(MiniGameSetup setup) {
  return std::make_unique<PlantGame>(std::move(setup));
}

}  // namespace lw::village
