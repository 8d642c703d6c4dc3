#include "client/village/map_screen.hpp"

#include <utility>

#include "client/draw/terrain.hpp"
#include "client/ui/framing.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/framing.hpp"
#include "client/village/goods_panels.hpp"
#include "client/village/naming.hpp"
#include "village/day.hpp"
#include "village/ground.hpp"
#include "village/offers.hpp"
#include "village/village.hpp"

namespace lw::village {
namespace {

struct AtTile {
  std::optional<Tile> at;
};
BOOST_DESCRIBE_STRUCT(AtTile, (), (at))

ui::Node status_note(const Sight& sight, const std::string& word_key) {
  return ui::sentence("pill note", sight.words(word_key)).attribute("role", "status");
}

}  // namespace

void MapScreen::advance(const ui::Frame& frame) {
  viewport_ = frame.viewport;
  ambient_seconds_ = frame.ambient_seconds;
  const bool is_first_frame = figures().empty();
  scene_.advance(world(), static_cast<float>(peer_.ms_into_tick()) / ms_per_tick, frame);
  if (is_first_frame) {
    frame_first_view(scene_.camera(), world(), peer_.role(), viewport_);
  }
  if (cards_.selected() && scene_.find(cards_.selected()) == nullptr) {
    cards_.close();
  }
  if (has_tool() && input_.tool()->is_too_late(world())) {
    input_.take_up(nullptr);
    say_too_late();
  }
  if (note_ && (note_->seconds_left -= frame.seconds) <= 0) {
    note_.reset();
  }
  guide_.advance(world(), peer_.role(), figures(), frame.seconds);
}

bool MapScreen::handle(const ui::Input& input) {
  const MapInput::Result result = input_.handle(input, world(), peer_.role(), scene_);
  for (const Action& action : result.actions) {
    has_tool() ? update(Confirm{action}) : act(action);
  }
  if (result.tap) {
    const Figure* figure = figure_at(figures(), *result.tap, guide_.next_thing());
    figure == nullptr ? cards_.close() : update(Select{figure->thing});
  }
  return result.tap.has_value();
}

void MapScreen::draw(draw::Canvas& canvas) {
  scene_.draw(canvas, world(), marks(), input_.is_touched());
  if (has_tool()) {
    const draw::Canvas::Scope on_map(canvas, scene_.camera().pose());
    input_.tool()->draw(canvas, ambient_seconds_);
  }
}

ui::Node MapScreen::view(const Sight& sight, const ui::TopBar& top_bar,
                         bool is_waiting_for_art) const {
  const ui::Node middle = top_bar.call.value_or(is_guiding() ? guide_sign(sight) : ui::Node{});
  const ui::Node top = ui::box("top-bar", {top_bar.players, ui::box("top-middle", {middle}),
                                           ui::box("top-end", {sky_dial(sight), top_bar.menu})});
  const ui::Node word =
      is_waiting_for_art ? status_note(sight, "one_moment") : floating_word(sight, top_bar);
  const ui::Node floating =
      ui::box("floating", {ui::box("floating-word", {word}), map_buttons(sight)});
  const std::optional<ui::Node> card =
      has_tool() ? tool_card(sight, *input_.tool()) : cards_.view(sight, scene_);
  const ui::Node bottom =
      ui::box(card ? "bottom with-card" : "bottom", {card.value_or(floating), goods_strip(sight)});
  return ui::box("hud", {top, bottom}).key("map");
}

void MapScreen::update(const Choose& choose) {
  if (std::unique_ptr<MapTool> tool = make_tool(world(), choose.offer)) {
    take_up(std::move(tool));
  } else {
    act(choose.offer.action);
  }
}

void MapScreen::update(const Select& select) {
  cards_.open(select);
  if (const Figure* figure = scene_.find(select.thing)) {
    scene_.nudge(select.thing);
    ui::bring_into_view(scene_.camera(), figure->body().centre(), viewport_);
  }
}

void MapScreen::update(const OpenGood& open) {
  cards_.toggle(open);
  input_.take_up(nullptr);
}

void MapScreen::update(const OpenBag& open) {
  cards_.toggle(open);
  input_.take_up(nullptr);
}

void MapScreen::update(const OpenList& /*open*/) {
  cards_.open(ListOrder{guide_.next_thing(), scene_.camera().centre()});
}

void MapScreen::update(const TakeRoadTool& /*take*/) {
  const Offer* guided = guide_.next_of_type(LayRoad::action_type);
  take_up(guided != nullptr ? make_tool(world(), *guided)
                            : make_road_tool(world(), {}, draw::tile_at(scene_.camera().centre())));
}

void MapScreen::update(const TakeOrnamentTool& /*take*/) {
  const PlaceOrnament first{draw::tile_at(scene_.camera().centre()),
                            rules().ornaments.decorations.front().id};
  take_up(make_ornament_tool(world(), make_action(first)));
}

void MapScreen::update(const ChooseInTool& choose) {
  if (has_tool() && choose.index < length(input_.tool()->choices())) {
    input_.tool()->choose(choose.index);
  }
}

void MapScreen::update(const Confirm& confirm) {
  // A road that costs too much stays drawn, and its card says what is short.
  const Verdict refusal = offer_for(world(), peer_.role(), confirm.action).refusal;
  if (!refusal || refusal->missing.empty()) {
    act(confirm.action);
    input_.take_up(nullptr);
  }
}

void MapScreen::update(const Back& /*back*/) {
  has_tool() ? input_.take_up(nullptr) : cards_.go_back(world());
}

void MapScreen::act(const Action& action) {
  const Offer offer = offer_for(world(), peer_.role(), action);
  guide_.ask_in_next_frame();
  if (const Verdict refusal = peer_.act(action)) {
    say_too_late();
    cards_.close();
  } else {
    show_result(offer);
  }
}

void MapScreen::tidy_up() {
  input_.take_up(nullptr);
  note_.reset();
}

const World& MapScreen::world() const {
  return world_of(peer_.world());
}

MapMarks MapScreen::marks() const {
  MapMarks marks = is_guiding() ? guide_.marks(figures()) : MapMarks{};
  marks.selected = cards_.selected();
  for (const Action& action : peer_.pending()) {
    if (const auto at = decode<AtTile>(action.arguments(), ignoring_extras).at) {
      marks.pending.push_back(*at);
    }
  }
  return marks;
}

ui::Node MapScreen::floating_word(const Sight& sight, const ui::TopBar& top_bar) const {
  if (note_) {
    return note_->kindness ? thanks_note(sight, *note_->kindness) : status_note(sight, "too_late");
  }
  return is_day_over(world()) ? next_day_button(sight) : top_bar.sign;
}

void MapScreen::take_up(std::unique_ptr<MapTool> tool) {
  ui::bring_into_view(scene_.camera(), tool->cursor(), viewport_);
  input_.take_up(std::move(tool));
  cards_.close();
}

void MapScreen::show_result(const Offer& done) {
  constexpr std::array kindnesses{GiveGoods::action_type, TeachSkill::action_type,
                                  TeachJob::action_type};
  const Action& action = done.action;
  // The larder's card stays open, for one thing after another.
  const bool is_for_larder = action.type() == GiveGoods::action_type && cards_.selected();
  if (contains(kindnesses, action.type()) && !is_for_larder) {
    note_ = Note{action};
    cards_.close();
  }
  if (action.type() == NameAnimal::action_type || action.type() == ServeSupper::action_type) {
    cards_.close();
  }
  if (action.type() == OpenRegion::action_type) {
    const RegionPlan& region = *find_region(world(), named_in(action).region.value_or(""));
    scene_.camera().glide_to(draw::centre_of(region.area().middle()));
  }
  if (const Figure* figure = figure_for(figures(), done)) {
    scene_.nudge(figure->thing);
    scene_.show_gain(figure->thing, done.terms.gives);
  }
}

}  // namespace lw::village
