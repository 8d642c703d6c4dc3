#include "client/wilds/names.hpp"

#include "client/wilds/looks.hpp"
#include "wilds/lore.hpp"

namespace lw::wilds {
namespace {

std::string adjective(const Sight& sight, const std::string& id, const std::string& noun) {
  return sight.say("adjective." + id + "." + sight.say("gender." + noun));
}

std::string name_of_dish(const Sight& sight, const Dish& dish) {
  std::string name = adjective(sight, name_of(doneness_of(dish)), dish.food) + " " +
                     sight.say("noun." + dish.food);
  std::string media;
  for (const Medium medium : dish.media) {
    if (medium != Medium::dry) {
      const std::string next = sight.say("medium." + name_of(medium));
      media = media.empty() ? next : sight.say("and", {{"a", media}, {"b", next}});
    }
  }
  if (!media.empty()) {
    name = sight.say("dish.in", {{"dish", name}, {"media", media}});
  }
  return dish.spice ? sight.say("dish.spiced", {{"dish", name}}) : name;
}

struct Namer {
  const Sight& sight;

  std::string operator()(const Plain& plain) const { return sight.name(plain.id); }
  std::string operator()(const Raw& raw) const {
    const std::string name = name_of_specimen(sight, raw.specimen);
    return raw.is_drilled ? sight.say("item.drilled", {{"name", name}}) : name;
  }
  std::string operator()(const Ingredient& cut) const {
    return sight.say("item.ingredient", {{"name", name_of_specimen(sight, cut.specimen)}});
  }
  std::string operator()(const Ore& ore) const {
    return sight.say("item.ore", {{"metal", sight.name(ore.metal)}});
  }
  std::string operator()(const Ingot& ingot) const {
    return sight.say("item.ingot", {{"metal", name_of_metal(sight, id_of(ingot))}});
  }
  std::string operator()(const Dish& dish) const { return name_of_dish(sight, dish); }
  std::string operator()(const Potion& potion) const {
    const std::string name = sight.say("potion." + name_of(potion.effect));
    const std::string times = std::to_string(1 << potion.doublings);
    return potion.doublings == 0 ? name
                                 : sight.say("item.strong", {{"name", name}, {"times", times}});
  }
};

}  // namespace

std::string name_of_specimen(const Sight& sight, const Specimen& specimen) {
  const std::string shape = specimen.size == Size::small ? "round" : "jagged";
  const std::string first = is_shaped(specimen) ? shape : name_of(specimen.size);
  return adjective(sight, first, specimen.kind) + " " +
         adjective(sight, name_of(specimen.colour), specimen.kind) + " " +
         sight.say("noun." + specimen.kind);
}

std::string name_of_item(const Sight& sight, const std::string& item) {
  return std::visit(Namer{sight}, *item_named(item));
}

std::string name_of_metal(const Sight& sight, const std::string& ingot) {
  const std::vector<std::string> metals = as<Ingot>(ingot)->metals;
  if (length(metals) == 1) {
    return sight.name(metals.front());
  }
  std::string name = sight.say("alloy.first." + metals.front());
  for (int index = 1; index + 1 < length(metals); ++index) {
    name += sight.say("alloy.middle." + nth(metals, index));
  }
  return name + sight.say("alloy.last." + metals.back());
}

std::string name_of_tool(const Sight& sight, ToolKind kind, const std::string& ingot) {
  return sight.say("tool." + name_of(kind), {{"metal", name_of_metal(sight, ingot)}});
}

std::string name_of_area(const Sight& sight, int area) {
  std::string biome = sight.name(biome_of(sight.world, area).id);
  if (area == 0) {
    return biome;
  }
  return sight.say(area > 0 ? "area.east" : "area.west",
                   {{"biome", biome}, {"n", std::to_string(std::abs(area))}});
}

std::string listed(const Sight& sight, const Goods& goods) {
  std::string text;
  for (const auto& [item, count] : goods) {
    text += (text.empty() ? "" : ", ") + name_of_item(sight, item);
    text += count == 1 ? "" : "\u00a0×" + std::to_string(count);
  }
  return text;
}

std::string duration(const Sight& sight, int ticks) {
  constexpr int seconds_per_minute = 60;
  const int seconds = (ticks + ticks_per_second - 1) / ticks_per_second;
  if (seconds < 2 * seconds_per_minute) {
    return sight.say("seconds", {{"n", std::to_string(seconds)}});
  }
  return sight.say("minutes", {{"n", std::to_string(seconds / seconds_per_minute)}});
}

std::string percentage(const Sight& sight, int percent) {
  return sight.say("percent", {{"n", std::to_string(percent)}});
}

std::optional<Specimen> specimen_named(const std::string& id) {
  const std::optional<Raw> raw = as<Raw>("raw:" + id);
  return raw ? std::optional(raw->specimen) : std::nullopt;
}

}  // namespace lw::wilds
