#pragma once

#include <gmock/gmock.h>

#include "core/action.hpp"
#include "core/json.hpp"

namespace lw::test {

/// The sentence of the BadInput that a function throws, or "" if it throws none.
template <class Function>
std::string complaint_of(Function function) {
  try {
    function();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "";
}

/// "ok", or the reason for the refusal.
inline std::string outcome(const Verdict& verdict) {
  return verdict ? verdict->reason : "ok";
}

}  // namespace lw::test
