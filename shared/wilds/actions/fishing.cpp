// The three kinds of fishing.
#include "wilds/jobs.hpp"
#include "wilds/lore.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

const std::string bait = "bait";

bool is_small_fish(const std::string& item) {
  const std::optional<Raw> raw = as<Raw>(item);
  return raw && kind_of(raw->specimen).family == Family::fish;
}

std::vector<Fish> each_cast(const World& world, Role /*role*/) {
  std::vector<Fish> all{{Quarry::fish, bait}, {Quarry::junk, bait}};
  for (const auto& [item, count] : world.bag) {
    all.push_back({Quarry::big_fish, item});
  }
  return all;
}

Verdict can_cast(const World& world, const By<Fish>& cast) {
  if (!world.is_in(Landmark::lake)) {
    return refuse(reason::not_here);
  }
  return refuse_unless(
      cast.quarry == Quarry::big_fish ? is_small_fish(cast.with) : cast.with == bait,
      reason::nothing_there);
}

Terms casting_terms(const World& world, const By<Fish>& cast) {
  const Goods lure{{cast.with, 1}};
  return is_under(world, Effect::baiting) ? Terms{.needs = lure} : Terms{.costs = lure};
}

Labour casting_time(const World& world, const By<Fish>& /*cast*/) {
  return {lake_at(world, world.visit->site).cast_ticks, ToolKind::rod, Trade::fishing,
          Effect::patience};
}

Goods draw_catch(World& world, Quarry quarry) {
  const LakeRules& rule = rules().landmarks.lakes;
  const Lake lake = lake_at(world, world.visit->site);
  if (quarry == Quarry::junk &&
      world.random.percent(lake.junk_percent + strength_of(world, Effect::salvage))) {
    return draw_loot(world, rule.finds);
  }
  const bool is_big = quarry == Quarry::big_fish;
  if (!world.random.percent((is_big ? lake.big_percent : lake.bite_percent) +
                            strength_of(world, Effect::angling))) {
    return {};
  }
  const std::string kind = draw_from(world.random, is_big ? rule.big_fish : rule.fish);
  return {{id_of(Raw{draw_specimen(world.random, kind)}), 1}};
}

void reel_in(World& world, const By<Fish>& cast) {
  const Goods caught = draw_catch(world, cast.quarry);
  gain(world, cast.role, caught);
  if (caught.empty()) {
    world.log.note(
        {.what = Happening::in_vain, .who = cast.role, .about = std::string(Fish::action_type)});
  }
}

constexpr Work<Fish> angling{.candidates = each_cast,
                             .check = can_cast,
                             .terms = casting_terms,
                             .labour = casting_time,
                             .finish = reel_in};

}  // namespace

void add_fishing_actions(Actions& actions) {
  actions.add<Fish, angling>();
}

}  // namespace lw::wilds
