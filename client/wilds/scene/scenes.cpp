#include "client/wilds/scene/scenes.hpp"

#include "client/board/stage.hpp"
#include "client/wilds/panels.hpp"
#include "wilds/jobs.hpp"
#include "wilds/prices.hpp"

namespace lw::wilds {
namespace {

constexpr StageShape stage_shape{.core = {760, 620},
                                 .whole = {1200, 800},
                                 .stacked_height = 0.42F,
                                 .height_in_columns = 0.7F,
                                 .tallest_shape = 0.9F};

/// The monster and the open water are to the right of this.
constexpr float middle_ground = 60;

bool is_close_to(const World& world, const Model& model, Bench bench) {
  return model.tab == Tab::fire && model.bench == bench && world.room().has_fire;
}

void draw_counter(draw::Canvas& canvas, const World& world, const Counter& counter) {
  const std::vector<Colour> awnings = all_values<Colour>();
  if (const auto* shop = std::get_if<Shop>(&counter)) {
    draw_stall(canvas, name_of(*shop), nth(awnings, static_cast<int>(*shop) % length(awnings)),
               stock_of(world, *shop));
  } else if (const auto* service = std::get_if<Service>(&counter)) {
    draw_stall(canvas, name_of(*service), Colour::purple, {});
  }
}

}  // namespace

bool is_close_up(const World& world, const Model& model) {
  return is_close_to(world, model, Bench::cauldron) || is_close_to(world, model, Bench::pan);
}

void Scenes::advance(const World& world, const Model& model, const ui::Frame& frame) {
  viewport_ = frame.viewport;
  room_.advance(world, frame);
  cauldron_.advance(frame, model.mixture);
  pan_.advance(world, frame);
}

void Scenes::notice(const World& world, const Event& event) {
  room_.notice(world, event);
  if (event.about == Brew::action_type && event.what != Happening::too_late) {
    cauldron_.show(event.goods);
  }
}

std::optional<Message> Scenes::touch(const World& world, const Model& model,
                                     const ui::Pointer& pointer) {
  const draw::Vec point = Stage(viewport_, stage_shape).from_screen(pointer.at());
  if (is_close_to(world, model, Bench::pan) || pan_.held_at()) {
    pan_.drag(pointer.phase, point);
  } else if (is_close_to(world, model, Bench::cauldron)) {
    if (cauldron_.stir(pointer.phase, point, model.mixture)) {
      return Do{make_action(Brew{model.mixture})};
    }
  } else if (pointer.phase == ui::Phase::up && !model.is_in_town()) {
    return tap_room(world, model, point);
  }
  return std::nullopt;
}

/// The first tap on a feature picks it, and the second sets to work.
std::optional<Message> Scenes::tap_room(const World& world, const Model& model,
                                        draw::Vec point) const {
  const std::optional<int> at = feature_near(world, point);
  if (is_near_campfire(world, point)) {
    return Tab::fire;
  }
  if (model.tab == Tab::here && world.is_in(Landmark::nest)) {
    if (at) {
      return Do{make_action(TakeCover{*at})};
    }
    return point.x > middle_ground ? std::optional<Message>(Do{make_action(Strike{})})
                                   : std::nullopt;
  }
  if (model.tab == Tab::here && world.is_in(Landmark::lake) && point.x > middle_ground) {
    return Do{make_action(Fish{Quarry::fish, "bait"})};
  }
  if (model.tab != Tab::here || !at || at != model.picked) {
    return PickFeature{at};
  }
  const std::vector<Offer> offers = offers_at(with_free_hands(world), role_, *at);
  return offers.empty() ? std::nullopt : std::optional<Message>(Do{offers.front().action});
}

void Scenes::draw(draw::Canvas& canvas, const World& world, const Model& model,
                  const Hint& hint) const {
  const Stage stage(viewport_, stage_shape);
  const draw::Canvas::Scope framed(canvas, rectangle(stage.frame));
  const draw::Canvas::Scope on_stage(canvas, stage.pose);
  if (is_close_to(world, model, Bench::cauldron)) {
    cauldron_.draw(canvas, model.mixture);
  } else if (is_close_to(world, model, Bench::pan)) {
    pan_.draw(canvas, world);
  } else if (model.is_in_town()) {
    draw_counter(canvas, world, model.counter);
  } else {
    // The hint is as old as the last view, so its feature may have gone.
    const bool points = hint.is_urging && hint.feature && hint.feature != model.picked &&
                        !world.travellers.at(role_).job &&
                        feature_at(world, *hint.feature) != nullptr;
    room_.draw(canvas, world, model.picked, points ? hint.feature : std::nullopt);
  }
}

}  // namespace lw::wilds
