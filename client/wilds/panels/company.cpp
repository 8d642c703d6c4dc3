// The strip that tells who is at what, and who waits for whom.
#include "client/wilds/panels.hpp"
#include "wilds/body.hpp"
#include "wilds/campfire.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

/// A shorter one is over before anybody could give it up.
constexpr int long_job_ticks = 4 * ticks_per_second;

bool is_waiting(const Traveller& traveller) {
  return traveller.job && traveller.job->ticks_left == 0;
}

std::string doing(const Sight& sight, Role role) {
  if (const std::optional<Job>& job = sight.actual.travellers.at(role).job) {
    return sight.say("doing." + job->action.type());
  }
  return sight.say(is_frying(sight.actual, role) ? "doing.frying" : "doing.nothing");
}

Node own_strip(const Sight& sight) {
  const Traveller& me = sight.me();
  const std::string partner = name_of(partner_of(sight.role));
  const bool is_awaited = is_waiting(sight.actual.travellers.at(partner_of(sight.role)));
  std::string text = is_awaited ? sight.say("waits." + partner) : doing(sight, sight.role);
  if (!me.job || is_waiting(me)) {
    text = sight.say(me.job ? "waiting_for." + partner : "waiting_for.fire");
  }
  const Job& job = me.job ? *me.job : *me.shelved;
  const Node words = box(
      "company-words", {sentence("", text),
                        gauge_view("fuel", {job.ticks - job.ticks_left, std::max(job.ticks, 1)})});
  const Node stop = button("deed small", sight.send(Do{make_action(StopJob{})}),
                           {picture(icon("stop")), span("label", sight.say("deed.stop"))});
  return box("company", {portrait(sight.role, "icon"), words, stop});
}

}  // namespace

Node company_strip(const Sight& sight) {
  const Traveller& me = sight.me();
  const bool is_held_up =
      me.job ? me.job->ticks > long_job_ticks || is_waiting(me) : me.shelved.has_value();
  if (is_held_up) {
    return own_strip(sight);
  }
  const Role role = partner_of(sight.role);
  if (!is_present(sight.actual, role)) {
    return {};
  }
  const Traveller& partner = sight.actual.travellers.at(role);
  const bool waits = is_waiting(partner);
  const std::string text = waits ? sight.say("waits." + name_of(role)) : doing(sight, role);
  const Gauge health{partner.health, most_health(sight.actual, role)};
  return box(waits ? "company partner waits" : "company partner",
             {portrait(role, "icon"), box("company-words", {sentence("", text)}),
              health.value < health.most ? gauge_view("health", health) : Node{}});
}

}  // namespace lw::wilds
