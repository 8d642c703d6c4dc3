// The strip that tells where the partner is, and who waits for whom.
#include "island/company.hpp"

#include "client/island/deeds.hpp"
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/rows.hpp"
#include "island/clock.hpp"

namespace lw::island {
namespace {

using namespace ui;

/// Nothing unless it can be done. It asks the actual world, in which the castaway may be busy.
template <class Arguments>
Node way_out(const Sight& sight, const Arguments& arguments) {
  const Action action = make_action(arguments);
  if (Place::actions().offer_for(sight.actual, sight.role, action).refusal) {
    return {};
  }
  const Deed deed = deed_of(sight, action);
  return button("deed small", sight.send(Do{action}),
                {picture(deed.sprite), span("label", deed.text)})
      .attribute("data-details", subject_for(action));
}

/// What somebody has chosen, and how long it still takes.
Node task_tag(const Sight& sight, Role role) {
  const Castaway& castaway = sight.actual.castaways.at(role);
  const std::string where = shown_as(sight.actual, castaway.location);
  if (!castaway.task) {
    return tag_view({picture_of(where), sight.name(where)});
  }
  const Deed deed = deed_of(sight, castaway.task->action);
  const std::string left =
      duration(sight, castaway.task->effort.minutes - castaway.task->minutes_done);
  return tag_view({deed.sprite, left + " · " + deed.text});
}

std::string partners_state(const World& world, Role role) {
  const Role partner = partner_of(role);
  if (world.castaways.at(partner).is_left_behind) {
    return "left_behind";
  }
  if (world.castaways.at(role).is_left_behind) {
    return "went_on";
  }
  if (is_waiting(world, role)) {
    return "awaited";
  }
  if (fight_of(world, partner) != nullptr && fight_of(world, role) == nullptr) {
    return "fights";
  }
  return is_waiting(world, partner) ? "waits" : "chooses";
}

}  // namespace

Node company_strip(const Sight& sight) {
  const World& world = sight.actual;
  const Role partner = partner_of(sight.role);
  const Node join = way_out(sight, JoinFight{});
  if (!contains(world.present, partner)) {
    return box("company-ways", {join});
  }
  const std::string state = partners_state(world, sight.role);
  const Node words =
      box("company-words", {sentence("", sight.say(state + "." + name_of(partner))),
                            task_tag(sight, state == "awaited" ? sight.role : partner)})
          .attribute("role", "status");
  const Node ways = box("company-ways", {way_out(sight, Sleep{Waking::with_partner}), join,
                                         way_out(sight, GoOn{}), way_out(sight, BreakOff{})});
  return box("company " + state, {picture(picture_of(name_of(partner))), words, ways});
}

}  // namespace lw::island
