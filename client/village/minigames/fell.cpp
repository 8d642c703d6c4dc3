// Felling: tap the mark as it wanders around the notch. Each clean hit becomes a log.
#include <array>

#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Vec trunk{75, 90};
constexpr Vec hinge{140, 90};
constexpr Vec notch_mouth{10, 90};
constexpr Vec feller_feet{-122, 246};
constexpr Vec shoulder{-134, 158};
constexpr Vec crown{20, -210};
constexpr std::array<Vec, 4> pile{{{-168, 300}, {-136, 302}, {-104, 304}, {-151, 274}}};
/// A tap further from the trunk than this is no swing, so a resting hand costs nothing.
constexpr Rect axe_reach{{-60, -110}, {200, 260}};

constexpr Vec mark_home{84, 84};
constexpr Vec mark_range{26, 62};
constexpr float beginner_radius = 34;
constexpr float expert_radius = 12;
constexpr float beginner_period = 10;
constexpr float expert_period = 5;
/// A tap counts where the mark was this long ago too, because small hands take a while.
constexpr float reaction_seconds = 0.7F;

constexpr float swing_seconds = 0.32F;
constexpr float strike_degrees = 20;
constexpr float fallen_degrees = 70;

class FellGame final : public MiniGame {
 public:
  explicit FellGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)), fell_(decode<FellTree>(this->setup().action.arguments())) {
    fell_.hits = 0;
  }

  std::string instruction(const ui::Words& words) const override {
    if (is_finished()) {
      return words.count("fell.done", logs());
    }
    return words(last_swing_missed_ ? "fell.missed" : "fell.tap");
  }

  ui::Node status(const ui::Words& words) const override {
    ui::Node slots = ui::box("slots").attribute("role", "img").label(words.count("wood", logs()));
    for (int slot = 0; slot < rules().forest.wood.most; ++slot) {
      slots.add(slot < logs() ? ui::picture("icon-log-end", "slot pop") : ui::box("slot empty"));
    }
    return slots;
  }

 private:
  Vec stage_size() const override { return {390, 680}; }

  int logs() const { return is_finished() ? wood_for(fell_.hits) : fell_.hits; }

  Vec mark_at(float time) const {
    const float period = mix(beginner_period, expert_period, skill());
    // Each swing sends the mark somewhere else on its loop.
    const float phase = variety(swings_);
    return mark_home + Vec{mark_range.x * wave(time, period * 0.7F, phase),
                           mark_range.y * wave(time, period, phase)};
  }

  bool is_on_mark(Vec point) const {
    const float radius = finger_slack() + mix(beginner_radius, expert_radius, skill());
    return distance(point, mark_at(seconds())) <= radius ||
           distance(point, mark_at(seconds() - reaction_seconds)) <= radius;
  }

  float swing_progress() const {
    return last_swing_ ? progress(seconds(), *last_swing_, *last_swing_ + swing_seconds) : 1;
  }

  void touch(const ui::Pointer& pointer) override {
    if (pointer.phase == ui::Phase::down && axe_reach.contains(pointer.at())) {
      swing(is_on_mark(pointer.at()));
    }
  }

  /// By keyboard it is a matter of timing: the axe lands in the middle of the notch.
  void press_key(const ui::Key& key) override {
    if (key.is_down && key.is_action_key()) {
      swing(is_on_mark(mark_home));
    }
  }

  void swing(bool is_hit) {
    note_response();
    if (swing_progress() < 1) {
      return;
    }
    last_swing_ = seconds();
    last_swing_missed_ = !is_hit;
    ++swings_;
    if (is_hit) {
      ++fell_.hits;
      particles().add({.sprite = "fell-chip", .from = notch_mouth, .count = 7, .bearing = -50});
    } else {
      count_miss();
    }
    particles().add({.sprite = "fell-leaf",
                     .from = crown,
                     .count = 3,
                     .bearing = 190,
                     .speed = 90,
                     .gravity = 30,
                     .seconds = 2.2F});
    if (fell_.hits == rules().forest.wood.most || swings_ == rules().forest.swings) {
      finish(make_action(fell_));
    }
  }

  void draw_scene(Canvas& canvas) const override {
    canvas.sprite("fell-backdrop");
    canvas.sprite("fell-stump", {.at = trunk});
    draw_tree(canvas);
    const Canvas::Scope hopping(canvas, Pose{.at = cheer(1)});
    canvas.sprite(own("fell"), {.at = feller_feet});
    canvas.sprite(own("fell") + "-arms",
                  {.at = shoulder, .turn = strike_degrees * arch(std::sqrt(swing_progress()))});
  }

  void draw_tree(Canvas& canvas) const {
    const float fall = progress(seconds_since_finish(), swing_seconds, 1.9F);
    const float shiver = 0.6F * (1 - swing_progress()) * wave(swing_progress(), 0.4F);
    {
      const Canvas::Scope tipping(canvas, Pose{.at = hinge,
                                               .turn = shiver + fallen_degrees * fall * fall,
                                               .alpha = 1 - progress(fall, 0.8F, 1)});
      canvas.sprite("fell-tree", {.at = trunk - hinge});
    }
    if (fall == 0) {
      const float depth = real(swings_ + fell_.hits) / real(2 * rules().forest.wood.most);
      canvas.sprite("fell-notch",
                    {.at = notch_mouth, .scale = mix(0.75F, 1.2F, std::min(depth, 1.0F))});
    }
    if (!is_finished()) {
      const Pose mark{.at = mark_at(seconds()),
                      .scale = mix(1.1F, 0.85F, skill()) * ease(swing_progress())};
      canvas.sprite("fell-mark-rays", mark);
      canvas.sprite("fell-mark", mark);
    }
    for (int log = 0; log < std::min(logs(), length(pile)); ++log) {
      canvas.sprite("fell-log", {.at = nth(pile, log)});
    }
  }

  Ghost ghost(float time) const override { return tapping(mark_at(time), time); }

  FellTree fell_;
  int swings_ = 0;
  std::optional<float> last_swing_;
  bool last_swing_missed_ = false;
};

}  // namespace

std::unique_ptr<MiniGame> make_fell_game(MiniGameSetup setup) {
  return std::make_unique<FellGame>(std::move(setup));
}

}  // namespace lw::village
