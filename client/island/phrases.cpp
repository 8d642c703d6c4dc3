#include "client/island/phrases.hpp"

#include "island/needs.hpp"

namespace lw::island {
namespace {

constexpr int base_ten = 10;

std::string two_digits(int number) {
  return (number < base_ten ? "0" : "") + std::to_string(number);
}

std::string sign_of(Decimal number) {
  return number < 0 ? "" : "+";
}

}  // namespace

std::string figure(const Sight& sight, Decimal number, int decimals) {
  int scale = 1;
  for (int place = 0; place < decimals; ++place) {
    scale *= base_ten;
  }
  const int scaled = (number * scale).rounded();
  const int size = std::abs(scaled);
  // The leading one keeps the fraction's zeros.
  std::string fraction = std::to_string(scale + size % scale).substr(1);
  fraction.erase(fraction.find_last_not_of('0') + 1);
  const std::string whole = (scaled < 0 ? "−" : "") + std::to_string(size / scale);
  return fraction.empty() ? whole : whole + sight.say("decimal_mark") + fraction;
}

std::string signed_figure(const Sight& sight, Decimal number) {
  return sign_of(number) + figure(sight, number);
}

std::string percentage(const Sight& sight, Decimal percent) {
  return sight.say("percent", {{"n", figure(sight, percent, 0)}});
}

std::string signed_percentage(const Sight& sight, int percent) {
  return sign_of(percent) + percentage(sight, percent);
}

std::string span_of(Range range) {
  const std::string most = std::to_string(range.most);
  return range.least == range.most ? most : std::to_string(range.least) + "–" + most;
}

std::string duration(const Sight& sight, int minutes) {
  const int days = minutes / minutes_per_day;
  const int hours = minutes % minutes_per_day / minutes_per_hour;
  const int rest = days > 0 ? 0 : minutes % minutes_per_hour;
  std::string text = days > 0 ? sight.words.count("island.days", days) : "";
  for (const auto& [key, count] : {std::pair{"hours", hours}, std::pair{"minutes", rest}}) {
    if (count > 0) {
      text += (text.empty() ? "" : " ") + sight.say(key, {{"n", std::to_string(count)}});
    }
  }
  return text;
}

std::string time_of_day(int minute) {
  return two_digits(minute % minutes_per_day / minutes_per_hour) + ":" +
         two_digits(minute % minutes_per_hour);
}

std::string some(const Sight& sight, const std::string& item, int count) {
  return sight.words.count("island.some." + item, count);
}

std::string listed(const Sight& sight, const Goods& goods) {
  std::string text;
  int left = length(goods);
  for (const auto& [item, count] : goods) {
    const std::string next = some(sight, item, count);
    const bool is_last = --left == 0;
    if (text.empty()) {
      text = next;
    } else if (is_last) {
      text = sight.say("and", {{"a", text}, {"b", next}});
    } else {
      text += ", " + next;
    }
  }
  return text;
}

std::string name_of_need(const Sight& sight, const std::string& need, int amount) {
  if (find_item(need) != nullptr) {
    return sight.name(need);
  }
  const bool has_levels = Need::named(need).kind == NeedKind::at;
  return sight.say("need." + need + (has_levels ? "." + std::to_string(amount) : ""));
}

std::string name_of_condition(const Sight& sight, Condition condition, Severity severity) {
  const std::string name = sight.name(name_of(condition));
  const bool has_grades = rules().body.conditions.at(condition).grades.size() > 1;
  return has_grades ? sight.say("graded." + name_of(severity), {{"name", name}}) : name;
}

}  // namespace lw::island
