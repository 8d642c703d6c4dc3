// Bridging: set piers so that no span is too long. A pig in a swimming ring tries it out for free.
#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "client/village/minigames/ruler.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Rect river{{-190, -130}, {190, 230}};
constexpr float waterline = 74;
constexpr float lengths_y = -104;
constexpr float bank_x = 196;
constexpr float walk_per_second = 110;
constexpr float fall_seconds = 0.45F;
constexpr float swim_seconds = 2.4F;
constexpr float sag_depth = 16;
constexpr float broken_depth = 62;

/// A stretch of deck between two supports.
struct Span {
  float left;
  float right;
  int units;

  SpanFate fate() const { return fate_of_span(units); }
  float middle() const { return (left + right) / 2; }
  bool is_under(float x) const { return x >= left && x <= right; }
};

class BridgeGame final : public MiniGame {
 public:
  explicit BridgeGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)),
        is_mending_(this->setup().action.type() == MendBridge::action_type),
        bridge_(decode<BuildBridge>(this->setup().action.arguments())),
        crossing_(*find_by(rules().bridge.crossings, &Crossing::id, bridge_.crossing)),
        ruler_({.length = rules().bridge.width,
                .most_marks = most_piers(),
                .forbidden = crossing_.nests,
                .right = bridge_.piers}) {}

  std::string instruction(const ui::Words& words) const override {
    if (is_finished()) {
      return words(fate() == SpanFate::holds ? "bridge.done" : "bridge.done_creaky");
    }
    if (fell_at_ || last_test_ == SpanFate::breaks) {
      return words("bridge.splash");
    }
    if (test_began_at_) {
      return words("bridge.testing");
    }
    if (last_test_) {
      return words(last_test_ == SpanFate::holds ? "bridge.holds" : "bridge.creaks");
    }
    return words(ruler_.marks().empty() ? "bridge.place" : "bridge.short_spans",
                 {{"n", std::to_string(rules().bridge.sturdy_span)}});
  }

  ui::Node status(const ui::Words& words) const override {
    const int left = most_piers() - length(ruler_.marks());
    ui::Node piers =
        ui::box("slots").attribute("role", "img").label(words.count("bridge.piers_left", left));
    for (int pier = 0; pier < most_piers(); ++pier) {
      piers.add(ui::box(pier < left ? "pier" : "pier used"));
    }
    return piers;
  }

  std::vector<Button> buttons() const override {
    if (!awaits_touch() || is_finished() || ruler_.marks().empty()) {
      return {};
    }
    return {{"icon-walk", "bridge.test", Button::Look::quiet}, {"icon-hammer", "bridge.build"}};
  }

  /// Building sends the pig across too, so nothing is ever paid for a bridge that breaks.
  void press_button(const std::string& word_key) override {
    if (!buttons().empty()) {
      is_for_real_ = word_key == "bridge.build";
      test_began_at_ = seconds();
      last_test_.reset();
      ruler_.forget_aim();
    }
  }

 private:
  Vec stage_size() const override { return {400, 560}; }
  int most_piers() const { return crossing_.piers + (is_mending_ ? 1 : 0); }
  SpanFate fate() const { return fate_of_bridge(ruler_.marks()); }
  bool awaits_touch() const override { return !test_began_at_; }

  std::vector<Span> spans() const {
    std::vector<Span> spans;
    int start = 0;
    for (const int units : lengths_between(ruler_.marks(), rules().bridge.width)) {
      spans.push_back({ruler_.x_of(start), ruler_.x_of(start + units), units});
      start += units;
    }
    return spans;
  }

  float pig_x() const {
    const float walked = fell_at_.value_or(seconds()) - test_began_at_.value_or(seconds());
    return std::min(bank_x, -bank_x + walk_per_second * walked);
  }

  void touch(const ui::Pointer& pointer) override {
    if (awaits_touch() && follow_finger(pointer, river.contains(pointer.at())) &&
        ruler_.touch(pointer, needs_help())) {
      last_test_.reset();
    }
  }

  void press_key(const ui::Key& key) override {
    if (key.is_press_of("Enter")) {
      press_button("bridge.build");
    } else if (awaits_touch() && ruler_.press_key(key)) {
      last_test_.reset();
    }
  }

  void step(float /*elapsed*/) override {
    if (!test_began_at_ || is_finished()) {
      return;
    }
    const bool gives_way = any_in(spans(), [&](const Span& span) {
      return span.fate() == SpanFate::breaks && pig_x() >= span.middle();
    });
    if (gives_way && !fell_at_) {
      fell_at_ = seconds();
      count_miss();
    } else if (fell_at_ ? seconds() - *fell_at_ > swim_seconds : pig_x() == bank_x) {
      end_test();
    }
  }

  void end_test() {
    const SpanFate worst_allowed = is_mending_ ? SpanFate::holds : SpanFate::sags;
    if (is_for_real_ && fate() <= worst_allowed) {
      bridge_.piers = ruler_.marks();
      finish(Action(setup().action.type(), encode(bridge_)));
      sparkle({0, lengths_y});
      return;
    }
    if (is_for_real_ && !fell_at_) {
      count_miss();
    }
    last_test_ = fate();
    test_began_at_.reset();
    fell_at_.reset();
    note_response();
  }

  float fallen() const {
    return fell_at_ ? progress(seconds(), *fell_at_, *fell_at_ + fall_seconds) : 0;
  }

  /// A beginner sees a long span hang before anybody steps on it.
  float deck_y(const Span& span, float x) const {
    const float across = progress(x, span.left, span.right);
    const float load = span.is_under(pig_x()) ? arch(progress(pig_x(), span.left, span.right)) : 0;
    if (span.fate() == SpanFate::breaks && span.is_under(pig_x()) && fell_at_) {
      return (1 - std::abs(2 * across - 1)) * mix(2 * sag_depth, broken_depth, fallen());
    }
    const float slack = span.fate() == SpanFate::holds  ? 0
                        : span.fate() == SpanFate::sags ? 0.6F
                                                        : 1;
    return arch(across) * sag_depth * slack * (load + (skill() < 0.5F ? 1 : 0));
  }

  void draw_scene(Canvas& canvas) const override {
    canvas.sprite("bridge-backdrop");
    draw_piers(canvas);
    for (const int nest : crossing_.nests) {
      const float bob = 2 * wave(ambient_seconds(), 3, real(nest) / 5);
      canvas.sprite("bridge-nest", {.at = {ruler_.x_of(nest), waterline + bob}});
    }
    for (const Span& span : spans()) {
      draw_deck(canvas, span);
    }
    draw_pig(canvas);
    canvas.sprite("bridge-water-front");
    canvas.sprite("bridge-bunting", {.alpha = progress(seconds_since_finish(), 0, 0.5F)});
  }

  void draw_piers(Canvas& canvas) const {
    constexpr float marks_y = 34;
    for (int mark = 1; awaits_touch() && mark < rules().bridge.width; ++mark) {
      const bool is_hinted = needs_help() && contains(ruler_.right_marks(), mark);
      const float radius = is_hinted ? 10 : 4;
      if (!contains(crossing_.nests, mark)) {
        canvas.fill(ellipse({ruler_.x_of(mark), marks_y}, {radius, radius}),
                    is_hinted ? palette::sun.base : palette::plaster.light);
      }
    }
    for (const int pier : ruler_.marks()) {
      canvas.sprite("bridge-pier", {.at = {ruler_.x_of(pier), 0}});
    }
    if (ruler_.aim()) {
      canvas.sprite("bridge-pier", {.at = {ruler_.x_of(*ruler_.aim()), 0}, .alpha = 0.55F});
    }
  }

  void draw_deck(Canvas& canvas, const Span& span) const {
    const float unit = (span.right - span.left) / real(span.units);
    for (int plank = 0; plank < span.units; ++plank) {
      const float x = span.left + unit * real(plank);
      const Vec from{x, deck_y(span, x)};
      const Vec to{x + unit, deck_y(span, x + unit)};
      canvas.sprite("bridge-plank",
                    {.at = mix(from, to, 0.5F), .turn = (to - from).bearing() - full_turn / 4});
    }
    constexpr Vec disc{20, 20};
    const Vec at{span.middle(), lengths_y};
    const bool is_good = span.fate() == SpanFate::holds;
    canvas.fill(ellipse(at, disc), is_good ? palette::meadow.light : palette::plaster.light);
    canvas.numeral(span.units, {.at = at});
    if (is_good) {
      canvas.sprite("icon-done", {.at = at + Vec{0, -disc.y - 6}, .scale = 0.45F});
    }
  }

  void draw_pig(Canvas& canvas) const {
    const float x = pig_x();
    const std::vector<Span> all = spans();
    const Span* under = first_in(all, [&](const Span& span) { return span.is_under(x); });
    const float deck = under == nullptr ? 0 : deck_y(*under, x);
    if (fallen() == 1) {
      const float since = seconds() - *fell_at_ - fall_seconds;
      canvas.sprite("bridge-tester-wet", {.at = {x, waterline + 4 * wave(since, 1.2F)}});
      canvas.sprite("bridge-splash", {.at = {x, waterline},
                                      .scale = mix(0.7F, 1.4F, progress(since, 0, 0.5F)),
                                      .alpha = 1 - progress(since, 0.3F, 0.8F)});
      return;
    }
    const float trot = test_began_at_ && !is_finished() ? wave(seconds(), 0.45F) : 0;
    const Vec feet{x, mix(deck, waterline, fallen() * fallen()) - 3 * std::abs(trot)};
    // It waits a little way in from the edge, where a phone still shows all of it.
    const Vec in_view{std::clamp(feet.x, -Ruler::half_width + 6, Ruler::half_width - 6), feet.y};
    canvas.sprite("bridge-tester", {.at = in_view + cheer(), .turn = 3 * trot + 40 * fallen()});
  }

  Ghost ghost(float time) const override {
    const std::vector<int>& right = ruler_.right_marks();
    const int* missing = first_in(right, [&](int mark) { return !contains(ruler_.marks(), mark); });
    if (missing == nullptr || fate() == SpanFate::holds) {
      return {{0, stage_size().y / 2 - 20}, false};
    }
    return tapping({ruler_.x_of(*missing), waterline / 2}, time);
  }

  bool is_mending_;
  /// Mending sends the same fields.
  BuildBridge bridge_;
  Crossing crossing_;
  Ruler ruler_;
  std::optional<float> test_began_at_;
  std::optional<float> fell_at_;
  bool is_for_real_ = false;
  std::optional<SpanFate> last_test_;
};

}  // namespace

std::unique_ptr<MiniGame> make_bridge_game(MiniGameSetup setup) {
  return std::make_unique<BridgeGame>(std::move(setup));
}

}  // namespace lw::village
