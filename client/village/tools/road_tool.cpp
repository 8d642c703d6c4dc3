// Drawing a road to lay, or to lift. Nothing is paid until it is confirmed.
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

constexpr float road_width = 32;
/// A finger this close to the dotted hint means the hint.
constexpr float hint_pull = 1.1F * tile_size;

class RoadTool final : public MapTool {
 public:
  RoadTool(const World& world, std::vector<Tile> hint, Tile start)
      : costs_(walking_costs(world)), hint_(std::move(hint)), cursor_(centre_of(start)) {}

  bool grabs(Vec /*point*/) const override { return true; }

  void aim(const World& world, Vec point) override {
    const Vec from = is_drawing_ ? cursor_ : point;
    if (!std::exchange(is_drawing_, true)) {
      before_stroke_ = tiles_;
    }
    // A quick finger skips tiles, and the road must not.
    const int steps = 1 + rounded(distance(from, point) / tile_size);
    for (int step = 1; step <= steps; ++step) {
      mark(world, mix(from, point, real(step) / real(steps)));
    }
    cursor_ = point;
  }

  void lift(bool is_cancelled) override {
    if (std::exchange(is_drawing_, false) && is_cancelled) {
      tiles_ = before_stroke_;
    }
  }

  Vec cursor() const override { return cursor_; }

  std::optional<Action> proposal() const override {
    if (tiles_.empty()) {
      return std::nullopt;
    }
    return is_lifting_ ? make_action(LiftRoad{tiles_}) : make_action(LayRoad{tiles_});
  }

  std::string instruction_key() const override { return is_lifting_ ? "tool.lift" : "tool.road"; }

  std::vector<Choice> choices() const override {
    return {{"icon-road", "do.road.lay", !is_lifting_},
            {"icon-spade", "do.road.lift", is_lifting_},
            {"icon-undo", "tool.again"}};
  }

  void choose(int index) override {
    const std::string chosen = choices().at(static_cast<std::size_t>(index)).word_key;
    is_lifting_ = chosen == "tool.again" ? is_lifting_ : chosen == "do.road.lift";
    tiles_.clear();
  }

  void draw(Canvas& canvas, float ambient_seconds) const override {
    if (!is_lifting_) {
      for (const Tile tile : hint_) {
        canvas.fill(ellipse(centre_of(tile), {9, 9}), palette::sun.base);
      }
    }
    draw_stretch(canvas, palette::plaster.light, road_width + 8);
    draw_stretch(canvas, is_lifting_ ? palette::meadow.shade : palette::sand, road_width);
    if (tiles_.empty()) {
      const float shown = progress(cycle(ambient_seconds, 2.6F), 0.15F, 0.8F);
      const Vec end = hint_.empty() ? cursor_ + Vec{2 * tile_size, 0} : centre_of(hint_.back());
      canvas.sprite("ghost-hand", {.at = mix(cursor_, end, ease(shown))});
    } else {
      canvas.sprite(is_lifting_ ? "icon-spade" : "icon-road", {.at = cursor_, .scale = 0.6F});
    }
  }

 private:
  /// The tile, and any that lead round what stands between it and the stroke so far.
  std::vector<Tile> way_to(Tile tile) const {
    constexpr std::size_t longest_detour = 6;
    const bool has_gap = !is_lifting_ && tiles_.size() > before_stroke_.size() &&
                         steps_between(tiles_.back(), tile) > 1;
    const auto detour = has_gap ? find_path(costs_, tiles_.back(), tile) : std::nullopt;
    return detour && detour->size() <= longest_detour ? *detour : std::vector{tile};
  }

  void mark(const World& world, Vec point) {
    std::vector<Tile> touched = is_lifting_ ? std::vector<Tile>{} : hint_;
    std::erase_if(touched, [&](Tile tile) { return distance(centre_of(tile), point) > hint_pull; });
    if (touched.empty()) {
      touched = way_to(tile_at(point));
    }
    for (const Tile tile : touched) {
      const bool fits =
          is_lifting_ ? world.map.is(tile, Terrain::road) : can_pave(world, costs_, tile);
      if (fits && !contains(tiles_, tile) && length(tiles_) < rules().roads.most_tiles) {
        tiles_.push_back(tile);
      }
    }
  }

  void draw_stretch(Canvas& canvas, Colour colour, float width) const {
    for (const Tile tile : tiles_) {
      canvas.fill(ellipse(centre_of(tile), Vec{width, width} / 2), colour);
      for (const Tile other : tiles_) {
        if (steps_between(tile, other) == 1 &&
            std::pair(tile.x, tile.y) < std::pair(other.x, other.y)) {
          canvas.stroke({centre_of(tile), centre_of(other)}, colour, width);
        }
      }
    }
  }

  Costs costs_;
  std::vector<Tile> hint_;
  Vec cursor_;
  bool is_lifting_ = false;
  bool is_drawing_ = false;
  std::vector<Tile> tiles_;
  std::vector<Tile> before_stroke_;
};

}  // namespace

std::unique_ptr<MapTool> make_road_tool(const World& world, std::vector<Tile> hint, Tile start) {
  return std::make_unique<RoadTool>(world, std::move(hint), start);
}

}  // namespace lw::village
