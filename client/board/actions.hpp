// Actions as a board's buttons need them.
#pragma once

#include "core/action.hpp"
#include "core/fields.hpp"
#include "core/lists.hpp"

namespace lw::board {

/// Whether nothing but its requirements could stand in the way.
inline bool is_offered(const Offer& offer) {
  return !offer.refusal || offer.refusal->reason == reason::not_enough;
}

/// Nothing for an action of another type.
template <class Arguments>
std::optional<Arguments> arguments_of(const Action& action) {
  if (action.type() != Arguments::action_type) {
    return std::nullopt;
  }
  return decode<Arguments>(action.arguments());
}

/// The page names the action under a finger by such a string.
inline std::string subject_for(const Action& action) {
  return action.type() + action.arguments();
}

/// The reverse.
template <class Place>
std::optional<Action> action_named(const std::string& subject) {
  const std::size_t brace = subject.find('{');
  const std::string type = subject.substr(0, brace);
  if (brace == std::string::npos || !contains(Place::actions().types(), type)) {
    return std::nullopt;
  }
  return Action(type, subject.substr(brace));
}

}  // namespace lw::board
