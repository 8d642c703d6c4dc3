// A craft: a row of motifs has gaps, and the player picks what belongs in each.
#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "client/village/sprites.hpp"
#include "core/action_table.hpp"
#include "village/actions.hpp"
#include "village/content.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Vec crafter_at{-120, 10};
constexpr Vec product_at{70, -110};
constexpr float band_y = 70;
constexpr float motif_spacing = 52;
constexpr float dish_y = 195;
constexpr float dish_spacing = 115;
constexpr float dish_reach = 58;
constexpr float dish_scale = 1.5F;
constexpr float placing_seconds = 0.5F;
constexpr float refusal_seconds = 1.1F;
constexpr float seconds_between_rows = 1;
constexpr int rows_per_go = 2;
/// How long a row that is to be remembered shows, at first and after a miss.
constexpr float showing_seconds = 2.5F;
constexpr int motif_count = static_cast<int>(pattern_motifs.size());
/// Each go opens one more pattern, beyond these.
constexpr int first_patterns = 2;
/// Below this skill, the right dish glows for the first gap of a go.
constexpr float skill_without_hint = 0.2F;

/// A motif on its way from its dish to a gap. A wrong one comes back.
struct Flight {
  int motif = 0;
  int place = 0;
  float began_at = 0;
  bool is_right = false;

  float seconds() const { return is_right ? placing_seconds : refusal_seconds; }
};

struct RowPlace {
  int motif = 0;
  bool is_gap = false;
};

class PatternGame final : public MiniGame {
 public:
  explicit PatternGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)),
        craft_(decode<CraftGoods>(this->setup().action.arguments()).station),
        puzzle_(rules_of(Station{craft_}).puzzle.value_or(Puzzle::next)) {
    begin_row();
  }

  std::string instruction(const ui::Words& words) const override {
    if (!has_gap()) {
      return words("pattern.done");
    }
    if (has_just_missed_ && (puzzle_ != Puzzle::remember || is_showing())) {
      return words("pattern.again");
    }
    return words(is_showing() ? "pattern.look" : "pattern." + name_of(puzzle_));
  }

  /// What is being made, with a piece for each row that is done.
  ui::Node status(const ui::Words& words) const override {
    ui::Node slots = ui::box("slots");
    for (int row = 0; row < rows_per_go; ++row) {
      const bool is_done = row < row_number_ || (row == row_number_ && !has_gap());
      slots.add(is_done ? ui::picture(sprite_of_good(product()), "slot") : ui::box("slot empty"));
    }
    return slots.attribute("role", "img").label(words("good." + product()));
  }

 private:
  Vec stage_size() const override { return {400, 620}; }

  int pick_below(int count, int which) const {
    return std::min(count - 1, static_cast<int>(variety(which) * real(count)));
  }
  const std::string& product() const { return rules_of(Station{craft_}).gives.begin()->first; }
  bool has_gap() const { return open_gap_ < length(row_); }
  bool is_showing() const { return seconds() < shown_until_; }
  bool is_refusing() const { return find_by(flights_, &Flight::is_right, false) != nullptr; }
  bool awaits_touch() const override { return has_gap() && !is_showing() && !is_refusing(); }
  int right_motif() const { return nth(row_, std::min(open_gap_, length(row_) - 1)).motif; }
  std::string sprite_of(int motif) const { return craft_ + "-motif-" + std::to_string(motif); }

  static Vec dish_of(int motif) {
    return {dish_spacing * (real(motif) - real(motif_count - 1) / 2), dish_y};
  }
  Vec on_band(int place) const {
    return {motif_spacing * (real(place) - real(length(row_) - 1) / 2), band_y};
  }

  /// The second row is always another pattern than the first.
  void begin_row() {
    const std::vector<std::string>& patterns = rules().patterns.at(puzzle_);
    const int known = std::min(length(patterns), first_patterns + setup().practice);
    // With these two, any motif may play any part.
    const int shift = pick_below(motif_count, 1 + row_number_);
    const int stride = 1 + pick_below(motif_count - 1, 1 + rows_per_go + row_number_);
    row_.clear();
    for (const char letter : nth(patterns, (pick_below(known, 0) + row_number_) % known)) {
      const bool is_gap = pattern_gaps.find(letter) != std::string_view::npos;
      const std::size_t motif = (is_gap ? pattern_gaps : pattern_motifs).find(letter);
      row_.push_back({(static_cast<int>(motif) * stride + shift) % motif_count, is_gap});
    }
    open_gap_ = -1;
    go_to_next_gap();
    show_if_to_be_remembered();
  }

  void go_to_next_gap() {
    do {
      ++open_gap_;
    } while (has_gap() && !nth(row_, open_gap_).is_gap);
  }

  void show_if_to_be_remembered() {
    shown_until_ = puzzle_ == Puzzle::remember ? seconds() + showing_seconds : 0;
  }

  void touch(const ui::Pointer& pointer) override {
    for (int motif = 0; motif < motif_count; ++motif) {
      if (pointer.phase == ui::Phase::down &&
          distance(pointer.at(), dish_of(motif)) <= dish_reach) {
        note_response();
        aim_.reset();
        try_motif(motif);
      }
    }
  }

  void press_key(const ui::Key& key) override {
    aim_ = std::clamp(aim_.value_or(0) + key.across(), 0, motif_count - 1);
    if (key.is_down && key.is_action_key()) {
      try_motif(*aim_);
    }
  }

  void try_motif(int motif) {
    if (!awaits_touch()) {
      return;
    }
    has_just_missed_ = motif != right_motif();
    flights_.push_back({motif, open_gap_, seconds(), !has_just_missed_});
    if (has_just_missed_) {
      count_miss();
      show_if_to_be_remembered();
    } else {
      has_placed_any_ = true;
      go_to_next_gap();
    }
  }

  void step(float /*elapsed*/) override {
    std::erase_if(flights_, [&](const Flight& flight) { return way_of(flight) == 1; });
    if (has_gap() || is_finished()) {
      return;
    }
    if (!flights_.empty()) {
      landed_at_ = seconds();
    } else if (row_number_ + 1 == rows_per_go) {
      finish(setup().action);
      sparkle(product_at);
    } else if (seconds() - landed_at_ > seconds_between_rows) {
      ++row_number_;
      begin_row();
    }
  }

  float way_of(const Flight& flight) const {
    return progress(seconds(), flight.began_at, flight.began_at + flight.seconds());
  }

  bool is_empty(int place) const {
    const bool is_arriving = any_in(
        flights_, [&](const Flight& flight) { return flight.is_right && flight.place == place; });
    return is_arriving || (place >= open_gap_ && nth(row_, place).is_gap && !is_showing());
  }

  void draw_scene(Canvas& canvas) const override {
    canvas.sprite(craft_ + "-backdrop");
    const float head_shake = is_refusing() ? 5 * wave(seconds(), 0.4F) : 0;
    canvas.sprite(own("kitchen"), {.at = crafter_at + cheer(), .turn = head_shake});
    canvas.sprite(craft_ + "-bench");
    draw_row(canvas);
    draw_dishes(canvas);
    for (const Flight& flight : flights_) {
      draw_flight(canvas, flight);
    }
    const float risen = ease(progress(seconds_since_finish(), 0, 0.6F));
    canvas.sprite(sprite_of_good(product()), {.at = product_at, .scale = 2.6F * risen});
  }

  /// The finished row hops from left to right.
  void draw_row(Canvas& canvas) const {
    constexpr float seconds_between_hops = 0.07F;
    if (puzzle_ == Puzzle::mirror) {
      constexpr float half_height = 46;
      canvas.dashed_line({0, band_y - half_height}, {0, band_y + half_height}, palette::wood.shade,
                         4);
    }
    for (int place = 0; place < length(row_); ++place) {
      if (place == open_gap_ && !is_showing()) {
        canvas.fill(ellipse(on_band(place), {25, 25}), palette::sun.base,
                    0.6F + 0.2F * wave(ambient_seconds(), 1.5F));
      }
      canvas.sprite(is_empty(place) ? "craft-gap" : sprite_of(nth(row_, place).motif),
                    {.at = on_band(place) + cheer(seconds_between_hops * real(place))});
    }
  }

  void draw_dishes(Canvas& canvas) const {
    constexpr Vec ring_radii{dish_reach - 6, dish_reach - 6};
    const bool is_hinted = needs_help() || (!has_placed_any_ && skill() < skill_without_hint);
    for (int motif = 0; motif < motif_count; ++motif) {
      if (awaits_touch() && is_hinted && motif == right_motif()) {
        canvas.fill(ellipse(dish_of(motif), ring_radii), palette::sun.base, 0.7F);
      }
      if (aim_ == motif) {
        canvas.stroke(arc(dish_of(motif), ring_radii.x, 0, full_turn), palette::night, 5);
      }
      canvas.sprite(sprite_of(motif), {.at = dish_of(motif), .scale = dish_scale});
    }
  }

  void draw_flight(Canvas& canvas, const Flight& flight) const {
    const float way = way_of(flight);
    const float out = flight.is_right ? ease(way) : std::min(1.0F, 1.5F * arch(way));
    const float wiggle = flight.is_right || out < 1 ? 0 : 16 * wave(seconds(), 0.3F);
    canvas.sprite(sprite_of(flight.motif),
                  {.at = mix(dish_of(flight.motif), on_band(flight.place), out),
                   .scale = mix(dish_scale, 1.0F, out),
                   .turn = wiggle});
  }

  Ghost ghost(float time) const override { return tapping(dish_of(right_motif()), time); }

  std::string craft_;
  Puzzle puzzle_;
  int row_number_ = 0;
  std::vector<RowPlace> row_;
  /// The place to fill next. Past the row's end, all are filled.
  int open_gap_ = 0;
  float shown_until_ = 0;
  bool has_placed_any_ = false;
  float landed_at_ = 0;
  std::vector<Flight> flights_;
  bool has_just_missed_ = false;
  std::optional<int> aim_;
};

}  // namespace

std::unique_ptr<MiniGame> make_pattern_game(MiniGameSetup setup) {
  return std::make_unique<PatternGame>(std::move(setup));
}

}  // namespace lw::village
