#include "client/island/scene/scenery.hpp"

#include "client/draw/motion.hpp"
#include "island/content.hpp"

namespace lw::island {
namespace {

using namespace draw;

Pose pose_of(const Prop& prop, const World& world, float seconds) {
  constexpr float sway_seconds = 4;
  constexpr float bob_units = 4;
  constexpr Vec flight{26, 12};
  const float phase = scatter(0, prop.x, prop.y);
  const bool is_windy = world.weather == Weather::windy || world.weather == Weather::stormy;
  const float swing = wave(seconds, is_windy ? sway_seconds / 2 : sway_seconds, phase);
  Pose pose{.at = point_of(prop), .scale = real(prop.percent) / 100, .flip = prop.is_mirrored};
  if (prop.motion == Motion::sway) {
    pose.turn = is_windy ? 2 * swing : swing;
  } else if (prop.motion == Motion::bob) {
    pose.at.y += bob_units * swing;
  } else if (prop.motion == Motion::flutter) {
    pose.at = pose.at + Vec{flight.x * wave(seconds, 2 * sway_seconds, phase), flight.y * swing};
  }
  return pose;
}

/// Puts cutouts on one plot, each in front of the last.
struct PlotDresser {
  Cutouts& all;
  Vec foot;
  std::string group;

  Cutout& add(std::string sprite, Pose pose = {}) {
    pose.at = pose.at + foot;
    return all.emplace_back(Cutout{std::move(sprite), pose, foot.y, group});
  }
};

void add_flames(PlotDresser& plot, const Building& hearth, float seconds) {
  constexpr Vec base{0, -14};
  constexpr float flicker_seconds = 1.3F;
  constexpr float flicker = 0.07F;
  constexpr float lean_degrees = 5;
  // A furnace shows its fire only through its mouth.
  const float size = hearth.hearth->is_rainproof ? 0.55F : 0.85F;
  float phase = 0;
  for (const char* sprite : {"island-flame", "island-flame-core"}) {
    const Pose pose{.at = base,
                    .scale = size * (1 + flicker * wave(seconds, flicker_seconds, phase)),
                    .turn = lean_degrees * wave(seconds, 2 * flicker_seconds, phase)};
    plot.add(sprite, pose).shine = 1;
    phase += 0.3F;
  }
}

void add_crops(PlotDresser& plot, const Site& site) {
  constexpr float bed_width = 60;
  Vec bed{-bed_width, -22};
  for (const Crop& crop : rules().work.crops) {
    if (site.crops.contains(crop.id)) {
      plot.add("island-crop-" + (site.crops.at(crop.id) == 0 ? crop.id : "sprout"), {.at = bed});
    }
    bed.x += bed_width;
  }
}

void add_building(PlotDresser& plot, const Site& site, const Standing& standing, float seconds) {
  constexpr float askew_degrees = 4;
  const Building& building = *find_building(standing.building);
  const bool is_askew = standing.is_damaged && building.plot != Plot::fence;
  plot.add("island-building-" + building.id, {.turn = is_askew ? askew_degrees : 0});
  if (building.hearth && site.is_burning) {
    add_flames(plot, building, seconds);
  } else if (building.plot == Plot::garden) {
    add_crops(plot, site);
  }
  if (standing.is_damaged) {
    plot.add("island-debris");
  } else if (building.id == "hut" || building.id == "house") {
    plot.add("island-lit-" + building.id).shine = 1;
  }
}

/// The building shows faintly from the first step, and more with each.
void add_construction(PlotDresser& plot, const Site& site, const Construction& construction) {
  constexpr float faintest = 0.25F;
  constexpr float clearest = 0.8F;
  constexpr float small_site = 0.6F;
  const Building& building = *find_building(construction.building);
  const float done = real(construction.steps_done) / real(building.steps);
  plot.add("island-building-" + building.id, {.alpha = mix(faintest, clearest, done)});
  if (building.has_roof) {
    plot.add("island-site-frame");
  }
  const bool is_large = building.has_roof && !site.built.contains(building.plot);
  plot.add("island-site", {.scale = is_large ? 1 : small_site});
}

void add_site(Cutouts& all, const Setting& setting, const Site& site, float seconds) {
  for (const auto& [plot, mark] : setting.plots) {
    PlotDresser dresser{all, point_of(mark), name_of(plot)};
    if (site.built.contains(plot)) {
      add_building(dresser, site, site.built.at(plot), seconds);
    }
    if (site.unfinished.contains(plot)) {
      add_construction(dresser, site, site.unfinished.at(plot));
    }
  }
  if (!site.piles.at(Spot::ground).empty()) {
    PlotDresser{all, point_of(setting.pile), name_of(Spot::ground)}.add("island-pile");
  }
  if (!site.piles.at(Spot::remains).empty()) {
    PlotDresser{all, point_of(setting.remains), name_of(Spot::remains)}.add("island-remains");
  }
}

}  // namespace

Cutouts scenery_of(const World& world, const std::string& setting, float seconds) {
  Cutouts all;
  for (const Prop& prop : setting_of(setting).props) {
    const bool is_spent = prop.stock && world.stocks.at(*prop.stock).left == 0;
    const std::string& sprite = is_spent ? prop.spent : prop.sprite;
    if (!sprite.empty() && (prop.object.empty() || is_standing(world, prop.object))) {
      all.push_back({sprite, pose_of(prop, world, seconds), real(prop.y), prop.object});
    }
  }
  if (setting != on_the_way) {
    add_site(all, setting_of(setting), world.sites.at(setting), seconds);
  }
  return all;
}

}  // namespace lw::island
