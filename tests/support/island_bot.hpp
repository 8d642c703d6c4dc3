// A careful castaway, who drinks, eats and sleeps in time, and otherwise works down a list.
#pragma once

#include "island/place.hpp"

namespace lw::test {

/// What a castaway sees and can ask for. Each choice is an action that is allowed now, or nothing.
class IslandView {
 public:
  using Choice = std::optional<Action>;

  IslandView(const island::World& world, Role role) : world_(world), role_(role) {}

 protected:
  template <class Arguments>
  Choice if_allowed(const Arguments& arguments) const {
    const Action action = make_action(arguments);
    return offer(action).refusal ? Choice{} : action;
  }

  Offer offer(const Action& action) const;
  /// In the bag, worn or held.
  int carried(const std::string& item) const;
  const island::World& world() const { return world_; }
  Role role() const { return role_; }
  const island::Castaway& me() const { return world_.castaways.at(role_); }
  const island::Site& camp() const { return world_.sites.at("camp"); }

 private:
  const island::World& world_;
  Role role_;
};

/// Finds the next step towards having or building something.
class IslandErrands : public IslandView {
 public:
  using IslandView::IslandView;

  /// Nothing once it is there. It drops what is too heavy to walk with.
  Choice go_to(const std::string& location) const;
  Choice hold(const std::string& item) const;
  Choice gather(const std::string& gathering) const;
  /// Towards one more of an item, or of a type.
  Choice fetch(const std::string& need) const;
  Choice craft(const std::string& recipe) const;
  Choice build(const std::string& id) const;
  Choice light_fire() const;
  Choice hunt() const;
  /// Towards the first thing that an action lacks, of those that can be carried.
  Choice fetch_for(const Action& action) const;

 private:
  Choice lighten_bag() const;
  Choice pick_up(const std::string& item, int most) const;
  Choice haul(const std::string& item) const;
  Choice haul_for(const island::Building& building) const;
};

struct IslandPlan {
  /// Buildings, recipes and dishes, in order.
  std::vector<std::string> goals;
  /// From this day on nothing more is built or made, though the camp is still repaired.
  int stops_on_day = std::numeric_limits<int>::max();
};

/// What keeps a camp safe through every tier.
IslandPlan careful_plan();
/// Every building and every recipe.
IslandPlan complete_plan();

/// The castaway must have no task, and in a fight must not have had their turn.
Action careful_choice(const island::World& world, Role role, const IslandPlan& plan);

}  // namespace lw::test
