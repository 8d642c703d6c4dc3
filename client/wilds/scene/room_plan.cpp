#include "client/wilds/scene/room_plan.hpp"

#include <array>
#include <numeric>

#include "client/draw/motion.hpp"
#include "client/wilds/looks.hpp"
#include "wilds/lore.hpp"

namespace lw::wilds {
namespace {

using draw::Vec;

/// A room with few features uses the first ones, which are far apart.
constexpr std::array open_spots{Vec{-225, -235}, Vec{215, -140}, Vec{-40, -195}, Vec{290, -255},
                                Vec{-300, -70},  Vec{305, -45},  Vec{85, -180},  Vec{-150, -130}};
constexpr std::array cover_spots{Vec{-290, -190}, Vec{-130, -245}, Vec{20, -200}};

/// From 0 to 1. It follows from what is in the room, which so looks the same after a visit to a
/// site.
float room_chance(const World& world, int question) {
  constexpr std::uint32_t spread = 31;
  std::uint32_t seed = world.seed;
  for (const Exit& exit : world.room().exits) {
    for (const char letter : exit.way + exit.promise.value_or("")) {
      seed = seed * spread + static_cast<unsigned char>(letter);
    }
  }
  return draw::scatter(seed, length(world.room().features), question);
}

/// From 1 to `count`.
std::string variant(const World& world, int count) {
  return std::to_string(
      std::min(count, 1 + static_cast<int>(room_chance(world, -2) * draw::real(count))));
}

float drawn_height(const Feature& feature) {
  constexpr float loot_height = 90;
  return feature.specimen ? scale_of(*feature.specimen) * height_of(*feature.specimen)
                          : loot_height;
}

std::string cave_backdrop(const World& world) {
  constexpr int first_deep_level = 2;
  const auto is_fixture = [](const Feature& feature) { return feature.specimen.has_value(); };
  if (!any_in(world.room().features, is_fixture)) {
    return "vault";
  }
  return world.visit->level >= first_deep_level ? "cave-deep" : "cave-" + variant(world, 2);
}

std::string setting_of(const World& world) {
  constexpr int spots_in_a_biome = 3;
  if (!world.visit) {
    return biome_of(world, world.area).id + "-" + variant(world, spots_in_a_biome);
  }
  if (world.is_in(Landmark::cave)) {
    return cave_backdrop(world);
  }
  return world.is_in(Landmark::mansion) ? "mansion-" + variant(world, 2)
                                        : name_of(world.visit->site.kind);
}

}  // namespace

std::string room_key(const World& world) {
  const std::string site = world.visit ? "-" + std::to_string(world.visit->site.id) : "";
  return std::to_string(world.rooms_entered) + site;
}

std::string backdrop_of(const World& world) {
  return "wilds-backdrop-" + setting_of(world);
}

bool is_mirrored(const World& world) {
  const bool has_sides = world.is_in(Landmark::lake) || world.is_in(Landmark::nest);
  return !has_sides && room_chance(world, -1) * 2 < 1;
}

std::vector<Placement> placements_in(const World& world) {
  constexpr float jitter = 24;
  const std::vector<Feature>& features = world.room().features;
  std::vector<Vec> spots;
  for (int index = 0; index < length(features); ++index) {
    const Vec spot = world.is_in(Landmark::nest) ? nth(cover_spots, index % length(cover_spots))
                                                 : nth(open_spots, index % length(open_spots));
    const float x = spot.x + jitter * (room_chance(world, index) - 0.5F);
    spots.push_back({is_mirrored(world) ? -x : x, spot.y});
  }
  // The tallest stand at the back, where they hide nothing.
  std::stable_sort(spots.begin(), spots.end(), [](Vec one, Vec other) { return one.y < other.y; });
  std::vector<int> tallest_first(features.size());
  std::iota(tallest_first.begin(), tallest_first.end(), 0);
  std::stable_sort(tallest_first.begin(), tallest_first.end(), [&](int one, int other) {
    return drawn_height(nth(features, one)) > drawn_height(nth(features, other));
  });
  std::vector<Placement> placements(features.size());
  for (int rank = 0; rank < length(features); ++rank) {
    const int at = nth(tallest_first, rank);
    nth(placements, at) = {nth(spots, rank), drawn_height(nth(features, at))};
  }
  return placements;
}

Placement placement_of(const World& world, int at) {
  const std::vector<Placement> placements = placements_in(world);
  return nth(placements, at);
}

Vec stand_of(const World& world, Role role) {
  const bool is_builder = role == Role::builder;
  if (world.is_in(Landmark::lake) || world.is_in(Landmark::nest)) {
    return is_builder ? Vec{-215, -45} : Vec{-95, -62};
  }
  return is_builder ? Vec{-105, -30} : Vec{105, -28};
}

}  // namespace lw::wilds
