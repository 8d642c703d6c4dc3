#pragma once

#include "village/world.hpp"

namespace lw::village {

std::vector<const Villager*> residents_of(const World& world, const Building& house);
int beds_in(const Building& house);
bool is_lived_in(const World& world, const Building& house);
bool has_piece(const Building& house, const std::string& piece);

bool has_free_bed(const World& world);
/// Whether people live in it, and its fire has gone out.
bool is_cold(const World& world, const Building& house);

/// The wished spot if it is free for that piece, else the next one that is.
int free_spot_for(const Building& house, const std::string& piece, int wish);

/// Whoever lacks a bed moves to a free one. A house that is still empty then draws a grown-up who
/// shares a house with another.
void fill_free_beds(World& world);

}  // namespace lw::village
