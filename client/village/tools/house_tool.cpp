// Choosing where a house stands and, for a new one, the colour of its roof.
#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "client/village/tools/map_tool.hpp"
#include "core/action_table.hpp"
#include "village/actions.hpp"
#include "village/ground.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Vec house_size{130, 150};

class HouseTool final : public MapTool {
 public:
  HouseTool(const RaiseHouse& house, std::optional<Tile> moved_from)
      : house_(house), moved_from_(moved_from), wish_(house.at) {}

  bool grabs(Vec point) const override {
    return Rect::around(foot_of(house_.at) - Vec{0, house_size.y / 3}, house_size).contains(point);
  }

  /// The house slides to the nearest spot where it fits, so it can never be put somewhere wrong.
  void aim(const World& world, Vec point) override {
    const Tile wish = tile_at(point + Vec{0, tile_size});
    if (wish != wish_ && world.map.contains(wish)) {
      wish_ = wish;
      house_.at = moved_from_ ? new_spot_for_house(world, *moved_from_, wish)
                              : house_spot_near(world, wish).value_or(house_.at);
    }
  }

  Vec cursor() const override { return centre_of(wish_) - Vec{0, tile_size}; }
  std::optional<Action> proposal() const override {
    return moved_from_ ? make_action(MoveHouse{*moved_from_, house_.at}) : make_action(house_);
  }
  bool is_too_late(const World& world) const override {
    return moved_from_ && !is_building(world, *moved_from_, BuildingKind::house);
  }
  std::string instruction_key() const override { return "tool.house"; }

  std::vector<Choice> choices() const override {
    std::vector<Choice> roofs;
    for (const std::string& roof : rules().house.roofs) {
      roofs.push_back({"house-" + roof, "roof." + roof, roof == house_.roof});
    }
    return moved_from_ ? std::vector<Choice>{} : roofs;
  }

  void choose(int index) override { house_.roof = nth(rules().house.roofs, index); }

  void draw(Canvas& canvas, float ambient_seconds) const override {
    Outline plot = rounded_rectangle(Rect::around(foot_of(house_.at) - Vec{0, 28}, {136, 88}), 20);
    plot.push_back(plot.front());
    canvas.fill(plot, palette::plaster.light, 0.5F);
    canvas.stroke(plot, palette::plaster.light, 5);
    const Vec hovering{0, -8 + 3 * wave(ambient_seconds, 2)};
    canvas.sprite("house-" + house_.roof, {.at = foot_of(house_.at) + hovering, .alpha = 0.9F});
  }

 private:
  RaiseHouse house_;
  std::optional<Tile> moved_from_;
  Tile wish_;
};

}  // namespace

std::unique_ptr<MapTool> make_house_tool(const World& world, const Action& offered) {
  if (offered.type() == RaiseHouse::action_type) {
    return std::make_unique<HouseTool>(decode<RaiseHouse>(offered.arguments()), std::nullopt);
  }
  const Tile at = decode<MoveHouse>(offered.arguments()).at;
  const RaiseHouse house{at, find_by(world.buildings, &Building::at, at)->roof};
  return std::make_unique<HouseTool>(house, at);
}

}  // namespace lw::village
