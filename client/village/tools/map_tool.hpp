#pragma once

#include <memory>

#include "client/draw/canvas.hpp"
#include "client/village/things.hpp"

namespace lw::village {

/// Something that is done by drawing on the map. Positions are map pixels.
class MapTool {
 public:
  virtual ~MapTool() = default;

  /// Whether a drag from here uses the tool. If not, it moves the map.
  virtual bool grabs(draw::Vec point) const = 0;
  /// The finger, or the keyboard's cursor, has come down or moved on.
  virtual void aim(const World& world, draw::Vec point) = 0;
  /// The finger has lifted. A cancelled stroke leaves nothing behind.
  virtual void lift(bool /*is_cancelled*/) {}
  virtual draw::Vec cursor() const = 0;

  /// What the player would confirm now.
  virtual std::optional<Action> proposal() const = 0;
  /// Whether the partner has moved or put away what it was to move.
  virtual bool is_too_late(const World& /*world*/) const { return false; }
  /// Whether the proposal is carried out as soon as the finger lifts.
  virtual bool needs_no_confirming() const { return false; }

  struct Choice {
    std::string sprite;
    std::string word_key;
    bool is_chosen = false;
  };
  virtual std::vector<Choice> choices() const { return {}; }
  virtual void choose(int /*index*/) {}
  /// The key of one short sentence on what to do.
  virtual std::string instruction_key() const = 0;
  virtual void draw(draw::Canvas& canvas, float ambient_seconds) const = 0;
};

/// The tool with which an offer is carried out, or null if it needs none. A road that is offered
/// shows as a dotted hint.
std::unique_ptr<MapTool> make_tool(const World& world, const Offer& offer);

std::unique_ptr<MapTool> make_road_tool(const World& world, std::vector<Tile> hint, Tile start);
std::unique_ptr<MapTool> make_house_tool(const World& world, const Action& offered);
/// For placing a decoration, or for moving an ornament.
std::unique_ptr<MapTool> make_ornament_tool(const World& world, const Action& offered);
std::unique_ptr<MapTool> make_lead_tool(const World& world, const Action& offered);

}  // namespace lw::village
