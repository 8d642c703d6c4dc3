// Leading a sheep: drag from her, or tap where she should go.
#include <utility>

#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "client/village/tools/map_tool.hpp"
#include "core/action_table.hpp"
#include "village/actions.hpp"
#include "village/ground.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr float sheep_grab_radius = 70;

class LeadTool final : public MapTool {
 public:
  LeadTool(const World& world, const Action& offered)
      : lead_(decode<LeadSheep>(offered.arguments())),
        sheep_(find_by(world.sheep, &Sheep::id, lead_.id)->walker.at),
        meadow_(lead_.to),
        cursor_(sheep_) {}

  bool grabs(Vec point) const override {
    return distance(point, centre_of(sheep_)) <= sheep_grab_radius;
  }

  /// A finger that ends on a tree or a fence means the grass beside it.
  void aim(const World& world, Vec point) override {
    if (std::exchange(cursor_, tile_at(point)) == cursor_ && !way_.empty()) {
      return;
    }
    const Costs costs = walking_costs(world);
    std::vector<Tile> spots = Area::of(cursor_).grown(1).tiles();
    spots.insert(spots.begin(), cursor_);
    const Tile* spot = first_in(spots, [&](Tile tile) {
      return is_open(costs, tile) && !world.map.is(tile, Terrain::field);
    });
    way_ = spot == nullptr ? std::vector<Tile>{}
                           : find_path(costs, sheep_, *spot).value_or(std::vector<Tile>{});
    has_tried_ = true;
  }

  void lift(bool is_cancelled) override {
    if (is_cancelled) {
      way_.clear();
    }
  }

  Vec cursor() const override { return centre_of(cursor_); }

  std::optional<Action> proposal() const override {
    return way_.empty() ? std::nullopt
                        : std::optional(make_action(LeadSheep{lead_.id, way_.back()}));
  }

  bool needs_no_confirming() const override { return true; }
  std::string instruction_key() const override {
    return has_tried_ && way_.empty() ? "tool.lead_no_way" : "tool.lead";
  }

  void draw(Canvas& canvas, float ambient_seconds) const override {
    canvas.sprite("icon-crook",
                  {.at = centre_of(cursor_) - Vec{0, tile_size}, .alpha = has_tried_ ? 1.0F : 0});
    for (const Tile tile : way_) {
      canvas.fill(ellipse(centre_of(tile), {6, 6}), palette::plaster.light);
    }
    if (!way_.empty()) {
      canvas.sprite("sheep-woolly", {.at = foot_of(way_.back()), .alpha = 0.7F});
      return;
    }
    const float shown = ease(progress(cycle(ambient_seconds, 2.6F), 0.15F, 0.8F));
    canvas.sprite("ghost-hand", {.at = mix(centre_of(sheep_), centre_of(meadow_), shown)});
  }

 private:
  LeadSheep lead_;
  Tile sheep_;
  Tile meadow_;
  Tile cursor_;
  std::vector<Tile> way_;
  bool has_tried_ = false;
};

}  // namespace

std::unique_ptr<MapTool> make_lead_tool(const World& world, const Action& offered) {
  return std::make_unique<LeadTool>(world, offered);
}

}  // namespace lw::village
