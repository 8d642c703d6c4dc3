#include "tests/support/test_coast.hpp"

#include "coast/ground.hpp"

namespace lw::test {

int TestCoast::held(const std::string& item, Role role) const {
  return world.players.at(role).kit.count(item);
}

void TestCoast::give(const Goods& goods, Role role) {
  for (const auto& [item, count] : goods) {
    coast::Place::adjust(world, role, item, count);
  }
}

void TestCoast::set_level(const std::string& skill, int level, Role role) {
  player(role).xp[skill] = nth(coast::rules().level_xp, level - 1);
}

const coast::Thing& TestCoast::go_to(const std::string& id, Role role) {
  const auto has_it = [&](const coast::Zone& zone) { return zone.find(id) != nullptr; };
  const coast::Zone& here = coast::zone_of(player(role));
  const coast::Zone& zone = has_it(here) ? here : *first_in(coast::zones(), has_it);
  const coast::Thing& thing = *zone.find(id);
  const std::vector<Tile> around = thing.footprint.grown(2).tiles();
  const Tile spot = *first_in(around, [&](Tile tile) { return is_open(zone.costs, tile); });
  player(role).zone = zone.id;
  player(role).task.reset();
  player(role).walker = {.at =
                             coast::spot_beside(zone, thing, steps_from(zone.costs, spot)).value()};
  return thing;
}

void TestCoast::finish_quests_to(const std::string& last) {
  for (const coast::Quest& quest : coast::rules().quests) {
    world.finished = joined(world.finished, {quest.id});
    if (quest.id == last) {
      return;
    }
  }
}

void TestCoast::run(int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    ++world.tick;
    coast::Place::tick(world);
  }
}

std::string TestCoast::gather(const std::string& node, Role role) {
  const coast::Thing& thing = go_to(node, role);
  if (const Verdict refusal = act(coast::Gather{thing.at}, role)) {
    return refusal->reason;
  }
  const int before = held(thing.node->gives, role);
  while (player(role).task && held(thing.node->gives, role) == before) {
    run(1);
  }
  player(role).task.reset();
  return held(thing.node->gives, role) > before ? "ok" : "stopped";
}

std::unique_ptr<Game> seasoned_coast(std::uint32_t seed) {
  TestCoast shore(seed);
  shore.finish_quests_to("boat");
  for (const Role role : shore.world.roles) {
    shore.set_level("woodwork", 12, role);
    shore.set_level("fishing", 15, role);
    shore.give({{"iron-hatchet", 1}, {"parang", 1}, {"net", 1}, {"hand-line", 1}}, role);
    shore.give({{"coin", 60}, {"timber", 9}, {"rope", 3}, {"mackerel", 4}, {"prawn-trap", 2}},
               role);
  }
  shore.go_to(seed % 2 == 0 ? "chest" : "prawn-bed");
  shore.go_to("kak-yah", Role::keeper);
  return coast::game_of(shore.world);
}

}  // namespace lw::test
