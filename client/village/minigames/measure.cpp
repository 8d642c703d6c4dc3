// Measuring: fill the jug to a number with scoops of different sizes, and tip it into the pot.
#include <numeric>

#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Vec cook_at{-128, 110};
constexpr Vec jug_foot{0, 100};
constexpr Vec pot_foot{130, 100};
constexpr Vec over_the_jug{-34, -146};
constexpr Vec jug_over_the_pot{20, -20};
constexpr float jug_half_width = 44;
constexpr float unit_height = 20;
constexpr int jug_holds = 11;
constexpr float scoop_spacing = 115;
constexpr float scoop_row = 190;
constexpr float scoop_reach = 58;
constexpr float scoop_seconds = 0.7F;
constexpr float tipping_seconds = 1.3F;
constexpr float fill_per_second = 9;
/// From these skills on, first the next scoop is no longer shown, and then the line.
constexpr float skill_without_glow = 0.2F;
constexpr float skill_without_line = 0.7F;
constexpr std::array liquids{palette::water.base, palette::sun.base};

class MeasureGame final : public MiniGame {
 public:
  explicit MeasureGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)), cook_(decode<CookDish>(this->setup().action.arguments())) {
    for (Measure& measure : cook_.measures) {
      measure.scoops.clear();
    }
  }

  std::string instruction(const ui::Words& words) const override {
    if (is_finished()) {
      return words("measure.done");
    }
    const char* key = lack() < 0    ? "measure.too_much"
                      : lack() == 0 ? "measure.right"
                                    : "measure.fill";
    return words(key, {{"n", std::to_string(measure().amount)}});
  }

  /// The sum so far, as it would be written at school.
  ui::Node status(const ui::Words& words) const override {
    std::string sum;
    for (const int scoop : measure().scoops) {
      sum += (sum.empty() ? "" : " + ") + std::to_string(scoop);
    }
    if (length(measure().scoops) > 1) {
      constexpr int longest_sum = 4;
      sum = length(measure().scoops) > longest_sum ? "" : sum + " = ";
      sum += std::to_string(filled());
    }
    const ui::Node dish = ui::box("", {ui::picture("icon-" + cook_.dish, "slot")})
                              .attribute("role", "img")
                              .label(words("dish." + cook_.dish));
    return ui::box("slots", {dish, ui::span("sum", sum)});
  }

  std::vector<Button> buttons() const override {
    if (lack() < 0) {
      return {{"icon-undo", "mill.pour_back"}};
    }
    return {};
  }

  void press_button(const std::string& /*word_key*/) override {
    if (!tipped_at_ && !is_finished() && !measure().scoops.empty()) {
      nth(cook_.measures, step_).scoops.pop_back();
    }
  }

 private:
  Vec stage_size() const override { return {400, 620}; }
  bool awaits_touch() const override { return lack() > 0; }

  const Measure& measure() const { return nth(cook_.measures, step_); }
  int filled() const {
    return std::accumulate(measure().scoops.begin(), measure().scoops.end(), 0);
  }
  int lack() const { return measure().amount - filled(); }
  static int scoop_count() { return length(rules().kitchen.scoops); }
  static int size_of(int scoop) { return nth(rules().kitchen.scoops, scoop); }

  static Vec place_of(int scoop) {
    return {scoop_spacing * (real(scoop) - real(scoop_count() - 1) / 2), scoop_row};
  }

  int best_scoop() const {
    const std::vector<int>& sizes = rules().kitchen.scoops;
    const int size = scoops_for(std::max(1, lack())).front();
    return static_cast<int>(std::find(sizes.begin(), sizes.end(), size) - sizes.begin());
  }

  void touch(const ui::Pointer& pointer) override {
    for (int scoop = 0; scoop < scoop_count(); ++scoop) {
      if (pointer.phase == ui::Phase::down &&
          distance(pointer.at(), place_of(scoop)) <= scoop_reach) {
        note_response();
        pour(scoop);
      }
    }
  }

  void press_key(const ui::Key& key) override {
    aim_ = std::clamp(aim_.value_or(0) + key.across(), 0, scoop_count() - 1);
    if (key.is_down && key.is_action_key()) {
      lack() < 0 ? press_button("") : pour(*aim_);
    }
  }

  void pour(int scoop) {
    if (!awaits_touch()) {
      return;
    }
    nth(cook_.measures, step_).scoops.push_back(size_of(scoop));
    poured_ = scoop;
    poured_at_ = seconds();
    if (lack() < 0) {
      count_miss();
    }
  }

  void step(float elapsed) override {
    const bool is_arriving = seconds() - poured_at_ < scoop_seconds / 3;
    const float most = is_arriving ? 0 : fill_per_second * elapsed;
    level_ += std::clamp(real(std::min(filled(), jug_holds)) - level_, -most, most);
    if (is_finished()) {
      return;
    }
    if (lack() == 0 && !tipped_at_ && seconds() - poured_at_ > 1.5F * scoop_seconds) {
      tipped_at_ = seconds();
    }
    if (tipping() == 1) {
      take_next_measure();
    }
  }

  float tipping() const {
    return tipped_at_ ? progress(seconds(), *tipped_at_, *tipped_at_ + tipping_seconds) : 0;
  }

  void take_next_measure() {
    if (step_ + 1 == length(cook_.measures)) {
      finish(make_action(cook_));
      sparkle(pot_foot + Vec{0, -120});
      return;
    }
    ++step_;
    tipped_at_.reset();
    level_ = 0;
    begin_step();
  }

  void draw_scene(Canvas& canvas) const override {
    canvas.sprite("kitchen-backdrop");
    canvas.sprite(own("kitchen"), {.at = cook_at + cheer()});
    canvas.sprite("kitchen-worktop");
    draw_pot(canvas);
    draw_jug(canvas);
    for (int scoop = 0; scoop < scoop_count(); ++scoop) {
      draw_scoop(canvas, scoop);
    }
  }

  void draw_pot(Canvas& canvas) const {
    for (const float phase : {0.0F, 0.5F}) {
      const float age = cycle(ambient_seconds(), 3, phase);
      canvas.sprite("mill-puff",
                    {.at = pot_foot + Vec{30 * phase - 10, -84 - 60 * age}, .alpha = arch(age)});
    }
    const float risen = ease(progress(seconds_since_finish(), 0, 0.6F));
    canvas.sprite("icon-" + cook_.dish,
                  {.at = pot_foot + Vec{0, -50 - 90 * risen}, .scale = 2.2F * risen});
    canvas.sprite("kitchen-pot", {.at = pot_foot});
  }

  void draw_jug(Canvas& canvas) const {
    const float lean = std::min(1.0F, 1.4F * arch(tipping()));
    const Canvas::Scope tipped(canvas, Pose{.at = mix(jug_foot, jug_over_the_pot, lean),
                                            .scale = 1 - lean / 2,
                                            .turn = 80 * lean});
    const float height = unit_height * level_ * (1 - progress(tipping(), 0.3F, 0.7F));
    canvas.sprite("kitchen-jug");
    canvas.fill(rectangle({{-jug_half_width, -height}, {jug_half_width, 0}}),
                nth(liquids, step_ % length(liquids)), 0.85F);
    canvas.sprite("kitchen-jug-front");
    if (skill() < skill_without_line && !tipped_at_) {
      const float line = -unit_height * real(measure().amount);
      const Vec label{jug_half_width + 22, line};
      canvas.stroke({{-jug_half_width, line}, label}, palette::tomato.base, 5);
      canvas.fill(ellipse(label, {21, 21}), palette::plaster.light);
      canvas.numeral(measure().amount, {.at = label});
    }
  }

  void draw_scoop(Canvas& canvas, int scoop) const {
    const float flight =
        scoop == poured_ ? progress(seconds(), poured_at_, poured_at_ + scoop_seconds) : 0;
    const float up = std::min(1.0F, 1.5F * arch(flight));
    const bool glows =
        awaits_touch() &&
        (aim_ ? aim_ == scoop : skill() < skill_without_glow && scoop == best_scoop());
    if (glows) {
      canvas.fill(ellipse(place_of(scoop), {scoop_reach - 6, scoop_reach - 6}), palette::sun.base,
                  0.7F);
    }
    const Canvas::Scope flying(canvas, Pose{.at = mix(place_of(scoop), over_the_jug, up),
                                            .scale = 0.8F + 0.1F * real(size_of(scoop)),
                                            .turn = 70 * up});
    canvas.sprite("kitchen-scoop");
    canvas.numeral(size_of(scoop), {});
  }

  Ghost ghost(float time) const override { return tapping(place_of(best_scoop()), time); }

  CookDish cook_;
  int step_ = 0;
  /// How full the jug looks.
  float level_ = 0;
  std::optional<int> aim_;
  std::optional<int> poured_;
  float poured_at_ = 0;
  std::optional<float> tipped_at_;
};

}  // namespace

std::unique_ptr<MiniGame> make_measure_game(MiniGameSetup setup) {
  return std::make_unique<MeasureGame>(std::move(setup));
}

}  // namespace lw::village
