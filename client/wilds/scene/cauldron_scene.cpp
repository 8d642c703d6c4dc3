#include "client/wilds/scene/cauldron_scene.hpp"

#include "client/draw/motion.hpp"
#include "client/wilds/looks.hpp"

namespace lw::wilds {
namespace {

using draw::Vec;

constexpr Vec surface{0, -300};
constexpr Vec surface_radii{170, 78};
constexpr float show_seconds = 1.8F;

/// On the liquid. A reach of 1 is its rim.
Vec on_surface(float degrees, float reach) {
  const Vec round = Vec::at_bearing(degrees, reach);
  return surface + Vec{round.x * surface_radii.x, round.y * surface_radii.y};
}

bool can_be_brewed(const std::vector<std::string>& mixture) {
  return length(mixture) >= 2;
}

void draw_stirred_share(draw::Canvas& canvas, float share) {
  constexpr float step_degrees = 6;
  constexpr float on_rim = 1.14F;
  draw::Outline line;
  for (int step = 0; draw::real(step) * step_degrees <= share * draw::full_turn; ++step) {
    line.push_back(on_surface(draw::real(step) * step_degrees, on_rim));
  }
  if (length(line) > 1) {
    canvas.stroke(line, draw::palette::sun.base, 16);
  }
}

}  // namespace

bool CauldronScene::stir(ui::Phase phase, Vec point, const std::vector<std::string>& mixture) {
  constexpr float units_to_brew = 1300;
  constexpr float degrees_per_unit = 0.45F;
  const Vec off = point - surface;
  if (phase == ui::Phase::move && spoon_) {
    const float moved = distance(*spoon_, off);
    swirl_degrees_ += moved * degrees_per_unit;
    stirred_ += can_be_brewed(mixture) ? moved / units_to_brew : 0;
  }
  const bool is_held = phase == ui::Phase::down || (phase == ui::Phase::move && spoon_);
  spoon_ = is_held ? std::optional(off) : std::nullopt;
  if (stirred_ < 1) {
    return false;
  }
  stirred_ = 0;
  spoon_.reset();
  return true;
}

void CauldronScene::advance(const ui::Frame& frame, const std::vector<std::string>& mixture) {
  seconds_ = frame.ambient_seconds;
  show_seconds_left_ -= frame.seconds;
  stirred_ = can_be_brewed(mixture) ? stirred_ : 0;
}

void CauldronScene::show(const Goods& potions) {
  result_ = potions;
  show_seconds_left_ = show_seconds;
}

std::string CauldronScene::brew_sprite(const std::vector<std::string>& mixture) const {
  if (is_showing()) {
    return result_.empty() ? "wilds-brew-murky" : "wilds-brew-golden";
  }
  return mixture.empty() ? "wilds-brew-water"
                         : "wilds-brew-" + name_of(as<Ingredient>(mixture.back())->specimen.colour);
}

void CauldronScene::draw_result(draw::Canvas& canvas) const {
  constexpr float potion_width = 140;
  constexpr int sparkles = 8;
  const float shown = 1 - show_seconds_left_ / show_seconds;
  const float risen = draw::ease(draw::progress(shown, 0, 0.4F));
  if (result_.empty()) {
    canvas.sprite(
        "wilds-smoke",
        {.at = surface + Vec{0, -110 * shown}, .scale = 1 + 2 * shown, .alpha = draw::arch(shown)});
    return;
  }
  const Vec middle = surface + Vec{0, -60 * risen};
  for (int sparkle = 0; sparkle < sparkles; ++sparkle) {
    const Vec off = Vec::at_bearing(draw::full_turn * draw::real(sparkle) / sparkles, 190 * shown);
    canvas.sprite("wilds-sparkle", {.at = middle + off, .scale = 2, .alpha = draw::arch(shown)});
  }
  float x = -potion_width * draw::real(length(result_) - 1) / 2;
  for (const auto& [potion, count] : result_) {
    canvas.sprite(sprite_of_item(potion), {.at = middle + Vec{x, 0}, .scale = 0.5F + 3 * risen});
    x += potion_width;
  }
}

void CauldronScene::draw(draw::Canvas& canvas, const std::vector<std::string>& mixture) const {
  constexpr float drift_degrees_per_second = 12;
  constexpr float floating_height = 62;
  constexpr int bubbles = 5;
  constexpr float spoon_reach = 0.7F;
  draw_hearth(canvas, seconds_);
  canvas.sprite("wilds-cauldron", {surface});
  canvas.sprite(brew_sprite(mixture), {surface});
  draw_stirred_share(canvas, stirred_);
  for (int bubble = 0; bubble < bubbles; ++bubble) {
    const float grown = draw::cycle(seconds_, 2, draw::scatter(0, bubble, 0));
    canvas.sprite("wilds-bubble",
                  {.at = on_surface(draw::full_turn * draw::real(bubble) / bubbles, 0.75F),
                   .scale = 0.3F + grown,
                   .alpha = draw::arch(grown)});
  }
  float degrees = swirl_degrees_ + drift_degrees_per_second * seconds_ + 90;
  for (const std::string& item : mixture) {
    const Specimen specimen = as<Ingredient>(item)->specimen;
    // They melt away as they are stirred.
    const float scale = floating_height / height_of(specimen) * (1.3F - stirred_ / 2);
    canvas.sprite(sprite_of(specimen),
                  {.at = on_surface(degrees, 0.55F) + Vec{0, 22}, .scale = std::min(scale, 1.0F)});
    degrees += draw::full_turn / draw::real(length(mixture));
  }
  draw_wisps(canvas, "wilds-steam", surface + Vec{0, -50}, 0.5F, seconds_);

  const Vec finger = spoon_.value_or(Vec{surface_radii.x, -surface_radii.y / 2});
  const Vec round{finger.x / surface_radii.x, finger.y / surface_radii.y};
  const Vec dipped = on_surface(round.bearing(), std::min(round.length(), spoon_reach));
  canvas.sprite("wilds-spoon", {.at = dipped, .scale = 0.8F, .turn = 22});
  if (is_showing()) {
    draw_result(canvas);
  } else if (can_be_brewed(mixture) && stirred_ == 0) {
    canvas.sprite("ghost-hand", {.at = on_surface(seconds_ * 170, spoon_reach), .scale = 1.4F});
  }
}

}  // namespace lw::wilds
