#include "charts/atlas.hpp"
#include "core/fields.hpp"
#include "island/actions.hpp"
#include "island/content.hpp"
#include "island/needs.hpp"
#include "island/place.hpp"

namespace lw::charts {
namespace {

using namespace island;

class IslandCharter {
 public:
  explicit IslandCharter(const Rules& rules) : rules_(rules) {}

  Chart draw() && {
    add_items();
    add_gatherings();
    add_comforts();
    add_recipes();
    add_buildings();
    add_camp_work();
    add_animals();
    add_remaining_actions(chart_, Place::actions().types());
    return std::move(chart_);
  }

 private:
  static Look look_of(const std::string& id, const std::string& family) {
    return {"island.name." + id, "island-" + family + "-" + id};
  }

  static Pen deed(Pen pen, const std::string& id) { return pen.looks({"island.do." + id}); }

  /// The box of all items of a type, such as "any:rope".
  std::string any_of(const std::string& name) {
    const Need need = Need::named(name);
    const Item* first =
        first_in(rules_.things.items, [&](const Item& item) { return need.is_met_by(item); });
    Pen pen =
        Pen(chart_, Kind::state, name).looks({"island.need." + name, "island-item-" + first->id});
    for (const Item& item : rules_.things.items) {
      if (need.is_met_by(item)) {
        pen.takes(good(item.id));
      }
    }
    return pen.id();
  }

  std::string building_on(Plot plot, int level) const {
    return building(first_in(rules_.work.buildings, [&](const Building& each) {
                      return each.plot == plot && each.level == level;
                    })->id);
  }

  /// The state of the body and of the weather has no box.
  void add_requirements(Pen& pen, const Goods& requirements, Link link) {
    for (const auto& [name, count] : requirements) {
      const Need need = Need::named(name);
      const std::string amount = link == Link::costs ? std::to_string(count) : "";
      if (need.kind == NeedKind::item) {
        pen.from(good(name), link, amount);
      } else if (need.kind == NeedKind::any || need.kind == NeedKind::held) {
        pen.from(any_of(name), link, amount);
      } else if (need.kind == NeedKind::at) {
        pen.needs(building_on(value_named<Plot>(need.id).value(), count));
      } else if (name == need_for(State::burning_fire)) {
        pen.needs(state("fire"));
      } else if (name == need_for(State::lit_torch)) {
        pen.needs(state("lit torch"));
      }
    }
  }

  template <class Work>
  Pen with_terms(Pen pen, const Work& work) {
    add_requirements(pen, work.costs, Link::costs);
    add_requirements(pen, work.needs, Link::needs);
    return pen;
  }

  void add_items() {
    Pen(chart_, Kind::source, "arrival").looks({"atlas.start"}).to(good(rules_.body.arrival.wears));
    for (const Item& item : rules_.things.items) {
      Pen pen = Pen(chart_, Kind::good, item.id).looks(look_of(item.id, "item")).listed_in("items");
      if (!item.slots.empty()) {
        pen.listed_in("tools")
            .figure("damage", item.edge.damage)
            .figure("accuracy", item.edge.accuracy)
            .figure("armour", item.clothing ? item.clothing->armor : 0);
        action<Equip>(chart_).takes(pen.id());
      }
      pen.figure("uses", item.health);
      if (item.fuel > 0) {
        action<AddFuel>(chart_).takes(pen.id(), encode(item.fuel) + " h");
      }
      if (item.meal) {
        pen.listed_in("foods")
            .figure("hunger", item.meal->hunger)
            .figure("thirst",
                    (item.meal->thirst > 0 ? "+" : "") + std::to_string(item.meal->thirst));
        Pen eating = action<Eat>(chart_).looks({"atlas.leftovers"}).takes(pen.id());
        for (const auto& [left, chance] : item.meal->leaves) {
          eating.to(good(left));
        }
      }
      if (item.cooks_into) {
        with_terms(action<Cook>(chart_, item.id), rules_.work.chores.at(Chore::cook))
            .looks({"atlas.cooking"})
            .costs({{item.id, 1}})
            .gives({{*item.cooks_into, 1}});
      }
    }
  }

  void add_gatherings() {
    for (const Gathering& gathering : rules_.land.gatherings) {
      Pen pen = deed(action<Gather>(chart_, gathering.id), gathering.id);
      pen.listed_in("gathering")
          .figure("minutes", gathering.effort.minutes)
          .figure("energy", gathering.effort.energy);
      add_requirements(pen, gathering.needs, Link::needs);
      for (const Find& find : gathering.finds) {
        pen.to(good(find.item), find.chance ? percent_of(*find.chance)
                                            : span_of(find.amount.least, find.amount.most));
        if (find.mistake) {
          pen.to(good(find.mistake->item), percent_of(find.mistake->chance));
        }
        add_regrowth(pen, find.stock);
      }
      add_regrowth(pen, gathering.spends);
      add_regrowth(pen, gathering.catches);
      for (const Animal& animal : rules_.danger.animals) {
        if (gathering.is_tracking && animal.trail_chance > 0) {
          pen.to(id_for(Kind::creature, animal.id), percent_of(animal.trail_chance));
        }
      }
    }
  }

  void add_regrowth(const Pen& gathering, const std::optional<std::string>& stock) {
    const int minutes =
        stock ? find_by(rules_.land.stocks, &StockRules::id, *stock)->regrow_minutes : 0;
    if (minutes > 0) {
      Pen(chart_, Kind::source, "regrowth")
          .to(gathering.id(), std::to_string(minutes) + " min", Link::leads);
    }
  }

  void add_comforts() {
    const std::string rainwater = Pen(chart_, Kind::state, rainwater_need).id();
    Pen(chart_, Kind::source, "rain").needs(building_on(Plot::collector, 1)).to(rainwater);
    for (const Comfort& comfort : rules_.land.comforts) {
      Pen pen = with_terms(deed(action<TakeComfort>(chart_, comfort.id), comfort.id), comfort)
                    .gives(comfort.gives);
      if (comfort.rainwater > 0) {
        pen.from(rainwater, Link::costs);
      }
    }
  }

  void add_recipes() {
    for (const Recipe& recipe : rules_.work.recipes) {
      with_terms(action<Craft>(chart_, recipe.id), recipe)
          .looks(look_of(recipe.id, "item"))
          .listed_in("recipes")
          .figure("minutes", recipe.minutes)
          .gives({{recipe.id, recipe.makes}});
    }
  }

  void add_buildings() {
    for (const Building& each : rules_.work.buildings) {
      Pen pen =
          with_terms(Pen(chart_, Kind::building, each.id), each).is_done_by(Build::action_type);
      pen.looks(look_of(each.id, "building")).listed_in("buildings").figure("steps", each.steps);
    }
    for (const auto& [role, levels] : rules_.body.arrival.levels) {
      for (const auto& [skill, level] : levels) {
        const std::string name = name_of(skill);
        Pen(chart_, Kind::action, std::string(Teach::action_type) + " " + name)
            .is_done_by(Teach::action_type)
            .by(role)
            .figure("level", level);
      }
    }
  }

  void add_camp_work() {
    const auto& chores = rules_.work.chores;
    const std::string fire = Pen(chart_, Kind::state, "fire").id();
    action<SetTorch>(chart_)
        .needs(good("torch"))
        .needs(fire)
        .to(Pen(chart_, Kind::state, "lit torch").id());
    for (const Kindling& kindling : rules_.work.kindlings) {
      with_terms(action<LightFire>(chart_, kindling.id), kindling)
          .needs(building_on(Plot::fire, 1))
          .to(fire);
    }
    with_terms(action<Bandage>(chart_), chores.at(Chore::bandage));
    with_terms(action<Splint>(chart_), chores.at(Chore::splint));
    const std::string damage = Pen(chart_, Kind::state, "storm damage").id();
    Pen(chart_, Kind::source, "storms").to(damage);
    with_terms(action<Repair>(chart_), chores.at(Chore::repair)).needs(damage);
    for (const Crop& crop : rules_.work.crops) {
      const std::string sown = Pen(chart_, Kind::state, "sown " + crop.id).id();
      action<Sow>(chart_, crop.id)
          .needs(building_on(Plot::garden, 1))
          .costs({{crop.id, crop.sown}})
          .to(sown);
      Pen(chart_, Kind::source, crop.id + " ripens")
          .is_done_by(Harvest::action_type)
          .looks({"island.name.garden"})
          .figure("days", crop.days)
          .needs(sown)
          .to(good(crop.id), span_of(crop.amount.least, crop.amount.most));
    }
  }

  void add_animals() {
    for (const Animal& animal : rules_.danger.animals) {
      Pen pen = Pen(chart_, Kind::creature, animal.id).looks(look_of(animal.id, "face"));
      pen.listed_in("creatures")
          .figure("health", animal.health)
          .figure("damage", animal.attack.damage);
      for (const auto& [item, amount] : animal.reward) {
        pen.to(good(item), span_of(amount.least, amount.most));
      }
      if (animal.can_be_snared) {
        action<CheckSnare>(chart_)
            .looks({"island.name.snare"})
            .needs(building_on(Plot::snare, 1))
            .to(pen.id());
      }
    }
    for (const Tier& tier : rules_.danger.tiers) {
      Pen(chart_, Kind::source, "nights")
          .looks({"atlas.nights"})
          .to(id_for(Kind::creature, tier.prowler), percent_of(tier.prowl_chance));
      Pen(chart_, Kind::creature, tier.prowler).figure("from_day", tier.from_day);
    }
  }

  const Rules& rules_;
  Chart chart_{"island", "island"};
};

}  // namespace

Chart chart_island(std::span<const DataFile> files) {
  const island::Rules rules = island::read_rules(files);
  return IslandCharter(rules).draw();
}

}  // namespace lw::charts
