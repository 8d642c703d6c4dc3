#include "wilds/items.hpp"

#include <algorithm>

namespace lw::wilds {
namespace {

using Parts = std::vector<std::string>;

constexpr const char* late_mark = "-late";

Parts split(const std::string& text, char sign) {
  Parts parts(1);
  for (const char letter : text) {
    if (letter == sign) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

std::string with_pluses(const Parts& parts) {
  std::string text;
  for (const std::string& part : parts) {
    text += (text.empty() ? "" : "+") + part;
  }
  return text;
}

/// Nothing unless the text is one of the numbers from 0 to `most`, by a step.
std::optional<int> number_named(const std::string& text, int most, int step = 1) {
  for (int number = 0; number <= most; number += step) {
    if (std::to_string(number) == text) {
      return number;
    }
  }
  return std::nullopt;
}

template <class Value>
bool rises_strictly(const std::vector<Value>& values) {
  return std::adjacent_find(values.begin(), values.end(), std::greater_equal<>()) == values.end();
}

std::optional<Item> item_of_specimen(const std::string& form, const Parts& parts) {
  if (parts.size() != 3) {
    return std::nullopt;
  }
  const Kind* kind = find_kind(parts[0]);
  const auto colour = value_named<Colour>(parts[1]);
  const auto size = value_named<Size>(parts[2]);
  if (kind == nullptr || !colour || !size || (form == "drilled" && kind->family != Family::rock)) {
    return std::nullopt;
  }
  const Specimen specimen{kind->id, *colour, *size};
  return form == "ingredient" ? Item{Ingredient{specimen}} : Item{Raw{specimen, form == "drilled"}};
}

std::optional<Item> ingot_named(const Parts& metals) {
  const bool is_ingot =
      length(metals) <= rules().work.crucible.most_metals && rises_strictly(metals) &&
      !any_in(metals, [](const std::string& id) { return find_metal(id) == nullptr; });
  return is_ingot ? std::optional<Item>(Ingot{metals}) : std::nullopt;
}

std::optional<Item> dish_named(const Parts& parts) {
  const PanRules& pan = rules().work.pan;
  if (parts.size() < 3 || find_food(parts[0]) == nullptr) {
    return std::nullopt;
  }
  const std::string percent = split(parts[1], '-').front();
  Dish dish{parts[0], number_named(percent, pan.best_percent, pan.percent_step).value_or(0)};
  dish.is_late = parts[1].ends_with(late_mark) && comes_twice(dish.percent);
  for (const std::string& medium : split(parts[2], '+')) {
    dish.media.push_back(value_named<Medium>(medium).value_or(Medium::dry));
  }
  dish.spice = value_named<Effect>(parts.back());
  return rises_strictly(dish.media) ? std::optional<Item>(dish) : std::nullopt;
}

/// It may be lenient, because `item_named` spells the result out again and compares.
std::optional<Item> read_item(const std::string& form, const std::string& rest) {
  const Parts parts = split(rest, '.');
  if (form == "ore") {
    return find_metal(rest) == nullptr ? std::nullopt : std::optional<Item>(Ore{rest});
  }
  if (form == "ingot") {
    return ingot_named(split(rest, '+'));
  }
  if (form == "dish") {
    return dish_named(parts);
  }
  if (form == "potion") {
    return Potion{value_named<Effect>(parts.front()).value_or(Effect{}),
                  number_named(parts.back(), rules().work.potions.most_ingredients).value_or(0)};
  }
  return item_of_specimen(form, parts);
}

struct Speller {
  std::string operator()(const Plain& plain) const { return plain.id; }
  std::string operator()(const Raw& raw) const {
    return (raw.is_drilled ? "drilled:" : "raw:") + id_of(raw.specimen);
  }
  std::string operator()(const Ingredient& each) const {
    return "ingredient:" + id_of(each.specimen);
  }
  std::string operator()(const Ore& ore) const { return "ore:" + ore.metal; }
  std::string operator()(const Ingot& ingot) const { return "ingot:" + with_pluses(ingot.metals); }
  std::string operator()(const Dish& dish) const {
    Parts media;
    for (const Medium medium : dish.media) {
      media.push_back(name_of(medium));
    }
    const std::string percent = std::to_string(dish.percent) + (dish.is_late ? late_mark : "");
    return "dish:" + dish.food + "." + percent + "." + with_pluses(media) +
           (dish.spice ? "." + name_of(*dish.spice) : "");
  }
  std::string operator()(const Potion& potion) const {
    return "potion:" + name_of(potion.effect) + "." + std::to_string(potion.doublings);
  }
};

}  // namespace

std::string id_of(const Item& item) {
  return std::visit(Speller{}, item);
}

std::optional<Item> item_named(const std::string& id) {
  const std::size_t colon = id.find(':');
  if (colon == std::string::npos) {
    const bool is_listed = find_supply(id) != nullptr || find_food(id) != nullptr;
    return is_listed ? std::optional<Item>(Plain{id}) : std::nullopt;
  }
  const std::optional<Item> item = read_item(id.substr(0, colon), id.substr(colon + 1));
  return item && id_of(*item) == id ? item : std::nullopt;
}

std::string id_of(const Specimen& specimen) {
  return specimen.kind + "." + name_of(specimen.colour) + "." + name_of(specimen.size);
}

std::string key_for(Lock lock) {
  return name_of(lock) + "-key";
}

bool comes_twice(int percent) {
  return percent >= 100 && percent < rules().work.pan.best_percent;
}

/// It is worth what its cheapest metal is, so that no melt makes coins.
Metal alloy_of(const Ingot& ingot) {
  Metal alloy{.id = id_of(ingot), .value = find_metal(ingot.metals.front())->value, .hardness = 0};
  for (const std::string& id : ingot.metals) {
    const Metal& metal = *find_metal(id);
    alloy.value = std::min(alloy.value, metal.value);
    alloy.melting_point = std::max(alloy.melting_point, metal.melting_point);
    alloy.hardness += metal.hardness;
    alloy.keenness += metal.keenness;
  }
  const int count = length(ingot.metals);
  const int bonus = (count - 1) * rules().work.crucible.alloy_percent;
  alloy.hardness = raised(alloy.hardness, bonus) / count;
  alloy.keenness = raised(alloy.keenness, bonus) / count;
  return alloy;
}

}  // namespace lw::wilds
