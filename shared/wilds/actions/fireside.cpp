// The campfire itself, the knife and the recipes.
#include "wilds/jobs.hpp"
#include "wilds/lore.hpp"

namespace lw::wilds {
namespace {

Verdict can_light(const World& world, const By<LightFire>& act) {
  if (world.visit || world.outdoors.has_fire) {
    return refuse(world.visit ? reason::not_here : reason::no_need);
  }
  return refuse_unless(world.travellers.at(act.role).health > 0, reason::no_health);
}

Terms lighting_terms(const World& /*world*/, const By<LightFire>& /*act*/) {
  return {.costs = {{wood, rules().work.fire.wood_to_light}}};
}

Labour lighting_time(const World& /*world*/, const By<LightFire>& /*act*/) {
  return {rules().work.fire.light_ticks};
}

void kindle(World& world, const By<LightFire>& /*act*/) {
  world.outdoors.has_fire = true;
  world.fire_ticks = 0;
}

constexpr Work<LightFire> lighting{.candidates = just_one<LightFire>,
                                   .check = can_light,
                                   .terms = lighting_terms,
                                   .labour = lighting_time,
                                   .finish = kindle};

Verdict is_alight(const World& world, const By<PutOutFire>& /*act*/) {
  return refuse_unless(world.room().has_fire, reason::no_fire);
}

void smother(World& world, const By<PutOutFire>& /*act*/) {
  world.room().has_fire = false;
}

constexpr Work<PutOutFire> putting_out{
    .candidates = just_one<PutOutFire>, .check = is_alight, .finish = smother};

std::vector<Extract> each_extract(const World& world, Role /*role*/) {
  std::vector<Extract> all;
  for (const auto& [item, count] : world.bag) {
    if (const std::optional<Raw> raw = as<Raw>(item)) {
      for (const auto& [extract, amount] : extracts_of(world, *raw)) {
        all.push_back({item, extract});
      }
    }
  }
  return all;
}

Verdict holds_extract(const World& world, const By<Extract>& act) {
  const std::optional<Raw> raw = as<Raw>(act.raw);
  return refuse_unless(raw && extracts_of(world, *raw).contains(act.into), reason::nothing_there);
}

Terms extracting_terms(const World& /*world*/, const By<Extract>& act) {
  return {.costs = {{act.raw, 1}}};
}

Labour extracting_time(const World& /*world*/, const By<Extract>& /*act*/) {
  return {.tool = ToolKind::knife};
}

void cut(World& world, const By<Extract>& act) {
  const int chance = rules().work.fire.extract_percent + strength_of(world, Effect::precision);
  if (as<Ingredient>(act.into) || Decimal(chance).comes_up(world.random)) {
    gain(world, act.role, {{act.into, extracts_of(world, *as<Raw>(act.raw)).at(act.into)}});
  } else {
    world.log.note(
        {.what = Happening::in_vain, .who = act.role, .about = std::string(Extract::action_type)});
  }
}

constexpr Work<Extract> extracting{.manner = Manner::at_the_fire,
                                   .candidates = each_extract,
                                   .check = holds_extract,
                                   .terms = extracting_terms,
                                   .labour = extracting_time,
                                   .finish = cut};

const Recipe* find_recipe(const std::string& id) {
  return find_by(rules().work.recipes, &Recipe::id, id);
}

std::vector<Craft> each_recipe(const World& /*world*/, Role /*role*/) {
  std::vector<Craft> all;
  all.reserve(rules().work.recipes.size());
  for (const Recipe& recipe : rules().work.recipes) {
    all.push_back({{recipe.id}});
  }
  return all;
}

Verdict is_recipe(const World& /*world*/, const By<Craft>& act) {
  return refuse_unless(find_recipe(act.item) != nullptr, reason::nothing_there);
}

Terms recipe_terms(const World& /*world*/, const By<Craft>& act) {
  const Recipe& recipe = *find_recipe(act.item);
  return {.costs = recipe.costs, .gives = {{recipe.id, recipe.makes}}};
}

Labour crafting_time(const World& /*world*/, const By<Craft>& /*act*/) {
  return craftwork(rules().work.fire.craft_ticks);
}

constexpr Work<Craft> crafting{.manner = Manner::at_the_fire,
                               .candidates = each_recipe,
                               .check = is_recipe,
                               .terms = recipe_terms,
                               .labour = crafting_time};

}  // namespace

void add_fireside_actions(Actions& actions) {
  actions.add<LightFire, lighting>();
  actions.add<PutOutFire, putting_out>();
  actions.add<Extract, extracting>();
  actions.add<Craft, crafting>();
}

}  // namespace lw::wilds
