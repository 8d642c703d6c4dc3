#include "village/village.hpp"

#include "charts/atlas.hpp"
#include "core/notices.hpp"
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/offers.hpp"
#include "village/place.hpp"

namespace lw::charts {
namespace {

using namespace village;

class VillageCharter {
 public:
  VillageCharter(const Rules& rules, const Scenario& scenario)
      : rules_(rules), scenario_(scenario), chart_{scenario.id, "village"} {}

  Chart draw() && {
    add_forest_and_field();
    add_workshops();
    add_sheep();
    add_villagers_work();
    add_houses();
    add_regions();
    add_projects();
    add_stations();
    add_kindness();
    add_kitchen();
    add_goods();
    add_missions(chart_);
    add_remaining_actions(chart_, Place::actions().types());
    return std::move(chart_);
  }

 private:
  Pen& by_skill(Pen& pen, Skill skill) const {
    for (const auto& [role, skills] : rules_.skills) {
      if (contains(skills, skill)) {
        pen.by(role);
      }
    }
    return pen;
  }

  void add_minigame(Pen& pen, const Offer& offer) {
    if (!offer.minigame.empty()) {
      pen.from(Pen(chart_, Kind::minigame, offer.minigame).id(), Link::leads);
    }
  }

  /// Its row says whose job it is, and which mini-game comes first.
  template <class Arguments>
  Pen deed(const std::string& sprite = "") {
    Pen pen = action<Arguments>(chart_);
    pen.looks({sprite.empty() ? "" : "do." + std::string(Arguments::action_type), sprite});
    Roles able;
    for (const Role role : world().roles) {
      const Offer offer = offer_for(world(), role, make_action(Arguments{}));
      add_minigame(pen, offer);
      if (!is_anothers_job(offer)) {
        able.push_back(role);
      }
    }
    if (able != world().roles) {
      pen.by(able.front());
    }
    return pen;
  }

  static const World& world() {
    static const std::unique_ptr<Game> game = [] {
      std::unique_ptr<Game> with_cook = create_game("village", 1);
      with_cook->perform(std::nullopt, as_action(Presence{offered_roles()}));
      return with_cook;
    }();
    return world_of(*game);
  }

  std::string step(const std::string& name) { return Pen(chart_, Kind::state, name).id(); }
  Pen growth(const std::string& name, int ticks) {
    return Pen(chart_, Kind::source, name).figure("seconds", ticks / ticks_per_second);
  }

  void add_forest_and_field() {
    const ForestRules& forest = rules_.forest;
    Pen(chart_, Kind::source, "start").to(step("tree")).to(step("rock"));
    deed<FellTree>("icon-axe")
        .from(step("tree"), Link::costs)
        .to(good("wood"), span_of(forest.wood.least, forest.wood.most));
    deed<PlantTree>().to(step("sapling"));
    growth("saplings grow", forest.sapling_ticks).needs(step("sapling")).to(step("tree"));
    growth("stones come back", rules_.rocks.stone_ticks).to(step("rock"));
    deed<TakeStone>("icon-stone").from(step("rock"), Link::costs).gives({{"stone", 1}});
    deed<SowPlot>().to(step("sown plot"));
    deed<WaterPlot>().needs(step("sown plot")).costs(scenario_.watering).to(step("wet plot"));
    Pen(chart_, Kind::source, "rain").needs(step("sown plot")).to(step("wet plot"));
    growth("wheat ripens", rules_.field.wheat_ticks).needs(step("wet plot")).to(step("ripe plot"));
    deed<ReapPlot>("icon-sickle").needs(step("ripe plot")).gives(rules_.field.harvest);
    deed<CatchFish>("icon-rod").to(good("fish"), span_of(0, rules_.fishing.casts_from_boat));
  }

  void add_workshops() {
    const village::Range planks = rules_.saw.planks;
    deed<SawWood>("icon-saw")
        .listed_in("recipes")
        .costs({{"wood", 1}})
        .to(good("planks"), span_of(planks.least, planks.most));
    deed<BakeBread>("icon-mill")
        .listed_in("recipes")
        .costs(rules_.bakery.costs)
        .gives(rules_.bakery.gives);
    deed<LayRoad>().costs({{"stone", 1}}).figure("tiles", rules_.roads.tiles_per_stone);
    deed<LiftRoad>();
    deed<BuildBridge>()
        .looks({"topic.bridge", "icon-bridge"})
        .listed_in("buildings")
        .costs(rules_.bridge.costs);
    deed<MendBridge>().costs(rules_.bridge.mending_costs);
  }

  void add_sheep() {
    growth("fleece grows", rules_.sheep.fleece_ticks).to(step("fleece"));
    deed<CareForSheep>()
        .looks({"atlas.sheep", "icon-sheep"})
        .listed_in("creatures")
        .needs(step("fleece"))
        .gives(rules_.sheep.fleece);
    Pen(chart_, Kind::source, "a sheep strays").to(step("stray"));
    deed<LeadSheep>().needs(step("stray"));
    Pen(chart_, Kind::source, "a deer comes").to(step("deer"));
    deed<FeedDeer>().needs(step("deer")).costs(rules_.events.deer_food);
  }

  void add_villagers_work() {
    deed<TeachJob>().to(step("trained villager"));
    for (const auto& [job, work] : rules_.work.jobs) {
      growth("villagers: " + name_of(job), rules_.work.ticks_between)
          .needs(step("trained villager"))
          .gives(work.yield);
    }
  }

  void add_houses() {
    deed<RaiseHouse>()
        .looks({"building.house", "icon-house"})
        .listed_in("buildings")
        .costs(rules_.house.costs)
        .figure("beds", rules_.house.beds)
        .to(step("free bed"));
    Pen basket = deed<FillBasket>().to(step("meal"));
    for (const std::string& food : rules_.foods) {
      if (is_made_here(food)) {
        basket.takes(good(food));
      }
    }
    Pen(chart_, Kind::source, "newcomers arrive").needs(step("free bed")).needs(step("meal"));
    if (scenario_.heating) {
      deed<WarmHouse>().costs(scenario_.heating->costs);
    }
    for (const FurnitureRules& piece : rules_.furniture) {
      add_detail<FurnishHouse>(piece.id, {"piece." + piece.id, "furniture-" + piece.id},
                               piece.costs)
          .listed_in("furniture")
          .figure("beds", piece.beds);
    }
    for (const Recipe& each : rules_.ornaments.decorations) {
      add_detail<PlaceOrnament>(each.id, {"ornament." + each.id, each.id}, each.costs)
          .listed_in("furniture");
    }
  }

  /// One of the many things that an action can make.
  template <class Arguments>
  Pen add_detail(const std::string& id, Look look, const Goods& costs) {
    const std::string parent = deed<Arguments>().id();
    return action<Arguments>(chart_, id)
        .as_detail()
        .looks(std::move(look))
        .costs(costs)
        .from(parent, Link::leads);
  }

  /// What lies under a cloud needs its region. False for anything else.
  bool add_whereabouts(Pen& pen, Tile at) const {
    const RegionPlan* region = first_in(
        scenario_.regions, [&](const RegionPlan& each) { return each.area().contains(at); });
    if (region != nullptr) {
      pen.needs(building(region->id));
    }
    return region != nullptr;
  }

  void add_regions() {
    for (const RegionPlan& region : scenario_.regions) {
      Pen pen = Pen(chart_, Kind::building, region.id).is_done_by(OpenRegion::action_type);
      by_skill(pen, region.who)
          .looks({"project." + region.id, "icon-" + region.id})
          .listed_in("regions")
          .costs(region.costs)
          .figure("people", region.people);
    }
  }

  void add_projects() {
    for (const ProjectPlan& plan : scenario_.projects) {
      const ProjectRules& project = *find_by(rules_.projects, &ProjectRules::id, plan.id);
      Pen pen(chart_, Kind::building, plan.id);
      Goods costs = project.costs;
      for (const auto& [role, half] : project.halves) {
        pen.by(role);
        for (const auto& [name, count] : half) {
          costs[name] += count;
        }
      }
      if (project.is_for_two()) {
        add_minigame(pen, offer_for(world(), Role::builder, make_action(ShareProject{})));
      } else {
        by_skill(pen, project.who);
      }
      const bool is_far = add_whereabouts(pen, plan.at);
      const bool is_early = !is_far && plan.after.empty() && plan.people == 0;
      pen.is_done_by(project.is_for_two() ? ShareProject::action_type : BuildProject::action_type)
          .looks({"project." + plan.id, "icon-" + plan.id})
          .listed_in(is_early ? "buildings" : "projects")
          .costs(costs)
          .figure("people", plan.people);
      if (!plan.after.empty()) {
        pen.needs(building(plan.after));
      }
      if (project.is_hidden) {
        pen.listed_in("treasures").as_detail();
      }
    }
  }

  bool is_project(const std::string& id) const {
    return find_by(scenario_.projects, &ProjectPlan::id, id) != nullptr;
  }

  bool is_here(const StationRules& station) const {
    return is_project(station.id) ||
           find_by(scenario_.stations, &Station::kind, station.id) != nullptr;
  }

  bool is_made_here(const std::string& name) const {
    return contains(rules_.staples, name) ||
           any_in(rules_.stations, [&](const StationRules& station) {
             return is_here(station) && station.gives.contains(name);
           });
  }

  void add_stations() {
    for (const StationRules& station : rules_.stations) {
      if (!is_here(station)) {
        continue;
      }
      Pen pen = station.is_craft() ? action<CraftGoods>(chart_, station.id)
                                   : action<WorkStation>(chart_, station.id);
      by_skill(pen, station.who)
          .looks({"work." + station.id, station.id})
          .listed_in(station.is_animal ? "creatures" : "recipes")
          .costs(station.costs)
          .gives(station.gives)
          .figure("rest", station.rest_ticks / ticks_per_second);
      if (station.is_craft()) {
        add_minigame(pen, offer_for(world(), Role::builder, make_action(CraftGoods{})));
      }
      if (is_project(station.id)) {
        pen.needs(building(station.id)).listed_in("stations");
      } else if (add_whereabouts(pen,
                                 find_by(scenario_.stations, &Station::kind, station.id)->at)) {
        pen.listed_in("stations");
      }
    }
  }

  void add_kindness() {
    const OrnamentRules& ornaments = rules_.ornaments;
    for (const VillagerPlan& villager : scenario_.villagers) {
      deed<TreatVillager>().takes(good(villager.favourite), "1");
      for (const std::string& wish : villager.wishes) {
        const Recipe* keepsake = find_by(ornaments.keepsakes, &Recipe::id, wish);
        const Recipe& recipe =
            keepsake != nullptr ? *keepsake : *find_by(ornaments.carried, &Recipe::id, wish);
        add_detail<GrantWish>(wish,
                              {"an_ornament." + wish, keepsake != nullptr ? wish : "icon-" + wish},
                              recipe.costs)
            .listed_in("wishes");
      }
    }
  }

  void add_kitchen() {
    for (const Recipe& dish : rules_.kitchen.dishes) {
      if (!any_in(dish.costs, [&](const auto& cost) { return !is_made_here(cost.first); })) {
        add_detail<CookDish>(dish.id, {"dish." + dish.id, "icon-" + dish.id}, dish.costs)
            .listed_in("dishes");
      }
    }
    deed<CookDish>().to(step("dish"));
    deed<ServeSupper>().needs(step("dish"));
  }

  void add_goods() {
    for (const std::string& name : rules_.goods) {
      if (is_made_here(name)) {
        Pen(chart_, Kind::good, name).looks({"good." + name, "icon-" + name}).listed_in("items");
      }
    }
  }

  const Rules& rules_;
  const Scenario& scenario_;
  Chart chart_;
};

}  // namespace

std::vector<Chart> chart_villages(std::span<const DataFile> files) {
  const village::Content content = village::read_content(files);
  std::vector<Chart> charts;
  for (const village::Scenario& scenario : content.scenarios) {
    // The first village comes first.
    charts.insert(scenario.id == "village" ? charts.begin() : charts.end(),
                  VillageCharter(content.rules, scenario).draw());
  }
  return charts;
}

}  // namespace lw::charts
