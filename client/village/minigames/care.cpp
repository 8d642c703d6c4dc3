// Caring: read the sheep's bubble, pick the thing that she wants, and use it.
#include <utility>

#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/minigames/minigame.hpp"
#include "client/village/sprites.hpp"
#include "core/action_table.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Vec neck{-50, 10};
constexpr Vec face{-86, -12};
constexpr Vec mouth{-100, 30};
constexpr Vec bubble{30, -165};
constexpr Vec trough{-120, 215};
constexpr Vec trough_opening{-120, 171};
constexpr Vec above_trough{-100, 110};
constexpr Vec tool_rest{110, 215};
constexpr Rect sheep_reach{{-195, -130}, {195, 265}};
constexpr std::array<Vec, 10> tufts{{{-15, 80},
                                     {35, 90},
                                     {85, 86},
                                     {122, 55},
                                     {70, 45},
                                     {20, 42},
                                     {-25, 32},
                                     {108, 12},
                                     {62, -4},
                                     {15, -2}}};

constexpr float beginner_reach = 50;
constexpr float expert_reach = 22;
constexpr float holding_seconds = 3;
constexpr float stroking_travel = 700;
constexpr float snip_seconds = 0.3F;
constexpr float head_shake_seconds = 1.2F;
constexpr float step_per_key = 35;

class CareGame final : public MiniGame {
 public:
  explicit CareGame(MiniGameSetup setup)
      : MiniGame(std::move(setup)),
        care_(decode<CareForSheep>(this->setup().action.arguments())),
        effort_(mix(0.85F, 1.2F, variety(0))) {
    if (care_.care == Care::shears) {
      fleece_.assign(tufts.begin(), tufts.end());
    }
  }

  std::string instruction(const ui::Words& words) const override {
    const ui::Words::Values name{{"name", words("name." + care_.id)}};
    if (is_finished()) {
      return words("care.done." + name_of(care_.care), name);
    }
    if (has_tool_) {
      return words("care.use." + name_of(care_.care), name);
    }
    return words(refused_at_ ? "care.not_that" : "care.choose", name);
  }

  ui::Node status(const ui::Words& words) const override {
    if (!has_tool_) {
      return {};
    }
    return ui::box("slots", {ui::picture(sprite_of(care_.care), "slot"),
                             ui::progress_bar(rounded(100 * done_), words("care.progress")),
                             ui::picture("icon-heart", "slot")});
  }

  std::vector<Button> buttons() const override {
    std::vector<Button> tools;
    for (const Care care : has_tool_ ? std::vector<Care>{} : all_values<Care>()) {
      const bool is_hinted = care == care_.care && (needs_help() || setup().practice == 0);
      tools.push_back({sprite_of(care), "care." + name_of(care),
                       is_hinted ? Button::Look::hinted_choice : Button::Look::choice});
    }
    return tools;
  }

  void press_button(const std::string& word_key) override {
    if (word_key == "care." + name_of(care_.care)) {
      has_tool_ = true;
      refused_at_.reset();
      begin_step();
    } else if (!has_tool_) {
      refused_at_ = seconds();
      count_miss();
    }
  }

 private:
  Vec stage_size() const override { return {390, 620}; }

  bool is_near(Vec spot) const {
    return distance(tool_, spot) <= finger_slack() + mix(beginner_reach, expert_reach, skill());
  }

  Vec target() const {
    if (care_.care == Care::shears) {
      return fleece_.empty() ? tufts.front() : fleece_.back();
    }
    return care_.care == Care::hay ? mouth : care_.care == Care::water ? above_trough : face;
  }

  bool is_in_use() const {
    return has_tool_ && !is_finished() && (is_held() || uses_keys_) && is_near(target());
  }

  void touch(const ui::Pointer& pointer) override {
    if (has_tool_ && follow_finger(pointer, sheep_reach.contains(pointer.at()))) {
      uses_keys_ = false;
      move_tool(pointer.at(), pointer.phase == ui::Phase::move);
    }
  }

  void press_key(const ui::Key& key) override {
    if (has_tool_) {
      uses_keys_ = true;
      const Vec moved = tool_ + Vec{real(key.across()), real(key.down())} * step_per_key;
      move_tool(sheep_reach.contains(moved) ? moved : tool_, true);
    }
  }

  void move_tool(Vec to, bool is_stroke) {
    const float travel = distance(std::exchange(tool_, to), to);
    if (care_.care == Care::pat && is_stroke && is_near(face)) {
      advance_by(std::min(travel, step_per_key) / (stroking_travel * effort_), "icon-heart");
    }
  }

  void step(float elapsed) override {
    if (care_.care == Care::shears) {
      snip();
    } else if (care_.care != Care::pat && is_in_use()) {
      advance_by(elapsed / (holding_seconds * effort_),
                 care_.care == Care::hay ? "care-straw" : "plant-drop");
    }
  }

  void snip() {
    const auto tuft =
        std::find_if(fleece_.rbegin(), fleece_.rend(), [&](Vec at) { return is_near(at); });
    if (tuft == fleece_.rend() || !(is_held() || uses_keys_) ||
        seconds() - snipped_at_ < snip_seconds) {
      return;
    }
    particles().add(
        {.sprite = "care-tuft", .from = *tuft, .speed = 240, .seconds = 1.1F, .scale = 0.7F});
    fleece_.erase(std::next(tuft).base());
    snipped_at_ = seconds();
    advance_by(fleece_.empty() ? 1 : 1 / real(length(tufts)), "");
  }

  void advance_by(float share, const std::string& speck) {
    constexpr float specks = 12;
    const float before = std::exchange(done_, std::min(1.0F, done_ + share));
    if (!speck.empty() && rounded(before * specks) != rounded(done_ * specks)) {
      const bool floats = care_.care == Care::pat;
      particles().add({.sprite = speck,
                       .from = target(),
                       .speed = 90,
                       .gravity = floats ? -60.0F : 600.0F,
                       .scale = floats ? 0.5F : 1.2F,
                       .spins = !floats});
    }
    if (done_ == 1 && !is_finished()) {
      finish(make_action(care_));
      sparkle(bubble);
    }
  }

  void draw_scene(Canvas& canvas) const override {
    canvas.sprite("care-backdrop");
    draw_sheep(canvas);
    if (care_.care == Care::water) {
      canvas.sprite("care-trough", {.at = trough});
      canvas.fill(ellipse(trough_opening, Vec{46, 9} * std::sqrt(done_)), palette::water.base);
    }
    const std::string thought = care_.care == Care::shears ? "icon-wool" : "icon-heart";
    const Vec drift = bubble + Vec{0, 3 * wave(ambient_seconds(), 3)};
    canvas.sprite("care-bubble", {.at = drift});
    canvas.sprite(is_finished() ? thought : sprite_of(care_.care), {.at = drift, .scale = 1.5F});
    if (has_tool_ && !is_finished()) {
      draw_tool(canvas);
    }
  }

  void draw_sheep(Canvas& canvas) const {
    const Canvas::Scope hopping(canvas, Pose{.at = cheer()});
    canvas.sprite("care-body");
    if (care_.care != Care::shears) {
      canvas.sprite("care-coat");
    }
    for (const Vec tuft : fleece_) {
      canvas.sprite("care-tuft", {.at = tuft});
    }
    const float shake =
        refused_at_ ? progress(seconds(), *refused_at_, *refused_at_ + head_shake_seconds) : 1;
    const bool is_munching = care_.care == Care::hay && is_in_use();
    std::string head = is_finished() || is_in_use() ? "care-head-happy" : "care-head";
    if (shake < 1) {
      head = "care-head-no";
    } else if (is_munching && wave(seconds(), 0.5F) > 0) {
      head = "care-head-munching";
    }
    const float turn = 12 * (1 - shake) * wave(shake, 0.3F) + 1.5F * wave(ambient_seconds(), 4);
    canvas.sprite(head, {.at = neck, .turn = turn});
    canvas.sprite("care-mark-" + care_.id, {.at = neck, .turn = turn});
  }

  void draw_tool(Canvas& canvas) const {
    const bool is_snipping = seconds() - snipped_at_ < snip_seconds / 2;
    const std::map<Care, std::string> sprites{
        {Care::hay, "care-hay"},
        {Care::water, "care-bucket"},
        {Care::shears, is_snipping ? "care-shears-closed" : "care-shears"},
        {Care::pat, "care-hand"}};
    const bool is_pouring = care_.care == Care::water && is_in_use();
    if (is_pouring) {
      canvas.stroke({tool_ + Vec{-28, -4}, trough_opening}, palette::water.base, 9);
    }
    canvas.sprite(sprites.at(care_.care),
                  {.at = tool_,
                   .scale = care_.care == Care::hay ? mix(1.0F, 0.5F, done_) : 1,
                   .turn = is_pouring ? -65.0F : 0});
  }

  Ghost ghost(float time) const override {
    if (!has_tool_) {
      return {mix(bubble + Vec{20, 40}, Vec{0, stage_size().y / 2 - 50},
                  ease(progress(cycle(time, 3), 0.3F, 0.8F))),
              false};
    }
    const float share = cycle(time, 3);
    const bool rubs = care_.care == Care::pat || care_.care == Care::shears;
    const Vec rub{rubs ? 35 * progress(share, 0.4F, 0.5F) * wave(time, 0.7F) : 0, 0};
    return {mix(tool_, target(), ease(progress(share, 0.1F, 0.45F))) + rub};
  }

  CareForSheep care_;
  /// Makes one go a little longer than another.
  float effort_;
  bool has_tool_ = false;
  std::optional<float> refused_at_;
  Vec tool_ = tool_rest;
  bool uses_keys_ = false;
  std::vector<Vec> fleece_;
  float snipped_at_ = -snip_seconds;
  float done_ = 0;
};

}  // namespace

std::unique_ptr<MiniGame> make_care_game(MiniGameSetup setup) {
  return std::make_unique<CareGame>(std::move(setup));
}

}  // namespace lw::village
