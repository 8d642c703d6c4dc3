#include "wilds/jobs.hpp"

#include "wilds/body.hpp"
#include "wilds/campfire.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

Manner manner_of(const Job& job) {
  return rule_for(job.action)->manner;
}

/// Whoever is away holds nobody up.
const Job* partners_job(const World& world, Role role) {
  const std::optional<Job>& job = world.travellers.at(partner_of(role)).job;
  return job && is_present(world, partner_of(role)) ? &*job : nullptr;
}

void settle(World& world, Role role, const Job& job) {
  if (!rule_for(job.action)->conclude(world, role, job.action)) {
    add_to_bag(world, job.paid);
    world.log.note({.what = Happening::too_late, .who = role, .about = job.action.type()});
    return;
  }
  gain(world, role, job.promised);
}

void end_job_if_due(World& world, Role role) {
  std::optional<Job>& job = world.travellers.at(role).job;
  const bool is_moving = manner_of(*job) == Manner::moving;
  const bool is_partner_busy =
      partners_job(world, role) != nullptr || is_frying(world, partner_of(role));
  if (job->ticks_left > 0 || (is_moving && is_partner_busy)) {
    return;
  }
  if (is_moving) {
    // Whoever is away is carried along, and their job was about the room that is left.
    Traveller& partner = world.travellers.at(partner_of(role));
    if (partner.job && manner_of(*partner.job) == Manner::at_the_fire && !partner.shelved) {
      partner.shelved = std::exchange(partner.job, std::nullopt);
    }
    drop_job(world, partner.job);
  }
  settle(world, role, *std::exchange(job, std::nullopt));
}

}  // namespace

int speed_at(Role role, Trade trade) {
  const BodyRules& body = rules().work.body;
  return contains(body.trades.at(role), trade) ? body.trade_speed : 0;
}

int ticks_for(const World& world, Role role, const Labour& labour) {
  const BodyRules& body = rules().work.body;
  int ticks = labour.ticks;
  if (labour.tool) {
    const Tool& tool = tool_of(world, *labour.tool);
    const int overuse = tool.durability > 0 ? 0 : tool.overuse + 1;
    ticks =
        quickened(ticks, metal_of(tool).keenness) + overuse * rules().work.tools.ticks_per_overuse;
  }
  ticks = quickened(ticks, labour.trade ? speed_at(role, *labour.trade) : 0);
  ticks = quickened(ticks, labour.quickened_by ? strength_of(world, *labour.quickened_by) : 0);
  ticks = raised(ticks, strength_of(world, Effect::sloth));
  const bool is_beaten = world.travellers.at(role).health == 0;
  return is_beaten ? std::max(ticks * body.slowness_percent / 100, body.least_slow_ticks) : ticks;
}

bool is_partner_moving_on(const World& world, Role role) {
  const Job* job = partners_job(world, role);
  return job != nullptr && manner_of(*job) == Manner::moving;
}

Verdict can_begin(const World& world, Role role, Manner manner) {
  const Traveller& traveller = world.travellers.at(role);
  if (manner == Manner::in_passing) {
    return {};
  }
  if (traveller.job || (manner == Manner::at_the_fire && traveller.shelved)) {
    return refuse(reason::busy);
  }
  if (is_partner_moving_on(world, role)) {
    return refuse(reason::moving_on);
  }
  return refuse_unless(manner != Manner::at_the_fire || world.room().has_fire, reason::no_fire);
}

void begin_job(World& world, Role role, const Action& action, int ticks) {
  Job job = std::exchange(world.till, {});
  job.action = action;
  if (manner_of(job) == Manner::in_passing) {
    settle(world, role, job);
    return;
  }
  job.ticks = ticks;
  job.ticks_left = ticks;
  world.travellers.at(role).job = std::move(job);
  end_job_if_due(world, role);
}

void drop_job(World& world, std::optional<Job>& job) {
  if (job) {
    add_to_bag(world, job->paid);
    job.reset();
  }
}

void work_for_a_tick(World& world, Role role) {
  Traveller& traveller = world.travellers.at(role);
  if (world.room().has_fire && !traveller.job) {
    traveller.job = std::exchange(traveller.shelved, std::nullopt);
  }
  if (!traveller.job) {
    return;
  }
  if (manner_of(*traveller.job) == Manner::at_the_fire && !world.room().has_fire) {
    drop_job(world, traveller.shelved);
    traveller.shelved = std::exchange(traveller.job, std::nullopt);
    return;
  }
  // One who was away may come back to find that the partner has set out too.
  if (is_partner_moving_on(world, role) && manner_of(*traveller.job) == Manner::moving) {
    drop_job(world, traveller.job);
    return;
  }
  elapse(traveller.job->ticks_left);
  end_job_if_due(world, role);
}

void take_toll(World& world, Role role, Manner manner, const Labour& labour) {
  const BodyRules& body = rules().work.body;
  if (labour.tool) {
    wear(world, *labour.tool);
  }
  if (manner == Manner::moving) {
    for (const Role each : world.present) {
      grow_hungry(world, each, body.hunger_per_move, Bonus::walking);
    }
  } else if (labour.ticks > 0 || labour.tool) {
    grow_hungry(world, role, body.hunger_per_job, Bonus::working);
  }
}

const Feature* feature_at(const World& world, int at) {
  const std::vector<Feature>& features = world.room().features;
  return at < 0 || at >= length(features) || nth(features, at).is_gone ? nullptr
                                                                       : &nth(features, at);
}

}  // namespace lw::wilds
