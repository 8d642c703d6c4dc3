// How the engine judges what a player did in a mini-game. The games show these same figures, so
// that they cannot promise anything else. Each is defined beside its action.
#pragma once

#include "village/actions.hpp"
#include "village/content.hpp"

namespace lw::village {

/// The lengths into which rising marks divide a ruler, from left to right.
std::vector<int> lengths_between(const std::vector<int>& marks, int ruler_length);
bool are_rising_inside(const std::vector<int>& marks, int ruler_length);

int wood_for(int hits);

/// The pieces that cuts make of a log.
std::vector<int> pieces_of(const std::vector<int>& cuts);
/// For each piece, whether it fills a part of the order that no piece before it has filled.
std::vector<bool> fitting_pieces(const std::vector<int>& pieces, std::vector<int> ordered);
int planks_for(const SawWood& sawing);

enum class SpanFate { holds, sags, breaks };
SpanFate fate_of_span(int length);
/// That of its longest span.
SpanFate fate_of_bridge(const std::vector<int>& piers);
/// The fewest piers with which every span holds.
std::vector<int> sturdy_piers(const Crossing& crossing);

int casts_in(const World& world);

bool is_half_done(const Project& project, Role role);

/// The fewest scoops that make an amount, largest first.
std::vector<int> scoops_for(int amount);

}  // namespace lw::village
