// What the village needs, in order. Where a concern stands in the table is the whole decision,
// because only the first one that applies is shown.
#include "village/guide/concerns.hpp"

#include "village/ground.hpp"
#include "village/guide/growing.hpp"
#include "village/guide/supply.hpp"
#include "village/housing.hpp"
#include "village/sheep.hpp"

namespace lw::village {
namespace {

Missions sheep_in_the_wheat(const World& world) {
  const Sheep* stray =
      first_in(world.sheep, [&](const Sheep& sheep) { return is_straying(world, sheep); });
  if (stray == nullptr) {
    return {};
  }
  const LeadSheep lead{stray->id, scenario_of(world).meadow.middle()};
  return {mission(world, "stray", make_action(lead), Role::keeper, stray->id)};
}

Missions tummy_ache(const World& world) {
  const Villager* ill = find_by(world.villagers, &Villager::has_tummy_ache, true);
  if (ill == nullptr) {
    return {};
  }
  return {mission(world, "tea", make_action(ComfortVillager{ill->id}), Role::builder, ill->id)};
}

Missions shaken_bridge(const World& world) {
  if (world.bridge.state != BridgeState::shaken) {
    return {};
  }
  return first_offered(world, "mend", MendBridge::action_type, Role::builder);
}

/// The first to lack a bed gets a house. After that, an extra bed and a house take turns.
Missions somebody_without_a_bed(const World& world) {
  const Villager* tired =
      first_in(world.villagers, [](const Villager& each) { return !each.home; });
  if (tired == nullptr) {
    return {};
  }
  const Building* roomy = first_in(world.buildings, [](const Building& building) {
    return building.kind == BuildingKind::house && !has_piece(building, "bed");
  });
  if (roomy != nullptr &&
      (length(world.villagers) % 2 == 0 && plan_of(world, *tired).is_newcomer)) {
    const FurnishHouse bed{roomy->at, "bed", free_spot_for(*roomy, "bed", 0)};
    return {mission(world, "bed", make_action(bed), Role::builder, tired->id)};
  }
  return first_offered(world, "house", RaiseHouse::action_type, Role::builder, tired->id);
}

Missions empty_basket(const World& world) {
  const Villager* hungry =
      first_in(world.villagers, [](const Villager& each) { return each.is_hungry(); });
  if (!world.is_food_short || hungry == nullptr) {
    return {};
  }
  for (const Role role : world.present) {
    if (const std::optional<Offer> fill = first_allowed(world, role, FillBasket::action_type)) {
      return {mission(world, "food", fill->action, role, hungry->id)};
    }
  }
  if (!contains(world.present, Role::builder)) {
    return first_offered(world, "fish", CatchFish::action_type, Role::keeper, hungry->id);
  }
  return first_offered(world, "bread", BakeBread::action_type, Role::builder, hungry->id);
}

Missions cold_house(const World& world) {
  const Building* cold =
      first_in(world.buildings, [&](const Building& house) { return is_cold(world, house); });
  if (cold == nullptr) {
    return {};
  }
  return {mission(world, "warm", make_action(WarmHouse{cold->at}), Role::keeper,
                  residents_of(world, *cold).front()->id)};
}

/// The cook, if there, makes what belongs in a kitchen. Any other piece is for the role that has
/// most of what it takes.
Role furnisher_of(const World& world, const FurnitureRules& piece) {
  constexpr std::array kitchen_pieces{"table", "stove", "shelf"};
  if (contains(world.present, Role::cook) && contains(kitchen_pieces, piece.id)) {
    return Role::cook;
  }
  return piece.costs.contains("planks") ? Role::builder : Role::keeper;
}

Missions furnish(const World& world, const Building& house, int most_pieces) {
  const std::vector<const Villager*> residents = residents_of(world, house);
  Missions missions;
  for (const FurnitureRules& piece : rules().furniture) {
    if (house.kind == BuildingKind::house && !has_piece(house, piece.id) &&
        length(missions) < most_pieces) {
      const FurnishHouse wish{house.at, piece.id, free_spot_for(house, piece.id, 0)};
      missions.push_back(mission(world, residents.empty() ? "furnish_spare" : "furnish",
                                 make_action(wish), furnisher_of(world, piece),
                                 residents.empty() ? "" : residents.front()->id));
    }
  }
  return missions;
}

Missions bare_new_house(const World& world) {
  const Building& newest = newest_house(world);
  return is_own_house(world, newest) && newest.furniture.empty() ? furnish(world, newest, 1)
                                                                 : Missions{};
}

Missions no_bridge(const World& world) {
  return first_offered(world, "bridge", BuildBridge::action_type, Role::builder);
}

Missions door_without_a_road(const World& world) {
  for (const Building& house : world.buildings) {
    const bool lacks_road =
        house.kind == BuildingKind::house && !world.map.is(house.door(), Terrain::road);
    const std::vector<Tile> tiles =
        lacks_road ? missing_road_from(world, house.door()) : std::vector<Tile>{};
    if (!tiles.empty()) {
      return {mission(world, "road", make_action(LayRoad{tiles}), Role::keeper)};
    }
  }
  return {};
}

/// The first lesson that a role could give in a job that no villager has.
std::optional<Mission> new_job_lesson(const World& world, Role role) {
  std::vector<Job> jobs = all_values<Job>();
  for (const Villager& villager : world.villagers) {
    std::erase_if(jobs, [&](Job job) { return contains(villager.jobs, job); });
  }
  // Working out an offer takes a while, so none is asked for where the teacher lacks practice.
  std::erase_if(jobs, [&](Job job) {
    const int practice = world.times_done(role, rules().work.jobs.at(job).learned_from);
    return practice < rules().teaching.times_before_teaching;
  });
  for (const Villager& villager : world.villagers) {
    for (const Job job : jobs) {
      const Offer lesson = offer_for(world, role, make_action(TeachJob{villager.id, job}));
      if (!lesson.refusal) {
        return Mission{"job", villager.id, lesson, role};
      }
    }
  }
  return std::nullopt;
}

Missions job_that_nobody_has(const World& world) {
  Missions missions;
  for (const Role role : roles_that_count(world)) {
    if (const std::optional<Mission> lesson = new_job_lesson(world, role)) {
      missions.push_back(*lesson);
    }
  }
  return missions;
}

/// Once, to show that it can be done. What else to teach is up to the players.
Missions nothing_taught_yet(const World& world) {
  Missions missions;
  for (const Role role : roles_that_count(world)) {
    const std::optional<Offer> lesson = first_allowed(world, role, TeachSkill::action_type);
    if (lesson && world.times_done(role, lesson->action.type()) == 0) {
      missions.push_back({"teach", "", *lesson, role});
    }
  }
  return missions;
}

Missions creaky_bridge(const World& world) {
  if (world.bridge.state != BridgeState::creaky) {
    return {};
  }
  return first_offered(world, "mend", MendBridge::action_type, Role::builder);
}

Missions unfinished_rooms(const World& world) {
  Missions missions;
  for (const Building& house : world.buildings) {
    const Missions wishes = furnish(world, house, length(rules().furniture));
    missions.insert(missions.end(), wishes.begin(), wishes.end());
  }
  return missions;
}

Missions room_for_a_house(const World& world) {
  return first_offered(world, "spare_house", RaiseHouse::action_type, Role::builder);
}

/// There is always a next thing: people keep eating.
Missions tomorrows_bread(const World& world) {
  return first_offered(world, "spare_bread", BakeBread::action_type, Role::builder);
}

constexpr std::array table{
    // Trouble and needs.
    sheep_in_the_wheat,
    tummy_ache,
    shaken_bridge,
    partner_at_work_for_two,
    somebody_without_a_bed,
    empty_basket,
    cold_house,
    // Something new.
    bare_new_house,
    no_bridge,
    door_without_a_road,
    supper_time,
    job_that_nobody_has,
    open_wish,
    untried_stations,
    unbuilt_projects,
    nothing_taught_yet,
    creaky_bridge,
    clouded_regions,
    // Making it homely, and making room.
    unfinished_rooms,
    hidden_things,
    no_bed_for_newcomers,
    cooking,
    room_for_a_house,
    tomorrows_bread,
};

}  // namespace

std::span<const Concern> concerns() {
  return table;
}

}  // namespace lw::village
