#pragma once

#include <functional>

#include "coast/content.hpp"
#include "coast/world.hpp"

namespace lw::coast {

/// Something to do in the player's own zone.
struct Move {
  Action action;
  /// Where it is done. Null if anywhere.
  const Thing* thing = nullptr;
};

/// Works backwards from a wish to the first thing to do for it, which may be to earn the coins for
/// the tool that gathers what its recipe takes. Nothing means that all there is to do is to wait.
class Planner {
 public:
  using Plan = std::optional<Move>;

  Planner(const World& world, Role role);

  /// Towards holding more of an item than now, and in the end so many.
  Plan get(const std::string& item, int count);
  /// Towards doing an action at the nearest thing with an id, with room for what it gives.
  Plan at(const std::string& id, const Action& action, const Terms& terms = {});
  /// The work nearby that teaches the most.
  Plan practise(const std::string& skill);

 private:
  struct Found {
    const Zone* zone = nullptr;
    const Thing* thing = nullptr;
  };

  const Zone& zone_with(const std::string& id) const;
  /// Of the things in a zone that can be walked to. Its thing is null if there is none.
  Found nearest(const Zone& zone, const std::function<bool(const Thing&)>& is_wanted) const;
  Plan go(Found found, const Action& action) const;

  Plan gather(const NodeRules& node);
  Plan look_after(const craft::Item& tool);
  Plan equip_for(const NodeRules& node, const Refusal& lack);
  Plan clear_the_way(const Zone& zone, const NodeRules& node);
  Plan make(const craft::Recipe& recipe, int times);
  Plan buy(const Person& seller, const std::string& item);
  Plan earn(int coins);
  Plan trap_prawns();
  Plan make_room();
  bool is_spare(const craft::Item& item) const;
  int surplus_of(const craft::Item& item) const;
  bool prefers_to_buy(const std::string& item, int count) const;

  const World& world_;
  Role role_;
  const Player& player_;
  /// What the plan so far needs, and so must be neither sold nor put away.
  std::vector<std::string> needed_;
};

}  // namespace lw::coast
