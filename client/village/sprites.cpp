#include "client/village/sprites.hpp"

#include "client/village/naming.hpp"
#include "core/fields.hpp"
#include "village/actions.hpp"
#include "village/day.hpp"
#include "village/ground.hpp"
#include "village/sheep.hpp"
#include "village/wishes.hpp"

namespace lw::village {
namespace {

const Project* sight_of(const World& world, const Villager& visitor) {
  return first_in(world.projects, [&](const Project& project) {
    return steps_between(project.at, visitor.walker.goal()) <= 1;
  });
}

/// What is on a villager's mind on the way to an errand, or at it.
std::string errand_thought(const World& world, const Villager& villager) {
  constexpr std::array small_talk{"icon-music", "icon-flower", "icon-sheep", "icon-sun",
                                  "icon-fish"};
  constexpr int ticks_per_remark = 20;
  const bool has_well = find_effect(world, Effect::clean_water) != nullptr;
  switch (villager.errand) {
    case Errand::move_in:
      return villager.has_arrived ? "icon-heart" : "icon-house";
    case Errand::eat:
    case Errand::admire:
      return villager.has_arrived ? "icon-heart" : "";
    case Errand::mope:
      return "icon-playground";
    case Errand::toilet:
      return "icon-outhouse";
    case Errand::drink:
      return has_well || !villager.has_arrived ? "icon-drop" : "icon-well";
    case Errand::feast:
      return villager.has_arrived ? "" : "icon-bell";
    case Errand::visit: {
      const Project* sight = sight_of(world, villager);
      return sight == nullptr ? "" : villager.has_arrived ? "icon-heart" : "icon-" + sight->id;
    }
    case Errand::work:
      return sprite_of(villager.shift.job);
    case Errand::chat: {
      const int remark = villager.busy_ticks / ticks_per_remark;
      const bool speaks = villager.has_arrived && (remark + villager.walker.at.x) % 2 == 0;
      return speaks ? nth(small_talk, (remark + length(villager.id)) % length(small_talk)) : "";
    }
    default:
      return "";
  }
}

}  // namespace

std::string sprite_of(const Building& building) {
  static const std::map<BuildingKind, std::string> sprites{
      {BuildingKind::workshop, "workshop-sawmill"},
      {BuildingKind::mill, "windmill"},
      {BuildingKind::basket, "food-stall"},
      {BuildingKind::pile, "goods-pallet"},
      {BuildingKind::jetty, "jetty"},
      {BuildingKind::kitchen, "kitchen"},
      {BuildingKind::larder, "larder"},
      {BuildingKind::table, "supper-table"}};
  return building.kind == BuildingKind::house ? "house-" + building.roof
                                              : sprites.at(building.kind);
}

std::string sprite_of(const Station& station) {
  const bool shows_rest = station.ticks_left > 0 && !rules_of(station).is_animal;
  return shows_rest ? station.kind + "-resting" : station.kind;
}

std::string sprite_of(Care care) {
  return "icon-" + name_of(care);
}

std::string sprite_of(Job job) {
  static const std::map<Job, std::string> sprites{{Job::forest, "icon-axe"},
                                                  {Job::stones, "icon-stone"},
                                                  {Job::field, "icon-sickle"},
                                                  {Job::shearing, "icon-shears"},
                                                  {Job::boat, "icon-boat"}};
  return sprites.at(job);
}

std::string sprite_of(Skill skill) {
  return skill == Skill::building ? "icon-hammer"
                                  : tool_for(rules().teaching.practice.at(skill).front());
}

std::string sprite_of_good(const std::string& good) {
  return "icon-" + good;
}

std::string sprite_of_piece(const std::string& piece) {
  return "furniture-" + piece;
}

std::string sprite_of_topic(const std::string& topic) {
  static const std::map<std::string, std::string> deeds{
      {"newcomer", "suitcase"}, {"furniture", "chair"}, {"taught", "teach"},
      {"grown", "tree"},        {"ripe", "wheat"},      {"planted", "sapling"},
      {"sown", "seeds"},        {"cared", "sheep"},     {"supper", "bell"},
      {"dish", "pot"},          {"ornament", "flower"}, {"half", "two-halves"},
      {"warmed", "fire"}};
  return "icon-" + (deeds.contains(topic) ? deeds.at(topic) : topic);
}

std::string tool_for(std::string_view action_type) {
  static const std::map<std::string_view, std::string> tools{
      {FellTree::action_type, "axe"},
      {PlantTree::action_type, "sapling"},
      {SawWood::action_type, "saw"},
      {TakeStone::action_type, "stone"},
      {SowPlot::action_type, "seeds"},
      {ReapPlot::action_type, "sickle"},
      {WaterPlot::action_type, "watering-can"},
      {BakeBread::action_type, "mill"},
      {FillBasket::action_type, "basket"},
      {GiveGoods::action_type, "gift"},
      {RaiseHouse::action_type, "house"},
      {FurnishHouse::action_type, "chair"},
      {BuildBridge::action_type, "bridge"},
      {MendBridge::action_type, "hammer"},
      {LayRoad::action_type, "road"},
      {LiftRoad::action_type, "spade"},
      {CatchFish::action_type, "rod"},
      {CareForSheep::action_type, "sheep"},
      {LeadSheep::action_type, "crook"},
      {TeachSkill::action_type, "teach"},
      {TeachJob::action_type, "teach"},
      {ComfortVillager::action_type, "tea"},
      {FeedDeer::action_type, "wheat"},
      {ShareProject::action_type, "two-halves"},
      {MoveHouse::action_type, "move"},
      {WarmHouse::action_type, "fire"},
      {MoveOrnament::action_type, "move"},
      {RemoveOrnament::action_type, "put-away"},
      {NameAnimal::action_type, "name-tag"},
      {TreatVillager::action_type, "favourite"},
      {CookDish::action_type, "pot"},
      {ServeSupper::action_type, "bell"},
  };
  const auto tool = tools.find(action_type);
  return "icon-" + (tool == tools.end() ? "hand" : tool->second);
}

std::string tool_for(const Action& action) {
  const Named named = named_in(action);
  if (named.station) {
    return sprite_of_good(rules_of(Station{*named.station}).gives.begin()->first);
  }
  if (named.project && rules_of(Project{*named.project}).is_hidden) {
    return "icon-hidden-find";
  }
  for (const auto& id : {named.project, named.region, named.keepsake, named.dish, named.kind}) {
    if (id) {
      return "icon-" + *id;
    }
  }
  if (action.type() == FurnishHouse::action_type) {
    return sprite_of_piece(decode<FurnishHouse>(action.arguments()).piece);
  }
  return tool_for(action.type());
}

std::string icon_for(const Action& action) {
  return action.type() == FurnishHouse::action_type ? tool_for(action.type()) : tool_for(action);
}

std::string thought_of(const World& world, const Villager& villager) {
  if (villager.is_doing(Errand::sleep)) {
    return "icon-sleep";
  }
  if (villager.has_tummy_ache) {
    return "icon-tummy";
  }
  if (!villager.home) {
    return "icon-bed";
  }
  if (const Recipe* wish = wish_of(world, villager)) {
    return "icon-" + wish->id;
  }
  const std::string thought = errand_thought(world, villager);
  return thought.empty() && villager.is_hungry() ? "icon-bread" : thought;
}

std::string thought_of(const World& world, const Sheep& sheep) {
  if (is_straying(world, sheep)) {
    return "icon-wheat";
  }
  if (const std::optional<Care> want = sheep.want()) {
    return sprite_of(*want);
  }
  return is_night(world) ? "icon-sleep" : "";
}

}  // namespace lw::village
