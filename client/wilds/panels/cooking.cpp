// The pan and the pot.
#include "client/wilds/facts.hpp"
#include "client/wilds/panels.hpp"
#include "wilds/campfire.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

/// A tile for each item that an action of this type can take now.
template <class Arguments>
std::vector<Node> tiles_for(const Sight& sight, const Goods& counts) {
  std::vector<Node> tiles;
  for (const Offer& offer : sight.offers<Arguments>()) {
    const std::string item = arguments_of<Arguments>(offer.action)->item;
    tiles.push_back(item_tile(sight, item, counts.at(item), Do{offer.action}));
  }
  return tiles.empty() ? tiles : std::vector{box("lots", tiles)};
}

Node pan_moves(const Sight& sight) {
  const int nearness = sight.world.pan.nearness;
  const auto move = [&](int to, const char* way) {
    return deed_tile(sight, sight.offer(MovePan{to}),
                     {icon(way), sight.say(std::string("pan.") + way)});
  };
  return box("tiles moves",
             {move(nearness + 1, "lower"), move(nearness - 1, "higher"),
              deed_tile(sight, sight.offer(ServePan{}), {icon("serve"), sight.say("pan.serve")})});
}

Node heat_measure(const Sight& sight) {
  const Pan& pan = sight.world.pan;
  const int best = find_food(*pan.food)->critical_heat;
  const std::string shown = pan.heat == 0 ? *pan.food : id_of(dish_in_pan(sight.world));
  const Fact fact{{sprite_of_item(shown), name_of_item(sight, shown)},
                  std::to_string(pan.heat.floor()) + " / " + std::to_string(best)};
  return measure_view(fact, gauge_view(pan.heat > best ? "alarm" : "fuel", {pan.heat, best}));
}

Node draining_row(const Sight& sight) {
  Face face = face_of({icon("drain"), sight.say("pan.drain")});
  for (const Medium medium : sight.world.pan.holds) {
    face.tags.push_back(
        tag_view({"wilds-item-" + name_of(medium), sight.say("medium." + name_of(medium))}));
  }
  return face.tags.empty() ? Node{} : deed_row(sight, sight.offer(DrainPan{}), face);
}

}  // namespace

std::vector<Node> pan_groups(const Sight& sight) {
  const World& world = sight.world;
  const std::string sprite = sprite_of(world, ToolKind::pan);
  std::vector<Node> additions = tiles_for<AddToPan>(sight, world.bag);
  if (world.pan.food) {
    return {box("group", {pan_moves(sight), heat_measure(sight)}),
            group({sprite, sight.say("pan.season")}, additions), draining_row(sight),
            wear_tag(sight, ToolKind::pan)};
  }
  if (additions.empty() && tool_of(world, ToolKind::pan).durability > 0) {
    additions.push_back(remark(sight.say("nothing_to_fry")));
  }
  additions.push_back(wear_tag(sight, ToolKind::pan));
  return {group({sprite, sight.say("pan.fill")}, additions), draining_row(sight)};
}

std::vector<Node> pot_groups(const Sight& sight) {
  const Traveller& me = sight.me();
  const Meal stew = stew_of(me.pot);
  const int hunger = me.hunger.ceiling();
  const Fact filling{{"wilds-item-stew", sight.say("pot.fills")},
                     std::to_string(stew.fills) + " / " + std::to_string(hunger)};
  Offer cook = sight.offer(CookStew{});
  cook.refusal = cook.refusal ? refuse("too_thin") : Verdict{};
  std::vector<Node> foods = tiles_for<AddToPot>(sight, sight.world.bag);
  if (foods.empty() && me.pot.empty()) {
    foods.push_back(remark(sight.say("nothing_to_fry")));
  }
  return {
      box("group", {measure_view(filling, gauge_view("hunger", {stew.fills, std::max(hunger, 1)})),
                    deed_row(sight, cook, face_of({icon("eat"), sight.say("pot.cook")}))}),
      group({sprite_of(sight.world, ToolKind::pot), sight.say("pot.add")}, foods),
      group({icon("hand"), sight.say("pot.take")}, tiles_for<TakeFromPot>(sight, me.pot)),
      fact_list(facts_of(sight, stew.bonuses))};
}

}  // namespace lw::wilds
