// Furnishing: trace the piece's name or its outline, then choose its place in the house.
#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/dolls_house.hpp"
#include "client/village/minigames/minigame.hpp"
#include "client/village/minigames/strokes.hpp"
#include "client/village/minigames/tracing.hpp"
#include "client/village/sprites.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Pose big_letter{.at = {-115, -100}, .scale = 2.3F};
constexpr Pose big_outline{.at = {-150, -150}, .scale = 3};
constexpr float glyph_width = 100;
constexpr float word_y = -228;
constexpr float word_width = 340;
constexpr float ink_width = 20;
constexpr float beginner_margin = 28;
constexpr float expert_margin = 16;
/// A finished letter stays this long, to be admired.
constexpr float pause_seconds = 0.5F;
constexpr float reveal_seconds = 1.2F;
constexpr std::array ink_colours{palette::tomato.base, palette::water.shade, palette::leaf.base,
                                 palette::sun.shade};

enum class FurnishingStep { trace, admire, reveal, place };

/// Spellings are listed from the easiest on: capitals first.
std::string word_for(const std::string& piece, const MiniGameSetup& setup) {
  constexpr int goes_in_capitals = 3;
  std::vector<std::string> spellings{""};
  for (const char letter : ui::Words(setup.language)("trace." + piece)) {
    if (letter == ' ') {
      spellings.emplace_back();
    } else {
      spellings.back().push_back(letter);
    }
  }
  return nth(spellings, setup.practice < goes_in_capitals ? 0 : setup.practice % length(spellings));
}

void draw_line(Canvas& canvas, const Outline& line, Colour colour, float width, float alpha = 1) {
  if (line.size() == 1) {
    canvas.fill(ellipse(line.front(), Vec{width, width} * 0.6F), colour, alpha);
  } else if (!line.empty()) {
    canvas.stroke(line, colour, width, alpha);
  }
}

class FurnishGame final : public MiniGame {
 public:
  explicit FurnishGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)),
        furnish_(decode<FurnishHouse>(this->setup().action.arguments())),
        house_(*find_by(this->setup().world.buildings, &Building::at, furnish_.at)) {
    begin_tracing(false);
  }

  std::string instruction(const ui::Words& words) const override {
    if (is_finished()) {
      return words("furnish.done");
    }
    if (step_ == FurnishingStep::place || step_ == FurnishingStep::reveal) {
      return words(step_ == FurnishingStep::place ? "furnish.place" : "furnish.made");
    }
    return words(has_slipped_ ? "furnish.again" : "furnish.trace");
  }

  ui::Node status(const ui::Words& words) const override {
    return ui::box("slots", {ui::picture(sprite_of_piece(furnish_.piece), "slot"),
                             ui::span("", words("piece." + furnish_.piece))});
  }

  std::vector<Button> buttons() const override {
    if (step_ == FurnishingStep::reveal || step_ == FurnishingStep::place) {
      return {};
    }
    return {{is_outline_ ? "icon-letters" : "icon-outline",
             is_outline_ ? "furnish.write" : "furnish.draw", Button::Look::choice}};
  }

  void press_button(const std::string& /*word_key*/) override {
    if (!buttons().empty()) {
      begin_tracing(!is_outline_);
    }
  }

 private:
  Vec stage_size() const override {
    return {390, step_ == FurnishingStep::place ? 720.0F : 640.0F};
  }
  bool awaits_touch() const override {
    return step_ == FurnishingStep::trace || step_ == FurnishingStep::place;
  }
  float tolerance() const { return finger_slack() + mix(beginner_margin, expert_margin, skill()); }
  const Glyph& glyph() const { return nth(glyphs_, glyph_); }
  Colour ink() const { return nth(ink_colours, (glyph_ + setup().practice) % length(ink_colours)); }

  Outline on_stage(Outline stroke) const {
    const Transform placing = Transform{}.then(is_outline_ ? big_outline : big_letter);
    for (Vec& point : stroke) {
      point = placing.apply(point);
    }
    return stroke;
  }

  void change_to(FurnishingStep step) {
    step_ = step;
    changed_at_ = seconds();
    release_finger();
  }

  void begin_tracing(bool as_outline) {
    is_outline_ = as_outline;
    glyphs_ = as_outline ? std::vector<Glyph>(1, outline_of(furnish_.piece))
                         : glyphs_of(word_for(furnish_.piece, setup()));
    begin_glyph(0);
    begin_step();
  }

  void begin_glyph(int index) {
    glyph_ = index;
    stroke_ = 0;
    tracing_.emplace(on_stage(glyph().front()));
    change_to(FurnishingStep::trace);
  }

  void touch(const ui::Pointer& pointer) override {
    if (step_ == FurnishingStep::place) {
      choose_spot(pointer);
    } else if (step_ == FurnishingStep::trace &&
               follow_finger(pointer, tracing_->is_near(pointer.at(), tolerance()))) {
      const Vec from = pointer.phase == ui::Phase::down ? pointer.at() : finger_;
      finger_ = pointer.at();
      if (!pointer.is_ending()) {
        trace(from);
      }
    }
  }

  void trace(Vec from) {
    has_slipped_ = !tracing_->follow(from, finger_, tolerance());
    if (has_slipped_) {
      count_miss();
      release_finger();
      begin_step();
    } else if (tracing_->is_done()) {
      release_finger();
      next_stroke();
    }
  }

  void next_stroke() {
    if (++stroke_ < length(glyph())) {
      tracing_.emplace(on_stage(nth(glyph(), stroke_)));
    } else {
      sparkle(tracing_->head());
      change_to(FurnishingStep::admire);
    }
  }

  void choose_spot(const ui::Pointer& pointer) {
    if (follow_finger(pointer, dolls_house_rooms.contains(pointer.at()))) {
      furnish_.spot = nearest_free_spot(house_, furnish_.piece, pointer.at());
      if (pointer.phase == ui::Phase::up) {
        place();
      }
    }
  }

  void place() {
    house_.furniture.push_back({furnish_.piece, furnish_.spot});
    finish(make_action(furnish_));
    sparkle(middle_of_spot(furnish_.piece, furnish_.spot));
  }

  void press_key(const ui::Key& key) override {
    const Vec direction{real(key.across()), real(key.down())};
    if (step_ == FurnishingStep::trace && direction != Vec{}) {
      tracing_->push(direction);
      if (tracing_->is_done()) {
        next_stroke();
      }
    } else if (step_ == FurnishingStep::place && direction != Vec{}) {
      furnish_.spot =
          next_free_spot(house_, furnish_.piece, furnish_.spot, key.across() + key.down());
    } else if (step_ == FurnishingStep::place && key.is_down && key.is_action_key()) {
      place();
    }
  }

  void step(float /*elapsed*/) override {
    const float since = seconds() - changed_at_;
    if (step_ == FurnishingStep::admire && since > pause_seconds) {
      glyph_ + 1 < length(glyphs_) ? begin_glyph(glyph_ + 1) : change_to(FurnishingStep::reveal);
    } else if (step_ == FurnishingStep::reveal && since > reveal_seconds) {
      change_to(FurnishingStep::place);
      begin_step();
    }
  }

  void draw_scene(Canvas& canvas) const override {
    if (step_ == FurnishingStep::place) {
      const HouseView view{.placing = is_finished() ? "" : furnish_.piece,
                           .spot = furnish_.spot,
                           .admired = furnish_.piece};
      draw_dolls_house(canvas, setup().world, house_, view, ambient_seconds());
      return;
    }
    canvas.sprite("trace-backdrop");
    if (!is_outline_) {
      draw_word(canvas);
    }
    if (step_ == FurnishingStep::reveal) {
      const float grown = ease(progress(seconds() - changed_at_, 0, 0.5F));
      const float lift = find_furniture(furnish_.piece)->hangs ? 0 : 110;
      canvas.sprite(sprite_of_piece(furnish_.piece),
                    {.at = {0, lift * grown}, .scale = 3.4F * grown});
      return;
    }
    draw_glyph(canvas);
  }

  /// The whole word, small, with what is written of it in colour.
  void draw_word(Canvas& canvas) const {
    constexpr float pitch = 0.92F * glyph_width;
    const float scale = std::min(0.42F, word_width / (pitch * real(length(glyphs_))));
    for (int index = 0; index < length(glyphs_); ++index) {
      const float x = pitch * (real(index) - real(length(glyphs_) - 1) / 2) - glyph_width / 2;
      const Canvas::Scope small(canvas, Pose{.at = {x * scale, word_y}, .scale = scale});
      const bool is_written = index < glyph_ || step_ == FurnishingStep::reveal;
      for (const Outline& stroke : nth(glyphs_, index)) {
        draw_line(canvas, stroke,
                  is_written        ? palette::fir.base
                  : index == glyph_ ? palette::tomato.base
                                    : palette::bank,
                  index == glyph_ || is_written ? 15 : 9);
      }
    }
  }

  void draw_glyph(Canvas& canvas) const {
    const float guide_width = mix(2.0F, 0.7F, skill()) * ink_width * (is_outline_ ? 0.6F : 1);
    const float width = ink_width * (is_outline_ ? 0.65F : 1);
    for (const Outline& stroke : glyph()) {
      draw_line(canvas, on_stage(stroke), palette::plaster.shade, guide_width);
    }
    if (step_ == FurnishingStep::trace && skill() < 0.5F) {
      draw_line(canvas, on_stage(nth(glyph(), stroke_)), palette::sun.base, guide_width / 3);
    }
    for (int done = 0; done < stroke_; ++done) {
      draw_line(canvas, on_stage(nth(glyph(), done)), ink(), width);
    }
    if (step_ == FurnishingStep::trace) {
      draw_line(canvas, tracing_->ink(), ink(), width);
      const float pulse = is_held() ? 0.7F : 1 + 0.08F * wave(ambient_seconds(), 1.5F);
      canvas.sprite("trace-start",
                    {.at = tracing_->head(), .scale = pulse, .turn = tracing_->heading()});
    }
    if (is_held()) {
      canvas.sprite("trace-crayon", {.at = finger_});
    }
  }

  Ghost ghost(float time) const override {
    if (step_ == FurnishingStep::place) {
      return tapping(middle_of_spot(furnish_.piece, furnish_.spot), time);
    }
    return {tracing_->ahead(ease(progress(cycle(time, 2.4F), 0.2F, 0.9F)))};
  }

  FurnishHouse furnish_;
  Building house_;
  FurnishingStep step_ = FurnishingStep::trace;
  float changed_at_ = 0;
  bool is_outline_ = false;
  std::vector<Glyph> glyphs_;
  int glyph_ = 0;
  int stroke_ = 0;
  std::optional<Tracing> tracing_;
  Vec finger_;
  bool has_slipped_ = false;
};

}  // namespace

std::unique_ptr<MiniGame> make_furnish_game(MiniGameSetup setup) {
  return std::make_unique<FurnishGame>(std::move(setup));
}

}  // namespace lw::village
