#pragma once

#include "coast/actions.hpp"
#include "coast/content.hpp"
#include "core/action_table.hpp"

namespace lw::coast {

/// What the kernel needs to know to run the Coast: see core/game_of.hpp.
struct Place {
  using World = coast::World;
  /// Either player can learn everything, so no action belongs to a role.
  enum class Skill { anyone };

  static const ActionTable<Place>& actions();
  static Roles offered_roles();

  static bool may(const World& /*world*/, Role /*role*/, Skill /*skill*/) { return true; }
  static int holding(const World& world, Role role, const std::string& good);
  static bool has_room(const World& world, Role role, const Terms& terms);
  static void adjust(World& world, Role role, const std::string& good, int change);
  /// The id of a person, a role, a station or a node.
  static std::optional<std::string> source_of(const World& world, Role role,
                                              const std::string& good);

  static void tick(World& world);
  static void pass_time_away(World& world, std::int64_t minutes);
  static void validate(const World& world);
  static void add_new_content(World& world);
};

using Actions = ActionTable<Place>;

void add_travel_actions(Actions& actions);
void add_gathering_actions(Actions& actions);
void add_people_actions(Actions& actions);
void add_crafting_actions(Actions& actions);
void add_shop_actions(Actions& actions);
void add_pack_actions(Actions& actions);
void add_trap_actions(Actions& actions);

/// For actions whose terms are all that they do.
template <class Arguments>
void nothing_more(World& /*world*/, const By<Arguments>& /*act*/) {}

/// Refuses an unknown item, or a number of it that nobody could hold.
Verdict is_amount(const std::string& item, int count);

}  // namespace lw::coast
