#pragma once

#include <memory>
#include <vector>

#include "core/action.hpp"
#include "core/fields.hpp"
#include "core/lists.hpp"

// The rules of a place are a table of rows. Doing an action and offering it read the same row
// through the same `judge`, so a button can never misquote a price.
//
// `Place` says how goods and skills work there:
//   World, Skill
//   bool may(const World&, Role, Skill)
//   int holding(const World&, Role, good)
//   bool has_room(const World&, Role, const Terms&)
//   void adjust(World&, Role, good, int change)
//   optional<string> source_of(const World&, Role, good)    if refusals are to say who has it
namespace lw {

/// An action's arguments together with who is acting.
template <class Arguments>
struct By : Arguments {
  Role role;
};

/// Each struct of arguments belongs to one type of action, and names it as `action_type`.
template <class Arguments>
Action make_action(const Arguments& arguments) {
  return {Arguments::action_type, encode(arguments)};
}

/// The candidates of an action that has no arguments.
template <class Arguments, class World>
std::vector<Arguments> just_one(const World& /*world*/, Role /*role*/) {
  return {Arguments{}};
}

template <class Place, class Arguments>
struct Row {
  using World = typename Place::World;

  typename Place::Skill who;
  /// In place of `who`, where the skill depends on what is asked for.
  typename Place::Skill (*who_for)(const Arguments&) = nullptr;
  std::string_view minigame;
  /// Where the action might apply, each with a fair result. Those that `check` passes are offered.
  /// Null if the client sends it by itself, and no player chooses it.
  std::vector<Arguments> (*candidates)(const World&, Role) = nullptr;
  /// Whether the world is ready for it, whoever asks and whatever they hold.
  Verdict (*check)(const World&, const By<Arguments>&);
  /// Runs only after `check` has passed. Null if the action is free and gives nothing.
  Terms (*terms)(const World&, const By<Arguments>&) = nullptr;
  /// Runs after the terms are settled, and cannot fail.
  void (*apply)(World&, const By<Arguments>&);
};

/// Narrows a list of offers to one type of action, or to one thing.
struct OfferFilter {
  std::string_view type;
  std::optional<RawJson> at;
};

template <class Place>
class ActionTable {
 public:
  using World = typename Place::World;

  template <class Arguments>
  void add(const Row<Place, Arguments>& row) {
    rules_.push_back(std::make_unique<RuleOf<Arguments>>(row));
  }

  /// Throws BadInput, before anything has changed, if the arguments are malformed.
  Verdict perform(World& world, Role role, const Action& action) const {
    const Rule* rule = find(action.type());
    return rule == nullptr ? refuse(reason::unknown_action) : rule->perform(world, role, action);
  }

  std::vector<Offer> offers(const World& world, Role role, const OfferFilter& filter = {}) const {
    std::vector<Offer> offers;
    for (const auto& rule : rules_) {
      if (filter.type.empty() || filter.type == rule->type()) {
        rule->add_offers(world, role, filter, offers);
      }
    }
    return offers;
  }

  /// What would come of an action of a known type. Throws BadInput if it is malformed.
  Offer offer_for(const World& world, Role role, const Action& action) const {
    return find(action.type())->offer_for(world, role, action);
  }

  std::vector<std::string_view> types() const {
    std::vector<std::string_view> types;
    for (const auto& rule : rules_) {
      types.push_back(rule->type());
    }
    return types;
  }

 private:
  /// A row with the type of its arguments hidden, so that rows can share one list.
  struct Rule {
    virtual ~Rule() = default;
    virtual std::string_view type() const = 0;
    virtual Verdict perform(World& world, Role role, const Action& action) const = 0;
    virtual Offer offer_for(const World& world, Role role, const Action& action) const = 0;
    virtual void add_offers(const World& world, Role role, const OfferFilter& filter,
                            std::vector<Offer>& offers) const = 0;
  };

  template <class Arguments>
  class RuleOf final : public Rule {
   public:
    explicit RuleOf(const Row<Place, Arguments>& row) : row_(row) {}

    std::string_view type() const override { return Arguments::action_type; }

    Verdict perform(World& world, Role role, const Action& action) const override {
      const By<Arguments> act{decode<Arguments>(action.arguments()), role};
      const Offer judged = judge(world, act);
      if (judged.refusal) {
        return judged.refusal;
      }
      settle(world, role, judged.terms);
      row_.apply(world, act);
      world.count_deed(role, action.type());
      return {};
    }

    Offer offer_for(const World& world, Role role, const Action& action) const override {
      return offer_of(world, {decode<Arguments>(action.arguments()), role}, action);
    }

    void add_offers(const World& world, Role role, const OfferFilter& filter,
                    std::vector<Offer>& offers) const override {
      if (row_.candidates == nullptr) {
        return;
      }
      for (const Arguments& arguments : row_.candidates(world, role)) {
        const By<Arguments> act{arguments, role};
        const bool is_wanted = !filter.at || filter.at == subject_of(arguments);
        if (is_wanted && !row_.check(world, act)) {
          offers.push_back(offer_of(world, act, make_action(arguments)));
        }
      }
    }

   private:
    static RawJson subject_of(const Arguments& arguments) {
      if constexpr (requires { arguments.at; }) {
        return {encode(arguments.at)};
      } else if constexpr (requires { arguments.id; }) {
        return {encode(arguments.id)};
      } else {
        return {};
      }
    }

    Offer offer_of(const World& world, const By<Arguments>& act, Action action) const {
      Offer offer = judge(world, act);
      offer.action = std::move(action);
      offer.at = subject_of(act);
      offer.minigame = row_.minigame;
      return offer;
    }

    /// Fills in the terms and the refusal. "Not your job" comes before every other reason.
    Offer judge(const World& world, const By<Arguments>& act) const {
      Offer offer{.refusal = row_.check(world, act)};
      if (!offer.refusal && row_.terms != nullptr) {
        offer.terms = row_.terms(world, act);
        offer.refusal = check_terms(world, act.role, offer.terms);
      }
      const auto skill = row_.who_for == nullptr ? row_.who : row_.who_for(act);
      if (!Place::may(world, act.role, skill)) {
        offer.refusal = whose_job(world, skill);
      }
      return offer;
    }

    Row<Place, Arguments> row_;
  };

  const Rule* find(std::string_view type) const {
    for (const auto& rule : rules_) {
      if (rule->type() == type) {
        return rule.get();
      }
    }
    return nullptr;
  }

  static Verdict whose_job(const World& world, typename Place::Skill skill) {
    Refusal refusal{.reason = std::string(reason::not_your_job)};
    for (const Role role : world.roles) {
      if (!refusal.whose && Place::may(world, role, skill)) {
        refusal.whose = role;
      }
    }
    return refusal;
  }

  static Verdict check_terms(const World& world, Role role, const Terms& terms) {
    Goods required = terms.needs;
    for (const auto& [good, count] : terms.costs) {
      required[good] += count;
    }
    Refusal refusal{.reason = std::string(reason::not_enough)};
    for (const auto& [good, need] : required) {
      const int have = Place::holding(world, role, good);
      if (have < need) {
        refusal.missing.push_back({good, have, need});
        if constexpr (requires { Place::source_of; }) {
          refusal.missing.back().from = Place::source_of(world, role, good);
        }
      }
    }
    if (!refusal.missing.empty()) {
      return refusal;
    }
    return refuse_unless(Place::has_room(world, role, terms), reason::hands_full);
  }

  static void settle(World& world, Role role, const Terms& terms) {
    for (const auto& [good, count] : terms.costs) {
      Place::adjust(world, role, good, -count);
    }
    for (const auto& [good, count] : terms.gives) {
      Place::adjust(world, role, good, count);
    }
  }

  std::vector<std::unique_ptr<Rule>> rules_;
};

}  // namespace lw
