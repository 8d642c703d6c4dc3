// Choosing a decoration and where it stands, or a new place for an ornament.
#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "client/village/tools/map_tool.hpp"
#include "core/action_table.hpp"
#include "village/actions.hpp"
#include "village/ground.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Vec grip_size{90, 110};
constexpr Vec ring_radii{30, 15};

class OrnamentTool final : public MapTool {
 public:
  OrnamentTool(PlaceOrnament ornament, std::optional<Tile> moved_from)
      : ornament_(std::move(ornament)), moved_from_(moved_from), wish_(ornament_.to) {}

  bool grabs(Vec point) const override {
    return Rect::around(centre_of(ornament_.to), grip_size).contains(point);
  }

  /// It slides to the nearest free spot, so it can never be put somewhere wrong.
  void aim(const World& world, Vec point) override {
    const Tile wish = tile_at(point);
    if (wish != wish_ && world.map.contains(wish)) {
      wish_ = wish;
      ornament_.to =
          wish == moved_from_ ? wish : ornament_spot_near(world, wish).value_or(ornament_.to);
    }
  }

  Vec cursor() const override { return centre_of(wish_); }
  std::string instruction_key() const override { return "tool.house"; }

  std::optional<Action> proposal() const override {
    return moved_from_ ? make_action(MoveOrnament{*moved_from_, ornament_.to})
                       : make_action(ornament_);
  }

  bool is_too_late(const World& world) const override {
    return moved_from_ && find_by(world.ornaments, &Ornament::at, *moved_from_) == nullptr;
  }

  std::vector<Choice> choices() const override {
    std::vector<Choice> kinds;
    for (const Recipe& decoration : rules().ornaments.decorations) {
      kinds.push_back(
          {"icon-" + decoration.id, "ornament." + decoration.id, decoration.id == ornament_.kind});
    }
    return moved_from_ ? std::vector<Choice>{} : kinds;
  }

  void choose(int index) override { ornament_.kind = nth(rules().ornaments.decorations, index).id; }

  void draw(Canvas& canvas, float ambient_seconds) const override {
    Outline ring = ellipse(foot_of(ornament_.to), ring_radii);
    ring.push_back(ring.front());
    canvas.fill(ring, palette::plaster.light, 0.5F);
    canvas.stroke(ring, palette::plaster.light, 5);
    const Vec hovering{0, -8 + 3 * wave(ambient_seconds, 2)};
    canvas.sprite(ornament_.kind, {.at = foot_of(ornament_.to) + hovering});
  }

 private:
  PlaceOrnament ornament_;
  std::optional<Tile> moved_from_;
  Tile wish_;
};

}  // namespace

std::unique_ptr<MapTool> make_ornament_tool(const World& world, const Action& offered) {
  if (offered.type() == PlaceOrnament::action_type) {
    auto ornament = decode<PlaceOrnament>(offered.arguments());
    ornament.to = ornament_spot_near(world, ornament.to).value_or(ornament.to);
    return std::make_unique<OrnamentTool>(ornament, std::nullopt);
  }
  const Tile at = decode<MoveOrnament>(offered.arguments()).at;
  const PlaceOrnament ornament{at, find_by(world.ornaments, &Ornament::at, at)->kind};
  return std::make_unique<OrnamentTool>(ornament, at);
}

}  // namespace lw::village
