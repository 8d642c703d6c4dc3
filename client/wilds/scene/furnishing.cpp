#include "client/wilds/scene/furnishing.hpp"

#include "client/draw/motion.hpp"
#include "client/wilds/looks.hpp"
#include "client/wilds/scene/room_plan.hpp"

namespace lw::wilds {
namespace {

using draw::Pose;
using draw::Vec;
using draw::wave;

void add_specimen(Cutouts& all, const Specimen& specimen, Vec foot, float seconds) {
  constexpr float sway_seconds = 4;
  constexpr float flutter_seconds = 1.7F;
  constexpr float flutter = 7;
  constexpr float breath = 0.015F;
  const float phase = draw::scatter(0, draw::rounded(foot.x), draw::rounded(foot.y));
  const Family family = kind_of(specimen).family;
  Pose pose{.at = foot, .scale = scale_of(specimen)};
  if (family == Family::tree || family == Family::plant) {
    pose.turn = wave(seconds, sway_seconds, phase);
  } else if (family == Family::insect || family == Family::animal) {
    const bool flies = specimen.kind == "moth" || specimen.kind == "bat";
    pose.flip = foot.x < 0;
    pose.at.y += flies ? flutter * wave(seconds, flutter_seconds, phase) : 0;
    pose.scale *= 1 + breath * wave(seconds, flutter_seconds, phase);
  }
  all.push_back({sprite_of(specimen), pose, foot.y});
}

/// An item's picture, or for a specimen the whole thing, at about the same size.
void add_goods(Cutouts& all, const Goods& goods, Pose pose, float depth) {
  constexpr float specimen_as_item = 0.3F;
  constexpr float item_radius = 20;
  if (goods.empty()) {
    return;
  }
  const std::string& item = goods.begin()->first;
  if (as<Raw>(item) || as<Ingredient>(item)) {
    pose.at.y += item_radius * pose.scale;
    pose.scale *= specimen_as_item;
  }
  all.push_back({sprite_of_item(item), pose, depth});
}

void add_loot(Cutouts& all, const World& world, const Feature& feature, Vec foot) {
  constexpr Pose in_window{.at = {0, -72}, .scale = 1.15F};
  constexpr Pose on_table{.at = {0, -86}, .scale = 1.4F};
  constexpr Pose on_ground{.at = {0, -30}, .scale = 1.5F};
  if (feature.is_chest) {
    all.push_back({feature.is_gone ? "wilds-chest-open" : "wilds-chest", {foot}, foot.y});
    return;
  }
  Pose shown = on_ground;
  if (feature.lock || world.is_in(Landmark::mansion)) {
    all.push_back(
        {feature.lock ? "wilds-lockbox-" + name_of(*feature.lock) : "wilds-table", {foot}, foot.y});
    shown = feature.lock ? in_window : on_table;
  }
  shown.at = shown.at + foot;
  add_goods(all, feature.is_gone ? Goods{} : feature.goods, shown, foot.y);
}

void add_campfire(Cutouts& all, float seconds) {
  constexpr Vec base{0, -10};
  constexpr float size = 0.7F;
  constexpr float flicker_seconds = 1.3F;
  constexpr float flicker = 0.07F;
  constexpr float lean_degrees = 5;
  all.push_back({"wilds-campfire", {campfire_foot}, campfire_foot.y});
  float phase = 0;
  for (const char* sprite : {"wilds-flame", "wilds-flame-core"}) {
    const Pose pose{.at = campfire_foot + base,
                    .scale = size * (1 + flicker * wave(seconds, flicker_seconds, phase)),
                    .turn = lean_degrees * wave(seconds, 2 * flicker_seconds, phase)};
    all.push_back({sprite, pose, campfire_foot.y});
    phase += 0.3F;
  }
  all.push_back({"wilds-small-cauldron", {campfire_foot}, campfire_foot.y});
}

void add_ripples(Cutouts& all, float seconds) {
  constexpr float ripple_seconds = 5;
  float phase = 0;
  for (const Vec at : {Vec{110, -270}, Vec{300, -200}, Vec{230, -95}}) {
    const float spread = draw::cycle(seconds, ripple_seconds, phase += 0.37F);
    all.push_back({"wilds-ripple",
                   {.at = at, .scale = 0.5F + spread / 2, .alpha = draw::arch(spread)},
                   at.y});
  }
}

void add_way_out(Cutouts& all, const World& world) {
  constexpr float far_away = 0.8F;
  const Vec foot{is_mirrored(world) ? -way_out_foot.x : way_out_foot.x, way_out_foot.y};
  std::string sprite = world.visit ? "" : "wilds-signpost";
  for (const Exit& exit : world.room().exits) {
    if (exit.door || exit.is_hole) {
      sprite = exit.door ? "wilds-door-" + name_of(*exit.door) : "wilds-hole";
    }
  }
  if (!sprite.empty()) {
    all.push_back({sprite, {.at = foot, .scale = far_away}, foot.y});
  }
}

}  // namespace

void add_features(Cutouts& all, const World& world, float seconds) {
  const std::vector<Placement> placements = placements_in(world);
  for (int at = 0; at < length(placements); ++at) {
    const Feature& feature = nth(world.room().features, at);
    if (!feature.specimen) {
      add_loot(all, world, feature, nth(placements, at).foot);
    } else if (!feature.is_gone) {
      add_specimen(all, *feature.specimen, nth(placements, at).foot, seconds);
    }
  }
}

void add_props(Cutouts& all, const World& world, float seconds) {
  constexpr Vec lair{235, -215};
  add_way_out(all, world);
  if (world.room().has_fire) {
    add_campfire(all, seconds);
  } else if (world.is_in(Landmark::lake)) {
    add_ripples(all, seconds);
  } else if (world.is_in(Landmark::nest)) {
    all.push_back({"wilds-nest", {lair}, lair.y});
  }
}

}  // namespace lw::wilds
