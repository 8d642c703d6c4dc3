// How a fight begins and ends, and what the animal does in it. The castaways' moves are in
// actions/fighting.cpp.
#pragma once

#include "island/content.hpp"
#include "island/world.hpp"

namespace lw::island {

/// Whether the animal makes for the right edge, once it has seen somebody.
bool is_running(const Animal& animal, const Fight& fight);

/// False also for a fight whose fighters are all away.
bool is_under_way(const World& world, const std::optional<Fight>& fight);

/// Joins the fight at the castaway's location, or else starts one with this animal.
void confront(World& world, Role role, const Animal& animal);
/// Whoever is there stops what they are doing to face a prowler. If nobody can, it just eats.
void raid(World& world, const std::string& location, const Animal& prowler, int appetite);
/// By fleeing or by dying. The fight ends with its last fighter.
void leave_fight(World& world, Role role);

/// The animals act in each fight whose playing fighters have all had their turn.
void let_animals_act(World& world);

/// Gives what an animal is worth, and takes it from its population if it belongs to one.
void take_quarry(World& world, Role role, const Animal& animal);

}  // namespace lw::island
