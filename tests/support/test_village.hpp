#pragma once

#include <functional>

#include "core/action_table.hpp"
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/village.hpp"

namespace lw::test {

constexpr Role builder = Role::builder;
constexpr Role keeper = Role::keeper;
constexpr Role cook = Role::cook;

/// A village whose state a test may arrange freely, and which it then plays through the engine.
struct TestVillage {
  explicit TestVillage(std::uint32_t seed = 1, const std::string& scenario = "village");

  /// "ok", or the reason for the refusal.
  template <class Arguments>
  std::string act(Role role, const Arguments& arguments) {
    return act(role, make_action(arguments));
  }
  std::string act(std::optional<Role> role, const Action& action);
  std::string act(Role role, const Action& action) { return act(std::optional(role), action); }
  void run(Tick ticks);
  /// Runs from day to day until something is so, and says whether it ever was.
  bool within_days(int days, const std::function<bool()>& is_so);
  /// The offers of one type of action.
  std::vector<Offer> offers(Role role, std::string_view type) const;

  /// Gives every player twenty of everything.
  void fill_pockets();
  void build(const std::string& project_id);
  void build_bridge();
  void add_cook();
  /// Lets the first so many villagers of the scenario live there, whether or not there are beds.
  void grow_to(int people);
  /// With as many villagers as that takes.
  void open(const std::string& region_id);
  /// With the workshops whose goods the later ones cost.
  void open_every_region();

  int& held(Role role, const std::string& good) { return world.players.at(role).stock[good]; }
  village::Tree& tree(village::TreeStage stage);
  village::Plot& plot(village::PlotStage stage);
  village::Project& project(const std::string& id);
  village::Station& station(const std::string& kind);
  village::Villager& villager(const std::string& id);
  Tile place_of(village::BuildingKind kind) const;

  village::World world;
};

}  // namespace lw::test
