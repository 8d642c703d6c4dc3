#include "client/village/tools/map_tool.hpp"

#include "core/fields.hpp"
#include "village/actions.hpp"

namespace lw::village {

std::unique_ptr<MapTool> make_tool(const World& world, const Offer& offer) {
  const Action& action = offer.action;
  if (action.type() == LayRoad::action_type) {
    const std::vector<Tile> tiles = decode<LayRoad>(action.arguments()).tiles;
    return make_road_tool(world, tiles, tiles.front());
  }
  if (action.type() == RaiseHouse::action_type || action.type() == MoveHouse::action_type) {
    return make_house_tool(world, action);
  }
  if (action.type() == PlaceOrnament::action_type || action.type() == MoveOrnament::action_type) {
    return make_ornament_tool(world, action);
  }
  return action.type() == LeadSheep::action_type ? make_lead_tool(world, action) : nullptr;
}

}  // namespace lw::village
