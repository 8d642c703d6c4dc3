// Numbers, times and things in the player's language.
#pragma once

#include "client/island/model.hpp"

namespace lw::island {

/// With at most so many decimals.
std::string figure(const Sight& sight, Decimal number, int decimals = 1);
/// With a plus or a minus.
std::string signed_figure(const Sight& sight, Decimal number);
std::string percentage(const Sight& sight, Decimal percent);
std::string signed_percentage(const Sight& sight, int percent);
std::string span_of(Range range);
std::string duration(const Sight& sight, int minutes);
std::string time_of_day(int minute);

/// "a stick" or "3 sticks", as the object of a sentence.
std::string some(const Sight& sight, const std::string& item, int count);
/// "a stick, 2 stones and a flint".
std::string listed(const Sight& sight, const Goods& goods);

/// "Something sharp", whatever items would do.
std::string name_of_need(const Sight& sight, const std::string& need, int amount);

/// With its severity, if it has grades.
std::string name_of_condition(const Sight& sight, Condition condition, Severity severity);

}  // namespace lw::island
