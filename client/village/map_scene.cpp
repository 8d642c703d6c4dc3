#include "client/village/map_scene.hpp"

#include <utility>

#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "client/village/figure_painter.hpp"
#include "client/village/look.hpp"
#include "client/village/sprites.hpp"
#include "core/lists.hpp"
#include "village/content.hpp"
#include "village/ground.hpp"

namespace lw::village {
namespace {

using namespace draw;

/// The camera goes this far beyond the map, so that things at its edge come out from under the
/// bars.
constexpr Vec overscroll = Vec{1, 1} * (margin_tiles - 0.1F) * tile_size;
constexpr float nudge_seconds = 0.45F;
constexpr float wave_seconds = 2.2F;
constexpr float see_through = 0.45F;
/// In screen pixels. A finger that goes further between two drawings needs a new one.
constexpr float room_to_slide = 48;

}  // namespace

void draw_still(Canvas& canvas, const World& world, Area part) {
  const Rect view = bounds_of(part);
  canvas.dress(look_of(world).ground.wardrobe);
  Scenery scenery;
  scenery.draw_below(canvas, world, part.grown(1), view, 0);
  Mist mist;
  mist.advance(world, 0);
  mist.draw(canvas, world, view, 0);
  const FigurePainter painter(canvas, world, 0);
  std::vector<Figure> figures = rooted_figures(world);
  for (Figure& figure : lively_figures(world, 0, std::nullopt)) {
    figures.push_back(std::move(figure));
  }
  for (const Figure* figure : back_to_front(figures, view)) {
    const Canvas::Scope at_foot(canvas, Pose{.at = figure->foot});
    painter.paint(*figure, false);
  }
  scenery.draw_above(canvas, world, view, 0);
}

void MapScene::advance(const World& world, float into_tick, const ui::Frame& frame) {
  const Rect map = bounds_of(known_land(world));
  camera_.frame({map.top_left - overscroll, map.bottom_right + overscroll}, frame.viewport.size());
  // Under reduced motion a glide is over in one step.
  camera_.advance(frame.viewport.reduced_motion ? 1 : frame.seconds);
  frame_ = frame;
  sky_.advance(world, frame);
  mist_.advance(world, frame.seconds);
  particles_.advance(frame.seconds);
  for (Nudge& nudge : nudges_) {
    nudge.age += frame.seconds;
  }
  std::erase_if(nudges_, [](const Nudge& nudge) { return nudge.age > wave_seconds; });
  for (const Figure& changed : cast_.update(world, into_tick)) {
    celebrate(changed);
  }
}

void MapScene::draw(Canvas& canvas, const World& world, const MapMarks& marks, bool is_touched) {
  const Rect view = camera_.view();
  drawn_part_ = view.grown(is_touched ? room_to_slide / camera_.zoom() : 0);
  drawn_pose_ = camera_.pose();
  const Canvas::Scope on_map(canvas, drawn_pose_);
  const FigurePainter painter(canvas, world, frame_.ambient_seconds);
  const std::vector<const Figure*> visible = back_to_front(figures(), drawn_part_);
  const Figure* focus = find(marks.selected ? marks.selected : marks.next);

  canvas.dress(look_of(world).ground.wardrobe);
  scenery_.draw_below(canvas, world, known_land(world).grown(margin_tiles), drawn_part_,
                      frame_.ambient_seconds);
  mist_.draw(canvas, world, drawn_part_, frame_.ambient_seconds);
  draw_rings(canvas, marks);
  for (const Figure* figure : visible) {
    const Canvas::Scope at_foot(canvas, pose_of(*figure, focus));
    painter.paint(*figure, find_by(nudges_, &Nudge::thing, figure->thing) != nullptr);
  }
  scenery_.draw_above(canvas, world, drawn_part_, frame_.ambient_seconds);

  sky_.draw_light(canvas, view);
  sky_.draw_weather(canvas, world, view, focus == nullptr ? view.centre() : focus->foot);
  for (const Figure* figure : visible) {
    if (figure->thing.kind != ThingKind::tree) {
      const Canvas::Scope at_foot(canvas, Pose{.at = figure->foot});
      painter.paint_lights(*figure, sky_.darkness());
    }
  }
  for (const Tile tile : marks.pending) {
    canvas.sprite("icon-hourglass", {.at = centre_of(tile) - Vec{0, tile_size}, .scale = 0.7F});
  }
  draw_pointer(canvas, marks);
  if (!frame_.viewport.reduced_motion) {
    particles_.draw(canvas);
  }
}

std::optional<Vec> MapScene::slide() const {
  const Rect view = camera_.view();
  const Vec shift = camera_.pose().at - drawn_pose_.at;
  const bool is_covered =
      drawn_part_.contains(view.top_left) && drawn_part_.contains(view.bottom_right);
  const bool will_do = is_covered && camera_.zoom() == drawn_pose_.scale && shift != Vec{};
  return will_do ? std::optional(shift) : std::nullopt;
}

const Figure* MapScene::find(const std::optional<Thing>& thing) const {
  return thing ? find_by(figures(), &Figure::thing, *thing) : nullptr;
}

void MapScene::show_gain(const Thing& thing, const Goods& goods) {
  const Figure* figure = find(thing);
  if (figure == nullptr) {
    return;
  }
  for (const auto& [good, count] : goods) {
    particles_.add({.sprite = sprite_of_good(good),
                    .from = figure->body().centre(),
                    .count = count,
                    .fan = 28 * real(count),
                    .speed = 150,
                    .gravity = 130,
                    .seconds = 1.3F,
                    .scale = 0.8F,
                    .spins = false});
  }
}

/// The world shows its own results, whoever brought them about.
void MapScene::celebrate(const Figure& figure) {
  nudge(figure.thing);
  particles_.add({.sprite = "sparkle",
                  .from = figure.body().centre(),
                  .count = 7,
                  .fan = full_turn,
                  .speed = figure.size.x,
                  .gravity = 0});
}

Pose MapScene::pose_of(const Figure& figure, const Figure* focus) const {
  constexpr float swell = 0.12F;
  const Nudge* nudge = find_by(nudges_, &Nudge::thing, figure.thing);
  const bool hops = nudge != nullptr && !frame_.viewport.reduced_motion;
  const bool hides_focus = focus != nullptr && figure.crown_covers(focus->foot);
  return {.at = figure.foot,
          .scale = 1 + (hops ? swell * arch(progress(nudge->age, 0, nudge_seconds)) : 0),
          .alpha = figure.is_see_through || hides_focus ? see_through : 1};
}

void MapScene::draw_rings(Canvas& canvas, const MapMarks& marks) const {
  for (const auto& [thing, colour] :
       {std::pair(marks.concerned, palette::sun.light), std::pair(marks.next, palette::sun.base),
        std::pair(marks.selected, palette::plaster.light)}) {
    if (const Figure* figure = find(thing)) {
      draw_ring(canvas, *figure, colour);
    }
  }
}

void MapScene::draw_pointer(Canvas& canvas, const MapMarks& marks) const {
  constexpr Vec disc{0, -34};
  constexpr float highest = 100;
  const Figure* figure = find(marks.next);
  if (figure == nullptr || marks.next == marks.selected) {
    return;
  }
  // It stays clear of a bubble, and keeps its size however far the map is zoomed out.
  const Vec above{figure->thing.walks() ? -24.0F : 0,
                  -std::min(figure->size.y, highest) + 4 * wave(frame_.ambient_seconds, 1.8F)};
  const Canvas::Scope floating(
      canvas, Pose{.at = figure->foot + above, .scale = 1.1F / std::min(1.0F, camera_.zoom())});
  canvas.sprite("pointer");
  canvas.sprite(marks.next_tool, {.at = disc, .scale = 0.64F});
}

void MapScene::draw_ring(Canvas& canvas, const Figure& figure, Colour colour) const {
  constexpr float margin = 12;
  constexpr float flatness = 0.4F;
  const float radius = figure.size.x / 2 + margin + wave(frame_.ambient_seconds, 2);
  Outline ring = figure.thing.kind == ThingKind::plot
                     ? rounded_rectangle(figure.body().grown(1), margin)
                     : ellipse(figure.foot, {radius, radius * flatness});
  ring.push_back(ring.front());
  canvas.fill(ring, colour, 0.35F);
  canvas.stroke(ring, palette::plaster.light, colour == palette::sun.base ? 12 : 5);
  canvas.stroke(ring, colour, 6);
}

}  // namespace lw::village
