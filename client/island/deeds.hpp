// What each action is called, and what it asks for.
#pragma once

#include "client/island/phrases.hpp"

namespace lw::island {

struct Deed : Line {
  /// A sentence that explains it.
  std::string about;
};

Deed deed_of(const Sight& sight, const Action& action);

struct Requirement : Line {
  int have = 0;
  int need = 0;
  /// Only what is used up is counted. A tool, a calm sea or a stock is just there or not.
  bool is_used_up = false;

  bool is_met() const { return have >= need; }
};

/// By what is needed, and not by the items that would be taken for it.
std::vector<Requirement> requirements_of(const Sight& sight, const Offer& offer);

}  // namespace lw::island
