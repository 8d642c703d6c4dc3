// Fishing: cast, sit still through the nibbles, and tap when the float goes under.
#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr float surface_y = -40;
constexpr Rect water{{-70, -200}, {200, 220}};
constexpr Vec on_jetty{-110, -70};
constexpr Vec in_boat{-115, -45};
constexpr Vec grip_from_feet{38, -62};
constexpr Vec rod_tip{105, -105};
constexpr Vec bucket{-168, -70};
constexpr Vec float_top{0, -27};
constexpr float nearest_cast = 10;
constexpr float furthest_cast = 110;
constexpr float hook_depth = 110;

constexpr float flight_seconds = 0.8F;
constexpr float swim_up_seconds = 1.6F;
constexpr float nibble_seconds = 1.1F;
constexpr float beginner_bite_seconds = 2.2F;
constexpr float expert_bite_seconds = 1.2F;
constexpr float aftermath_seconds = 1.5F;
constexpr std::array fish_sprites{"fish-blue", "fish-gold", "fish-spotted"};

enum class Line { ready, flying, waiting, bitten, landing, too_early, too_late };

class FishGame final : public MiniGame {
 public:
  explicit FishGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)),
        catch_{.at = decode<CatchFish>(this->setup().action.arguments()).at},
        casts_(casts_in(this->setup().world)) {}

  std::string instruction(const ui::Words& words) const override {
    if (is_finished()) {
      return catch_.caught == 0 ? words("fish.none") : words.count("fish.done", catch_.caught);
    }
    static const std::map<Line, std::string> keys{
        {Line::ready, "fish.cast"},       {Line::flying, "fish.wait"},
        {Line::waiting, "fish.wait"},     {Line::bitten, "fish.now"},
        {Line::landing, "fish.got_one"},  {Line::too_early, "fish.too_early"},
        {Line::too_late, "fish.too_late"}};
    // An old hand has to watch the float.
    return words(line_ == Line::bitten && skill() > 0.5F ? "fish.wait" : keys.at(line_));
  }

  ui::Node status(const ui::Words& words) const override {
    ui::Node slots =
        ui::box("slots").attribute("role", "img").label(words.count("fish", catch_.caught));
    for (int cast = 0; cast < casts_; ++cast) {
      if (cast >= length(outcomes_)) {
        slots.add(ui::picture("icon-rod", "slot"));
      } else {
        slots.add(nth(outcomes_, cast) ? ui::picture("icon-fish", "slot pop")
                                       : ui::box("slot empty"));
      }
    }
    return slots;
  }

 private:
  Vec stage_size() const override { return {390, 640}; }
  bool has_boat() const { return casts_ > rules().fishing.casts; }
  float since() const { return seconds() - changed_at_; }
  bool awaits_touch() const override { return line_ == Line::ready || line_ == Line::bitten; }

  void change_to(Line line) {
    line_ = line;
    changed_at_ = seconds();
    begin_step();
  }

  void touch(const ui::Pointer& pointer) override {
    if (pointer.phase == ui::Phase::down && water.contains(pointer.at())) {
      tap(pointer.x);
    }
  }

  void press_key(const ui::Key& key) override {
    if (key.is_down && key.is_action_key()) {
      tap(mix(nearest_cast, furthest_cast, variety(cast_)));
    }
  }

  void tap(float x) {
    note_response();
    if (line_ == Line::ready) {
      cast_x_ = std::clamp(x, nearest_cast, furthest_cast);
      nibbles_ = 1 + rounded(variety(cast_ + casts_) * mix(1.4F, 3.4F, skill()));
      change_to(Line::flying);
    } else if (line_ == Line::bitten) {
      ++catch_.caught;
      end_cast(Line::landing);
    } else if (line_ == Line::waiting && since() > swim_up_seconds) {
      end_cast(Line::too_early);
    }
  }

  void end_cast(Line how) {
    outcomes_.push_back(how == Line::landing);
    if (how != Line::landing) {
      count_miss();
    }
    change_to(how);
  }

  void splash() {
    particles().add(
        {.sprite = "plant-drop", .from = {cast_x_, surface_y}, .count = 6, .spins = false});
  }

  void step(float /*elapsed*/) override {
    const bool is_spent =
        line_ == Line::landing || line_ == Line::too_early || line_ == Line::too_late;
    if (line_ == Line::flying && since() > flight_seconds) {
      change_to(Line::waiting);
    } else if (line_ == Line::waiting &&
               since() > swim_up_seconds + real(nibbles_) * nibble_seconds) {
      splash();
      change_to(Line::bitten);
    } else if (line_ == Line::bitten &&
               since() > mix(beginner_bite_seconds, expert_bite_seconds, skill())) {
      end_cast(Line::too_late);
    } else if (is_spent && since() > aftermath_seconds) {
      change_to(Line::ready);
      if (++cast_ == casts_) {
        finish(make_action(catch_));
      }
    }
  }

  /// From 0 to 1 and back with each nibble.
  float nibble() const {
    const float nibbling = since() - swim_up_seconds;
    return line_ == Line::waiting && nibbling > 0
               ? arch(progress(cycle(nibbling, nibble_seconds), 0, 0.45F))
               : 0;
  }

  Vec float_at(Vec tip) const {
    const Vec dangling = tip + Vec{0, 48};
    const Vec afloat{cast_x_, surface_y + 1.5F * wave(ambient_seconds(), 2.5F)};
    const auto thrown = [](Vec from, Vec to, float share) {
      return mix(from, to, share) - Vec{0, 60 * arch(share)};
    };
    switch (line_) {
      case Line::ready:
        return dangling;
      case Line::flying:
        return thrown(dangling, afloat, since() / flight_seconds);
      case Line::waiting:
        return afloat + Vec{0, 6 * nibble()};
      case Line::bitten:
        return afloat + Vec{5 * wave(since(), 0.3F), 48 * progress(since(), 0, 0.12F)};
      default:
        return thrown(afloat, dangling, ease(progress(since(), 0, flight_seconds)));
    }
  }

  void draw_scene(Canvas& canvas) const override {
    const Vec feet = has_boat() ? in_boat : on_jetty;
    canvas.sprite("fish-backdrop");
    draw_shoal(canvas);
    canvas.sprite(has_boat() ? "fish-boat" : "fish-jetty");
    for (int fish = 0; fish < catch_.caught - (line_ == Line::landing ? 1 : 0); ++fish) {
      canvas.sprite("icon-fish",
                    {.at = bucket + Vec{9 * real(fish) - 9, -42}, .scale = 0.7F, .turn = 70});
    }
    canvas.sprite("fish-bucket", {.at = bucket});

    const float bend = line_ == Line::bitten   ? 14
                       : line_ == Line::flying ? -25 * arch(since() / flight_seconds)
                                               : 0;
    const Pose rod{.at = feet + grip_from_feet + cheer(), .turn = bend};
    canvas.sprite("fish-rod", rod);
    canvas.sprite(own("fish"), {.at = feet + cheer()});
    if (has_boat()) {
      canvas.sprite("fish-boat-front");
    }
    draw_line(canvas, Transform{}.then(rod).apply(rod_tip));
  }

  void draw_shoal(Canvas& canvas) const {
    for (int fish = 0; fish < length(fish_sprites); ++fish) {
      const float phase = real(fish) / 3;
      const Vec at{320 * wave(ambient_seconds(), 37, phase), 190 + 30 * real(fish)};
      const bool heads_right = wave(ambient_seconds(), 37, phase + 0.25F) > 0;
      canvas.sprite(nth(fish_sprites, fish),
                    {.at = at, .scale = 0.55F, .flip = heads_right, .alpha = 0.6F});
    }
  }

  void draw_line(Canvas& canvas, Vec tip) const {
    const Vec bobber = float_at(tip);
    const bool is_in_water = line_ == Line::waiting || line_ == Line::bitten;
    const float sunk = line_ == Line::waiting ? progress(since(), 0, 0.6F) : is_in_water ? 1 : 0;
    const Vec hook = bobber + Vec{0, mix(24.0F, hook_depth, sunk)};
    canvas.stroke({tip, bobber + float_top, hook}, palette::plaster.light, 2);
    if (is_in_water) {
      const float spread =
          line_ == Line::bitten ? 1 + cycle(since(), 0.5F) : 0.5F + 0.4F * nibble();
      canvas.sprite("fish-ring", {.at = {cast_x_, surface_y}, .scale = spread});
    }
    canvas.sprite("fish-hook", {.at = hook});
    canvas.sprite("fish-float", {.at = bobber});
    draw_fish(canvas, Vec{cast_x_, surface_y + hook_depth + 17}, hook + Vec{0, 17});
  }

  void draw_fish(Canvas& canvas, Vec bait_at_rest, Vec bait) const {
    constexpr Vec offstage{260, 70};
    // The water gets murkier as the player gets better.
    Pose pose{.at = bait, .alpha = mix(1.0F, 0.3F, skill())};
    if (line_ == Line::waiting) {
      const float approach = 1 - ease(progress(since(), 0, swim_up_seconds));
      pose.at = bait_at_rest + offstage * approach + Vec{22 * (1 - nibble()), 0};
    } else if (line_ == Line::landing) {
      const float share = ease(progress(since(), 0, aftermath_seconds));
      pose = {.at = mix(bait_at_rest, bucket - Vec{0, 50}, share) - Vec{0, 210 * arch(share)},
              .scale = mix(1.2F, 0.6F, share),
              .turn = 30 * wave(since(), 0.3F)};
    } else if (line_ == Line::too_early || line_ == Line::too_late) {
      pose = {.at = bait_at_rest + offstage * since(),
              .flip = true,
              .alpha = 1 - since() / aftermath_seconds};
    } else if (line_ != Line::bitten) {
      return;
    }
    canvas.sprite(nth(fish_sprites, (cast_ + setup().practice) % length(fish_sprites)), pose);
  }

  Ghost ghost(float time) const override {
    return tapping({line_ == Line::ready ? furthest_cast : cast_x_ + 45, surface_y + 45}, time);
  }

  CatchFish catch_;
  int casts_;
  int cast_ = 0;
  std::vector<bool> outcomes_;
  Line line_ = Line::ready;
  float changed_at_ = 0;
  float cast_x_ = nearest_cast;
  int nibbles_ = 0;
};

}  // namespace

std::unique_ptr<MiniGame> make_fish_game(MiniGameSetup setup) {
  return std::make_unique<FishGame>(std::move(setup));
}

}  // namespace lw::village
