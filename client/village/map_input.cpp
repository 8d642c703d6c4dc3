#include "client/village/map_input.hpp"

#include "client/draw/terrain.hpp"
#include "village/actions.hpp"
#include "village/offers.hpp"

namespace lw::village {
namespace {

using draw::Vec;
using ui::Phase;

/// A sheep comes before the wheat that she stands in.
const Figure* figure_to_drag(const MapScene& scene, Vec point) {
  std::vector<Figure> sheep = scene.figures();
  std::erase_if(sheep, [](const Figure& figure) { return figure.thing.kind != ThingKind::sheep; });
  const Figure* nearest = figure_at(sheep, point);
  return nearest == nullptr ? figure_at(scene.figures(), point) : scene.find(nearest->thing);
}

std::optional<Offer> drag_offer_of(const World& world, Role role, const Figure* figure) {
  if (figure == nullptr) {
    return std::nullopt;
  }
  const std::vector<Offer> offers = offers_at(world, role, figure->thing.subject());
  const Offer* offer = first_in(offers, [&](const Offer& each) {
    return !each.refusal &&
           (figure->thing.kind == ThingKind::plot || each.action.type() == LeadSheep::action_type);
  });
  return offer == nullptr ? std::nullopt : std::optional(*offer);
}

}  // namespace

MapInput::Result MapInput::handle(const ui::Input& input, const World& world, Role role,
                                  MapScene& scene) {
  Result result;
  const auto* key = std::get_if<ui::Key>(&input);
  if (key != nullptr && tool_ && key->name != "+" && key->name != "-") {
    press(*key, world, scene, result);
    return result;
  }
  const auto* pointer = std::get_if<ui::Pointer>(&input);
  if (pointer != nullptr && pointer->phase == Phase::down) {
    begin_stroke(*pointer, world, role, scene);
  } else if (pointer != nullptr && stroke_ && stroke_->finger == pointer->id) {
    go_on(*pointer, world, role, scene, result);
  }

  // The gestures hear of every finger, so that a second one can turn a stroke into a pinch.
  const bool is_taken = stroke_ && (stroke_->is_at_work || stroke_->drag_offer);
  draw::Camera unmoved = scene.camera();
  const std::optional<Vec> tap =
      gestures_.handle(input, is_taken && pointer != nullptr ? unmoved : scene.camera());
  const bool was_work = stroke_ && stroke_->is_at_work;
  if (pointer != nullptr && pointer->is_ending() && stroke_ && stroke_->finger == pointer->id) {
    stroke_.reset();
  }
  if (tap && !was_work && tool_) {
    tool_->aim(world, scene.camera().to_map(*tap));
    lift_tool(false, result);
  } else if (tap && !was_work) {
    result.tap = scene.camera().to_map(*tap);
  }
  return result;
}

void MapInput::take_up(std::unique_ptr<MapTool> tool) {
  tool_ = std::move(tool);
  stroke_.reset();
  gestures_.forget();
}

/// The arrows work like a finger that is down, and Enter confirms.
void MapInput::press(const ui::Key& key, const World& world, MapScene& scene, Result& result) {
  const Vec heading{draw::real(key.across()), draw::real(key.down())};
  if (heading != Vec{}) {
    tool_->aim(world, tool_->cursor());
    tool_->aim(world, tool_->cursor() + heading * draw::tile_size);
    scene.camera().glide_to(tool_->cursor());
  } else if (key.is_press_of("Enter") && tool_->proposal()) {
    result.actions.push_back(*tool_->proposal());
  }
}

void MapInput::begin_stroke(const ui::Pointer& pointer, const World& world, Role role,
                            MapScene& scene) {
  const Vec point = scene.camera().to_map(pointer.at());
  if (gestures_.is_touched()) {
    if (tool_) {
      tool_->lift(true);
    }
    stroke_.reset();
    return;
  }
  stroke_ = Stroke{.finger = pointer.id, .start = pointer.at()};
  if (!tool_) {
    stroke_->drag_offer = drag_offer_of(world, role, figure_to_drag(scene, point));
  } else if (tool_->grabs(point)) {
    stroke_->is_at_work = true;
    tool_->lift(false);
    tool_->aim(world, point);
  }
}

void MapInput::go_on(const ui::Pointer& pointer, const World& world, Role role, MapScene& scene,
                     Result& result) {
  const Vec point = scene.camera().to_map(pointer.at());
  const bool has_left_start = distance(stroke_->start, pointer.at()) > ui::MapGestures::tap_slop;
  if (stroke_->drag_offer && !stroke_->is_at_work && has_left_start &&
      pointer.phase == Phase::move) {
    stroke_->is_at_work = true;
    tool_ = make_tool(world, *stroke_->drag_offer);
    if (!tool_) {
      sweep(scene.camera().to_map(stroke_->start), world, role, result);
    }
  }
  if (!stroke_->is_at_work) {
    return;
  }
  if (!tool_) {
    sweep(point, world, role, result);
  } else if (pointer.is_ending()) {
    lift_tool(pointer.phase == Phase::cancel, result);
  } else {
    tool_->aim(world, point);
  }
}

/// One sweep does one thing, so that reaping never runs on into sowing.
void MapInput::sweep(Vec point, const World& world, Role role, Result& result) const {
  const Plot* plot = first_in(
      world.plots, [&](const Plot& each) { return each.area().contains(draw::tile_at(point)); });
  if (plot == nullptr) {
    return;
  }
  for (const Offer& offer : offers_at(world, role, Thing{ThingKind::plot, plot->at}.subject())) {
    const bool is_same_work = offer.action.type() == stroke_->drag_offer->action.type();
    if (is_same_work && !offer.refusal && !contains(result.actions, offer.action)) {
      result.actions.push_back(offer.action);
    }
  }
}

void MapInput::lift_tool(bool is_cancelled, Result& result) {
  tool_->lift(is_cancelled);
  if (tool_->needs_no_confirming() && tool_->proposal()) {
    result.actions.push_back(*tool_->proposal());
  }
}

}  // namespace lw::village
