#include "client/village/thing_rows.hpp"

#include "client/ui/widgets.hpp"
#include "client/village/naming.hpp"
#include "client/village/offer_rows.hpp"
#include "client/village/sprites.hpp"
#include "village/goods.hpp"
#include "village/offers.hpp"
#include "village/results.hpp"

namespace lw::village {
namespace {

using namespace ui;

std::vector<Offer> offers_of(const Sight& sight, const Figure& figure) {
  const Thing& thing = figure.thing;
  if (thing.kind == ThingKind::player) {
    std::vector<Offer> lessons = offers_of(sight.world, sight.role, TeachSkill::action_type);
    std::erase_if(lessons, [&](const Offer& lesson) {
      return name_of(decode<TeachSkill>(lesson.action.arguments()).to) != thing.id;
    });
    return lessons;
  }
  if (figure.sprite == "sail-boat" || figure.sprite == "ice-hut") {
    return offers_of(sight.world, sight.role, CatchFish::action_type);
  }
  std::vector<Offer> offers = offers_at(sight.world, sight.role, thing.subject());
  // Furniture is chosen inside the house, and the roof once the spot is. A treat is never owed.
  std::erase_if(offers, [](const Offer& offer) {
    const std::string& type = offer.action.type();
    return type == FurnishHouse::action_type || type == MoveFurniture::action_type ||
           (type == TreatVillager::action_type && offer.refusal);
  });
  if (thing.kind == ThingKind::site) {
    offers.resize(std::min<std::size_t>(1, offers.size()));
  }
  return offers;
}

/// Their favourite thing, and a grown-up's two places for jobs, filled or not.
Node about_villager(const Sight& sight, const Villager& villager) {
  const VillagerPlan& plan = plan_of(sight.world, villager);
  Node row = box("hint about-villager",
                 {sentence("", sight.words("loves")), chip("", sprite_of_good(plan.favourite), "",
                                                           sight.words("good." + plan.favourite))});
  if (plan.is_child) {
    return row;
  }
  std::vector<Job> jobs = villager.jobs;
  std::sort(jobs.begin(), jobs.end());
  row.add(sentence("", sight.words("jobs")));
  for (int slot = 0; slot < rules().work.jobs_per_villager; ++slot) {
    const bool is_filled = slot < length(jobs);
    row.add(is_filled ? chip("", sprite_of(nth(jobs, slot)), "",
                             sight.words("job." + name_of(nth(jobs, slot))))
                      : box("slot empty"));
  }
  return row;
}

Node halves_of(const Sight& sight, const Project& project) {
  Node halves = box("halves");
  for (const auto& [role, costs] : rules_of(project).halves) {
    const bool is_done = is_half_done(project, role);
    halves.add(box("half", {portrait(role, "icon"),
                            sentence("", sight.words(is_done ? "half.done" : "half.waits")),
                            is_done ? picture("icon-done", "done") : Node{}})
                   .attribute("role", "group")
                   .label(sight.words("role." + name_of(role))));
  }
  return project.is_built ? Node{} : halves;
}

Node people_needed(const Sight& sight, const RegionPlan& region) {
  const int people = length(sight.world.villagers);
  const Words::Values values{{"have", std::to_string(people)},
                             {"need", std::to_string(region.people)},
                             {"good", sight.words("news_from.villagers")}};
  const Node count = chip("short", "icon-villagers", values.at("have") + "/" + values.at("need"),
                          sight.words("have_need", values));
  return people >= region.people ? Node{} : box("blocked", {box("chips", {count})});
}

/// How much there is of each ingredient. A tap on one that the player holds adds one.
Node larder_shelf(const Sight& sight) {
  Node shelf = box("larder");
  for (const std::string& good : rules().goods) {
    const auto needs_it = [&](const Recipe& dish) { return dish.costs.contains(good); };
    if (!any_in(rules().kitchen.dishes, needs_it) || !can_be_had(sight.world, good)) {
      continue;
    }
    const int count = value_or_zero(sight.world.players.at(Role::cook).stock, good);
    const std::string name = sight.words.count(good, count);
    const Offer gift =
        offer_for(sight.world, sight.role, make_action(GiveGoods{Role::cook, good, 1}));
    if (gift.refusal) {
      shelf.add(chip("", sprite_of_good(good), std::to_string(count), name));
    } else {
      shelf.add(button("chip", sight.send(Choose{gift}),
                       {picture(sprite_of_good(good)), Node::text(std::to_string(count)),
                        picture("icon-plus", "arrow")})
                    .label(name + ". " + sight.words("give_to.cook", {{"n", "1"}})));
    }
  }
  return shelf;
}

Node plates(const Sight& sight) {
  Node row = box("hint");
  const std::vector<std::string>& dishes = dishes_on_show(sight.world);
  for (int plate = 0; plate < std::max(length(dishes), rules().kitchen.supper.least); ++plate) {
    row.add(plate < length(dishes) ? chip("", "icon-" + nth(dishes, plate), "",
                                          sight.words("dish." + nth(dishes, plate)))
                                   : box("slot empty"));
  }
  return row;
}

Node about_building(const Sight& sight, const Building& building) {
  switch (building.kind) {
    case BuildingKind::house:
      return labelled_button("go", "icon-door", sight.words("house.enter"),
                             sight.send(EnterHouse{building.at}));
    case BuildingKind::larder:
      return contains(sight.world.roles, Role::cook) ? larder_shelf(sight) : Node{};
    case BuildingKind::table:
      return plates(sight);
    default:
      return {};
  }
}

Node more_about(const Sight& sight, const Thing& thing, const std::vector<Offer>& offers) {
  const World& world = sight.world;
  switch (thing.kind) {
    case ThingKind::villager:
      return about_villager(sight, *find_by(world.villagers, &Villager::id, thing.id));
    case ThingKind::building:
      return about_building(sight, *find_by(world.buildings, &Building::at, thing.at));
    case ThingKind::project:
      return halves_of(sight, *find_by(world.projects, &Project::at, thing.at));
    case ThingKind::region:
      return people_needed(sight, *find_by(scenario_of(world).regions, &RegionPlan::at, thing.at));
    default:
      break;
  }
  if (thing.kind == ThingKind::player && thing.id != name_of(sight.role) && offers.empty()) {
    return box("hint", {picture("icon-teach"), sentence("", sight.words("teach.not_yet"))});
  }
  return {};
}

Node naming_button(const Sight& sight, const Thing& thing) {
  const Station* station = find_by(sight.world.stations, &Station::at, thing.at);
  const bool is_animal = thing.kind == ThingKind::station && rules_of(*station).is_animal;
  if (!is_animal && thing.kind != ThingKind::sheep) {
    return {};
  }
  return labelled_button("quiet", "icon-name-tag", sight.words("do.animal.name"),
                         sight.send(OpenNames{is_animal ? station->kind : thing.id}));
}

}  // namespace

std::vector<Node> rows_about(const Sight& sight, const Figure& figure) {
  const std::vector<Offer> offers = offers_of(sight, figure);
  return {more_about(sight, figure.thing, offers), offer_rows(sight, offers),
          naming_button(sight, figure.thing)};
}

}  // namespace lw::village
