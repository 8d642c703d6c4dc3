// Sawing: place cuts over a ruler to fill an order, then run the blade through each.
#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "client/village/minigames/ruler.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Rect log_body{{-168, 20}, {168, 84}};
constexpr Rect bench_top{{-195, -70}, {195, 150}};
constexpr Vec sawyer_feet{-122, -4};
constexpr float pieces_y = -32;
constexpr float kerf_width = 4;
/// How far a finger travels up and down to get through one cut.
constexpr float travel_per_cut = 330;
constexpr float travel_per_key = 60;
constexpr float blade_stroke = 34;

class SawGame final : public MiniGame {
 public:
  explicit SawGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)),
        saw_(decode<SawWood>(this->setup().action.arguments())),
        order_(pieces_of(saw_.cuts)),
        ruler_({.length = rules().saw.log_length,
                .most_marks = length(saw_.cuts),
                .right = saw_.cuts}) {
    saw_.cuts.clear();
  }

  std::string instruction(const ui::Words& words) const override {
    if (is_finished()) {
      return words.count("saw.done", planks_for(saw_));
    }
    if (is_sawing_) {
      return words("saw.pull");
    }
    if (ruler_.is_full()) {
      return words(fills_order() ? "saw.ready" : "saw.not_yet");
    }
    const bool is_plain =
        std::count(order_.begin(), order_.end(), order_.front()) == length(order_);
    return words(
        is_plain ? "saw.mark_plain" : "saw.mark_mixed",
        {{"n", std::to_string(order_.size())}, {"length", std::to_string(order_.front())}});
  }

  ui::Node status(const ui::Words& words) const override {
    const std::vector<bool> filled = fitting_pieces(order_, pieces_of(saw_.cuts));
    ui::Node planks = ui::box("slots").attribute("role", "group").label(words("saw.order"));
    for (std::size_t index = 0; index < order_.size(); ++index) {
      const std::string size = std::to_string(order_[index]);
      planks.add(ui::span("plank long-" + size + (filled[index] ? " filled" : ""), size));
    }
    return planks;
  }

  std::vector<Button> buttons() const override {
    if (ruler_.is_full() && !is_sawing_) {
      return {{"icon-saw", "saw.start"}};
    }
    return {};
  }

  void press_button(const std::string& /*word_key*/) override {
    if (ruler_.is_full() && !is_sawing_) {
      is_sawing_ = true;
      begin_step();
    }
  }

 private:
  Vec stage_size() const override { return {390, 560}; }

  float x_of(int units) const { return ruler_.x_of(units); }
  bool fills_order() const {
    return !contains(fitting_pieces(order_, pieces_of(saw_.cuts)), false);
  }
  int cuts_made() const { return static_cast<int>(travel_ / travel_per_cut); }

  void touch(const ui::Pointer& pointer) override {
    if (!follow_finger(pointer, is_sawing_ || bench_top.contains(pointer.at()))) {
      return;
    }
    if (is_sawing_) {
      if (pointer.phase == ui::Phase::move) {
        pull(pointer.y - finger_y_);
      }
      finger_y_ = pointer.y;
    } else if (ruler_.touch(pointer, skill() == 0)) {
      take_cuts();
    }
  }

  void press_key(const ui::Key& key) override {
    if (is_sawing_) {
      pull(travel_per_key * real(key.down()));
    } else if (key.is_press_of("Enter")) {
      press_button("");
    } else if (ruler_.press_key(key)) {
      take_cuts();
    }
  }

  void take_cuts() {
    saw_.cuts = ruler_.marks();
    if (ruler_.is_full() && !fills_order()) {
      count_miss();
    }
  }

  void pull(float movement) {
    constexpr float travel_per_speck = 22;
    const float before = travel_;
    // One wild swipe is not a whole cut.
    travel_ += std::min(std::abs(movement), travel_per_key);
    blade_lift_ = std::clamp(blade_lift_ + movement, -blade_stroke, blade_stroke);
    if (cuts_made() >= length(saw_.cuts)) {
      finish(make_action(saw_));
    } else if (rounded(before / travel_per_speck) != rounded(travel_ / travel_per_speck)) {
      const Vec kerf{x_of(nth(saw_.cuts, cuts_made())), log_body.centre().y};
      particles().add({.sprite = "saw-dust", .from = kerf, .count = 2, .fan = 200, .speed = 130});
    }
  }

  void draw_scene(Canvas& canvas) const override {
    canvas.sprite("saw-backdrop");
    canvas.sprite(own("saw"), {.at = sawyer_feet + cheer()});
    canvas.sprite("saw-bench");
    canvas.sprite("saw-ruler");
    draw_pieces(canvas);
    if (!is_sawing_) {
      draw_marking(canvas);
    } else if (!is_finished()) {
      draw_sawing(canvas);
    }
  }

  void draw_pieces(Canvas& canvas) const {
    const std::vector<int> pieces = pieces_of(saw_.cuts);
    const std::vector<bool> fits = fitting_pieces(pieces, order_);
    const float turned = ease(progress(seconds_since_finish(), 0.2F, 0.8F));
    int start = 0;
    for (int index = 0; index < length(pieces); ++index) {
      const int end = start + nth(pieces, index);
      const float gap_before = index > 0 && index <= cuts_made() ? kerf_width / 2 : 0;
      const float gap_after = index < cuts_made() ? kerf_width / 2 : 0;
      const Rect piece{{x_of(start) + gap_before, log_body.top_left.y},
                       {x_of(end) - gap_after, log_body.bottom_right.y}};
      {
        const Canvas::Scope clip(canvas, rectangle(piece));
        canvas.sprite("saw-log", {.alpha = 1 - turned});
      }
      if (nth(fits, index)) {
        draw_plank(canvas, piece.grown(-kerf_width), turned);
      } else {
        canvas.sprite("icon-firewood", {.at = piece.centre(), .alpha = turned});
      }
      draw_length(canvas, piece.centre().x, nth(pieces, index), nth(fits, index));
      start = end;
    }
  }

  static void draw_plank(Canvas& canvas, Rect plank, float alpha) {
    constexpr float radius = 7;
    constexpr Vec edge{0, 10};
    const Vec grain{plank.size().x / 4, 0};
    const Canvas::Scope appearing(canvas, Pose{.alpha = alpha});
    canvas.fill(rounded_rectangle(plank, radius), palette::wood.base);
    canvas.fill(rounded_rectangle({plank.top_left, plank.bottom_right - edge}, radius),
                palette::wood.light);
    canvas.stroke({plank.centre() - grain - edge, plank.centre() - edge}, palette::wood.base, 3);
    canvas.stroke({plank.centre(), plank.centre() + grain}, palette::wood.base, 3);
  }

  static void draw_length(Canvas& canvas, float x, int units, bool fits) {
    constexpr Vec disc{20, 20};
    const Vec at{x, pieces_y};
    if (fits) {
      canvas.fill(ellipse(at, disc), palette::sun.base);
    }
    canvas.numeral(units, {.at = at, .alpha = fits ? 1 : 0.6F});
  }

  void draw_cut_line(Canvas& canvas, int cut, Colour colour) const {
    canvas.dashed_line({x_of(cut), log_body.top_left.y + kerf_width},
                       {x_of(cut), log_body.bottom_right.y}, colour, kerf_width);
  }

  void draw_marker(Canvas& canvas, int cut, float alpha = 1) const {
    const Canvas::Scope scope(canvas, Pose{.alpha = alpha});
    draw_cut_line(canvas, cut, palette::plaster.light);
    canvas.sprite("saw-marker", {.at = {x_of(cut), log_body.top_left.y}});
  }

  void draw_marking(Canvas& canvas) const {
    if (skill() == 0) {
      for (const int cut : ruler_.right_marks()) {
        draw_cut_line(canvas, cut, palette::sun.base);
      }
    }
    for (const int cut : saw_.cuts) {
      draw_marker(canvas, cut);
    }
    if (ruler_.aim()) {
      draw_marker(canvas, *ruler_.aim(), 0.6F);
    }
  }

  void draw_sawing(Canvas& canvas) const {
    for (int index = cuts_made() + 1; index < length(saw_.cuts); ++index) {
      draw_marker(canvas, nth(saw_.cuts, index));
    }
    const Vec top{x_of(nth(saw_.cuts, cuts_made())), log_body.top_left.y};
    const Vec depth{0, log_body.size().y * cycle(travel_, travel_per_cut)};
    canvas.stroke({top, top + depth}, palette::wood.light, 2 * kerf_width);
    canvas.sprite("saw-blade", {.at = top + Vec{0, blade_lift_}});
  }

  Ghost ghost(float time) const override {
    if (is_sawing_) {
      const Vec grip{x_of(nth(saw_.cuts, cuts_made())) + 25, -40};
      return {grip + Vec{0, 45 * wave(time, 1.1F)}};
    }
    const int cut =
        *first_in(ruler_.right_marks(), [&](int right) { return !contains(saw_.cuts, right); });
    return tapping({x_of(cut), log_body.centre().y}, time);
  }

  bool awaits_touch() const override { return is_sawing_ || !ruler_.is_full() || !fills_order(); }

  SawWood saw_;
  std::vector<int> order_;
  Ruler ruler_;
  bool is_sawing_ = false;
  float travel_ = 0;
  float finger_y_ = 0;
  float blade_lift_ = 0;
};

}  // namespace

std::unique_ptr<MiniGame> make_saw_game(MiniGameSetup setup) {
  return std::make_unique<SawGame>(std::move(setup));
}

}  // namespace lw::village
