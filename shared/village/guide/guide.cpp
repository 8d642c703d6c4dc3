#include "village/guide/guide.hpp"

#include "village/content.hpp"
#include "village/guide/concerns.hpp"
#include "village/guide/growing.hpp"
#include "village/guide/supply.hpp"
#include "village/place.hpp"

namespace lw::village {
namespace {

constexpr int decent_store = 20;

/// Goods that more pressing missions will use up, by whose stock they come from.
using Claims = std::map<Role, Goods>;

/// A good that anybody can get, such as stone, goes to whoever has less to do.
Role supplier_of(const World& world, const Mission& mission, const std::string& good) {
  const auto supplies = [&](Role role, const std::string& what) {
    return contains(value_or_zero(rules().skills, role), skill_for(what));
  };
  const Roles roles = roles_that_count(world);
  if (const Role* skilled = first_in(roles, [&](Role role) { return supplies(role, good); })) {
    const bool stands_in =
        !contains(world.present, *skilled) && Place::may(world, mission.payer, skill_for(good));
    return stands_in ? mission.payer : *skilled;
  }
  const Role* idle = first_in(roles, [&](Role role) {
    return role != mission.payer && !any_in(mission.goal.terms.costs, [&](const auto& cost) {
             return supplies(role, cost.first);
           });
  });
  return idle == nullptr ? mission.payer : *idle;
}

/// What the supplier has gathered counts at once, although it has yet to be handed over.
std::vector<Step> gathering_steps(const World& world, const Mission& mission) {
  std::vector<Step> steps;
  for (const auto& [good, need] : mission.goal.terms.costs) {
    const Role supplier = supplier_of(world, mission, good);
    const int on_its_way = supplier == mission.payer ? 0 : Place::holding(world, supplier, good);
    const int have = std::min(need, Place::holding(world, mission.payer, good) + on_its_way);
    steps.push_back({.who = supplier, .good = good, .have = have, .need = need});
  }
  return steps;
}

std::vector<Step> steps_of(const World& world, const Mission& mission) {
  std::vector<Step> steps = gathering_steps(world, mission);
  const auto held = [&](const Step& step) {
    return Place::holding(world, mission.payer, step.good);
  };
  if (const Step* due = first_in(
          steps, [&](const Step& step) { return step.is_done() && held(step) < step.need; })) {
    const GiveGoods gift{mission.payer, due->good, due->need - held(*due)};
    steps.push_back({.who = due->who, .deed = make_action(gift)});
  }
  steps.push_back({.who = mission.payer, .deed = mission.goal.action});
  return steps;
}

int spare(const World& world, Role role, const std::string& good, const Claims& claims) {
  return Place::holding(world, role, good) - value_or_zero(value_or_zero(claims, role), good);
}

/// A helper gathers all that is short before handing it over, unless no more is to be had.
std::optional<Offer> supply(const World& world, Role role, const Mission& mission, const Step& step,
                            const Claims& claims) {
  const int shortfall = step.need - spare(world, mission.payer, step.good, claims);
  if (shortfall <= 0) {
    return std::nullopt;
  }
  const int gift = role == mission.payer ? 0 : spare(world, role, step.good, claims);
  std::optional<Offer> more = gift < shortfall ? obtain(world, role, step.good) : std::nullopt;
  const bool yields_now = more && more->terms.gives.contains(step.good);
  if (gift <= 0 || yields_now) {
    return more;
  }
  const GiveGoods give{mission.payer, step.good, std::min(gift, shortfall)};
  const Offer offer = offer_for(world, role, make_action(give));
  return offer.refusal ? std::nullopt : std::optional(offer);
}

/// A station may take what only somebody else can get, as the kiln takes clay.
std::optional<Offer> feed_station(const World& world, Role role, const Step& step) {
  if (step.is_done() || step.who == role || contains(rules().staples, step.good)) {
    return std::nullopt;
  }
  const std::optional<Offer> work = source_of(world, step.who, step.good);
  if (!work || !work->refusal) {
    return std::nullopt;
  }
  for (const auto& [good, have, need, from] : work->refusal->missing) {
    if (std::optional<Offer> offer =
            supply(world, role, {.payer = step.who}, {.good = good, .need = need}, {})) {
      return offer;
    }
  }
  return std::nullopt;
}

/// A partner whose station stands empty comes first, then one's own steps, and then those of a
/// partner who is away.
std::optional<Offer> work_on(const World& world, Role role, const Mission& mission,
                             const Claims& claims) {
  std::vector<Step> steps = gathering_steps(world, mission);
  const bool is_paid_for = !any_in(steps, [&](const Step& step) {
    return spare(world, mission.payer, step.good, claims) < step.need;
  });
  if (is_paid_for) {
    return role == mission.payer && !mission.goal.refusal ? std::optional(mission.goal)
                                                          : std::nullopt;
  }
  for (const Step& step : steps) {
    const bool is_waiting = contains(world.present, step.who);
    if (std::optional<Offer> offer = is_waiting ? feed_station(world, role, step) : std::nullopt) {
      return offer;
    }
  }
  std::stable_partition(steps.begin(), steps.end(),
                        [&](const Step& step) { return step.who == role; });
  for (const Step& step : steps) {
    const bool is_away = !contains(world.present, step.who);
    const bool holds_some = role != mission.payer && spare(world, role, step.good, claims) > 0;
    std::optional<Offer> offer;
    if (step.who == role || holds_some || is_away) {
      offer = supply(world, role, mission, step, claims);
    }
    if (!offer && is_away) {
      offer = feed_station(world, role, step);
    }
    if (offer) {
      return offer;
    }
  }
  return std::nullopt;
}

void claim_costs(const Mission& mission, Claims& claims) {
  for (const auto& [good, count] : mission.goal.terms.costs) {
    int& claimed = claims[mission.payer][good];
    claimed = std::min(claimed + count, decent_store);
  }
}

Guidance most_pressing(const World& world) {
  std::vector<Mission> missions;
  for (auto concern = concerns().begin(); missions.empty(); ++concern) {
    missions = (*concern)(world);
  }
  Guidance guidance{.mission = missions.front()};
  guidance.mission.steps = steps_of(world, guidance.mission);
  // The two halves of one project are the same action, each by its own role.
  const Action& goal = missions.front().goal.action;
  if (goal.type() == ShareProject::action_type && missions.size() > 1 &&
      missions[1].goal.action == goal) {
    guidance.other_half = missions[1];
    guidance.other_half->steps = steps_of(world, missions[1]);
  }
  return guidance;
}

std::optional<Offer> own_part(const World& world, Role role, const Guidance& guidance) {
  const bool has_other_half = guidance.other_half && guidance.other_half->payer == role;
  return work_on(world, role, has_other_half ? *guidance.other_half : guidance.mission, {});
}

/// For a player who has gathered all that pockets hold. It makes room, and helps a partner.
std::optional<Offer> share_plenty(const World& world, Role role) {
  for (const auto& [good, count] : world.players.at(role).stock) {
    for (const Role partner : roles_that_count(world)) {
      const bool has_much_more = count - Place::holding(world, partner, good) >= 2 * decent_store;
      const Offer gift =
          offer_for(world, role, make_action(GiveGoods{partner, good, decent_store}));
      if (has_much_more && !gift.refusal) {
        return gift;
      }
    }
  }
  return std::nullopt;
}

/// The cook cooks. Then come chores, getting ahead on the missions to come, and only then stores
/// and treats.
std::optional<Offer> other_useful_job(const World& world, Role role) {
  for (const Mission& mission : role == Role::cook ? cooking(world) : std::vector<Mission>{}) {
    if (std::optional<Offer> offer = work_on(world, role, mission, {})) {
      return offer;
    }
  }
  if (std::optional<Offer> offer = chore(world, role)) {
    return offer;
  }
  Claims claims;
  for (const Concern concern : concerns()) {
    for (const Mission& mission : concern(world)) {
      if (std::optional<Offer> offer = work_on(world, role, mission, claims)) {
        return offer;
      }
      claim_costs(mission, claims);
    }
  }
  if (std::optional<Offer> store = stock_up(world, role, decent_store)) {
    return store;
  }
  // While the dish whose turn it is waits for an ingredient, any other will do.
  for (const std::string_view type : {CookDish::action_type, TreatVillager::action_type}) {
    if (std::optional<Offer> offer = first_allowed(world, role, type)) {
      return offer;
    }
  }
  const std::optional<Offer> more = stock_up(world, role, rules().stock_limit);
  return more ? more : share_plenty(world, role);
}

}  // namespace

std::vector<Step> Guidance::steps() const {
  std::vector<Step> all = mission.steps;
  if (other_half) {
    all.insert(all.end(), other_half->steps.begin(), other_half->steps.end());
  }
  return all;
}

Roles roles_that_count(const World& world) {
  return joined({Role::builder, Role::keeper}, world.present);
}

Guidance guide(const World& world, Role role) {
  Guidance guidance = most_pressing(world);
  const std::vector<Step> steps = guidance.steps();
  for (const Role each : joined(roles_that_count(world), {role})) {
    const bool has_step = find_by(steps, &Step::who, each) != nullptr;
    if (has_step && each != role) {
      continue;
    }
    const std::optional<Offer> own = own_part(world, each, guidance);
    const std::optional<Offer> next = own ? own : other_useful_job(world, each);
    if (!has_step && next) {
      guidance.mission.steps.push_back({.who = each, .deed = next->action});
    }
    if (each == role) {
      guidance.next = next;
      guidance.is_side_job = next && !own && world.present.size() < 2;
    }
  }
  return guidance;
}

}  // namespace lw::village
