#include "client/village/screen.hpp"

#include <utility>

#include "client/draw/terrain.hpp"
#include "client/ui/framing.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/book_view.hpp"
#include "client/village/framing.hpp"
#include "client/village/game_runner.hpp"
#include "client/village/goods_panels.hpp"
#include "client/village/look.hpp"
#include "client/village/map_input.hpp"
#include "client/village/naming.hpp"
#include "client/village/panels.hpp"
#include "client/village/sprites.hpp"
#include "village/day.hpp"
#include "village/ground.hpp"
#include "village/offers.hpp"
#include "village/village.hpp"

namespace lw::village {
namespace {

constexpr float note_seconds = 3;
constexpr float guide_every_seconds = 0.5F;
/// The folder of data/art/ with the mini-games, the insides of houses and the evening's picture.
constexpr std::string_view scenes_art = "village-scenes";
/// The one with what a village gains later. The map does without it until it has come.
constexpr std::string_view growth_art = "village-growth";

struct AtTile {
  std::optional<Tile> at;
};
BOOST_DESCRIBE_STRUCT(AtTile, (), (at))

/// The card that the player has asked for, if any.
using Card = std::variant<std::monostate, Select, OpenGood, OpenBag, ListOrder, OpenNames>;

/// What leads from the map to a scene of its own.
using WayIn = std::variant<Choose, EnterHouse>;

/// A word that goes away by itself: thanks for a kindness or, without one, that the partner was
/// quicker.
struct Note {
  std::optional<Action> kindness;
  float seconds_left = note_seconds;
};

/// From the top: a mini-game, the book, the inside of a house, or the map with a tool or a card.
class VillageScreen final : public ui::PlaceScreen {
 public:
  explicit VillageScreen(sync::Peer& peer) : peer_(peer), runner_(peer) {}

  std::vector<std::string> later_art() const override {
    std::vector<std::string> sheets{look_of(world()).sheet, std::string(scenes_art),
                                    std::string(growth_art)};
    std::erase(sheets, "");
    return sheets;
  }

  bool can_be_shown() const override {
    const std::string& sheet = look_of(world()).sheet;
    return sheet.empty() || contains(frame_.loaded_art, sheet);
  }

  bool is_in_the_middle_of_something() const override {
    return is_in_game() || book_ || home_ || input_.tool() != nullptr;
  }

  void advance(const ui::Frame& frame) override {
    frame_ = frame;
    if (awaited_ && has_scenes_art()) {
      resume(*std::exchange(awaited_, std::nullopt));
    }
    if (is_in_game()) {
      runner_.game()->see(world());
      runner_.game()->advance(frame);
      collect_game_result();
    }
    if (!is_in_game()) {
      advance_map();
    }
  }

  void handle(const ui::Input& input) override {
    const auto* key = std::get_if<ui::Key>(&input);
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    uses_keys_ = key != nullptr;
    if (key != nullptr && key->is_press_of("Escape")) {
      update(Back{});
    } else if (is_in_game()) {
      runner_.game()->handle(input);
      collect_game_result();
    } else if (book_) {
      if (key != nullptr && key->across() != 0) {
        update(OpenBook{book_->page() + key->across()});
      }
    } else if (!has_home()) {
      handle_on_map(input);
    } else if (pointer != nullptr) {
      if (const auto move = home_->touch(*pointer, world(), frame_.viewport.size())) {
        act(make_action(*move));
      }
    }
  }

  void draw(draw::Canvas& canvas) override {
    canvas.dress(look_of(world()).ground.wardrobe);
    if (is_in_game()) {
      runner_.game()->draw(canvas);
    } else if (book_) {
      // The book covers the whole screen.
    } else if (has_home()) {
      home_->draw(canvas, world(), frame_);
    } else {
      scene_.draw(canvas, world(), marks());
      if (const MapTool* tool = input_.tool()) {
        const draw::Canvas::Scope on_map(canvas, scene_.camera().pose());
        tool->draw(canvas, frame_.ambient_seconds);
      }
    }
  }

  ui::Node view(const ui::Words& words, const ui::TopBar& top_bar) override {
    language_ = words.language();
    const Send send([this](const Message& message) {
      awaited_.reset();
      std::visit([this](const auto& alternative) { update(alternative); }, message);
    });
    latest_goods_.notice(world().players.at(peer_.role()).stock);
    const Sight sight{world(), peer_.role(), guidance_, words,
                      send,    uses_keys_,   picked_,   latest_goods_.newest_first()};
    if (is_in_game()) {
      return minigame_panels(sight, *runner_.game(), runner_.id());
    }
    if (book_) {
      return book_->view(sight);
    }
    if (has_home()) {
      return home_panels(sight, *home_);
    }
    const bool is_guiding = input_.tool() == nullptr && !shows_evening();
    const ui::Node middle = top_bar.call.value_or(is_guiding ? guide_sign(sight) : ui::Node{});
    const ui::Node top = ui::box("top-bar", {top_bar.players, ui::box("top-middle", {middle}),
                                             ui::box("top-end", {sky_dial(sight), top_bar.menu})});
    const std::optional<ui::Node> card = card_view(sight);
    const ui::Node bottom =
        ui::box(card ? "bottom with-card" : "bottom",
                {card.value_or(floating_things(sight, top_bar)), goods_strip(sight)});
    return ui::box("hud", {top, bottom}).key("map");
  }

 private:
  const World& world() const { return world_of(peer_.world()); }
  /// A house that was raised while cut off may turn out to stand elsewhere.
  bool has_home() const { return home_ && is_building(world(), home_->at(), BuildingKind::house); }
  bool is_in_game() const { return runner_.game() != nullptr; }
  bool has_scenes_art() const { return contains(frame_.loaded_art, scenes_art); }
  bool shows_evening() const {
    return is_day_over(world()) && evening_closed_on_day_ != world().day;
  }

  std::optional<Thing> selected() const {
    const auto* select = std::get_if<Select>(&card_);
    return select == nullptr ? std::nullopt : std::optional(select->thing);
  }

  void advance_map() {
    const bool is_first_frame = scene_.figures().empty();
    scene_.advance(world(), static_cast<float>(peer_.ms_into_tick()) / ms_per_tick, frame_);
    if (is_first_frame) {
      frame_first_view(scene_.camera(), world(), peer_.role(), frame_.viewport);
    }
    if (selected() && scene_.find(selected()) == nullptr) {
      card_ = {};
    }
    if (note_ && (note_->seconds_left -= frame_.seconds) <= 0) {
      note_.reset();
    }
    if ((guide_due_in_ -= frame_.seconds) <= 0) {
      guide_due_in_ = guide_every_seconds;
      guidance_ = guide(world(), peer_.role());
      const Figure* next = guidance_.next ? figure_for(scene_.figures(), *guidance_.next) : nullptr;
      next_thing_ = next == nullptr ? std::nullopt : std::optional(next->thing);
      next_tool_ = next == nullptr ? "" : icon_for(guidance_.next->action);
    }
  }

  MapMarks marks() const {
    MapMarks marks{.selected = selected()};
    if (input_.tool() == nullptr && !shows_evening()) {
      const Figure* about = first_in(scene_.figures(), [&](const Figure& figure) {
        return figure.thing.walks() && figure.thing.id == guidance_.mission.about;
      });
      marks.concerned =
          about == nullptr || guidance_.is_side_job ? std::nullopt : std::optional(about->thing);
      marks.next = next_thing_;
      marks.next_tool = next_tool_;
    }
    for (const Action& action : peer_.pending()) {
      if (const auto at = decode<AtTile>(action.arguments(), ignoring_extras).at) {
        marks.pending.push_back(*at);
      }
    }
    return marks;
  }

  std::optional<ui::Node> card_view(const Sight& sight) {
    if (const MapTool* tool = input_.tool()) {
      return tool_card(sight, *tool);
    }
    if (const Figure* figure = scene_.find(selected())) {
      return thing_card(sight, *figure);
    }
    if (const auto* open = std::get_if<OpenGood>(&card_)) {
      return good_card(sight, open->good);
    }
    if (const auto* open = std::get_if<OpenNames>(&card_)) {
      return names_card(sight, open->animal);
    }
    if (std::holds_alternative<OpenBag>(card_)) {
      return bag_card(sight);
    }
    if (const auto* order = std::get_if<ListOrder>(&card_)) {
      return list_card(sight, scene_.figures(), *order);
    }
    if (!world().players.at(peer_.role()).missed.empty()) {
      return welcome_card(sight);
    }
    return shows_evening() ? std::optional(evening_card(sight)) : std::nullopt;
  }

  ui::Node floating_things(const Sight& sight, const ui::TopBar& top_bar) const {
    ui::Node word = is_day_over(world()) ? next_day_button(sight) : top_bar.sign;
    if (awaited_) {
      word = ui::sentence("pill note", sight.words("one_moment")).attribute("role", "status");
    } else if (note_) {
      word = note_->kindness
                 ? thanks_note(sight, *note_->kindness)
                 : ui::sentence("pill note", sight.words("too_late")).attribute("role", "status");
    }
    return ui::box("floating", {ui::box("floating-word", {word}), map_buttons(sight)});
  }

  void handle_on_map(const ui::Input& input) {
    const MapInput::Result result = input_.handle(input, world(), peer_.role(), scene_);
    for (const Action& action : result.actions) {
      input_.tool() == nullptr ? act(action) : update(Confirm{action});
    }
    if (result.tap) {
      awaited_.reset();
      const Figure* figure = figure_at(scene_.figures(), *result.tap, next_thing_);
      card_ = {};
      if (figure != nullptr) {
        update(Select{figure->thing});
      }
    }
  }

  void update(const Choose& choose) {
    const Offer& offer = choose.offer;
    if (!offer.minigame.empty()) {
      has_scenes_art() ? open_game(offer) : await_art(choose);
    } else if (std::unique_ptr<MapTool> tool = make_tool(world(), offer)) {
      take_up(std::move(tool));
    } else {
      act(offer.action);
    }
  }

  void update(const GoTo& go) {
    const Offer& offer = go.offer;
    home_.reset();
    if (offer.action.type() == GiveGoods::action_type) {
      card_ = OpenGood{offer.terms.costs.begin()->first};
    } else if (const Figure* figure = figure_for(scene_.figures(), offer)) {
      update(Select{figure->thing});
    } else if (!offer.refusal) {
      update(Choose{offer});
    }
  }

  void update(const Select& select) {
    card_ = select;
    picked_.reset();
    if (const Figure* figure = scene_.find(select.thing)) {
      scene_.nudge(select.thing);
      ui::bring_into_view(scene_.camera(), figure->body().centre(), frame_.viewport);
    }
  }

  void update(const OpenGood& open) {
    const auto* shown = std::get_if<OpenGood>(&card_);
    card_ = shown != nullptr && shown->good == open.good ? Card{} : open;
    home_.reset();
    input_.take_up(nullptr);
  }

  void update(const OpenBag& open) {
    card_ = std::holds_alternative<OpenBag>(card_) ? Card{} : open;
    home_.reset();
    input_.take_up(nullptr);
  }

  void update(const OpenList& /*open*/) {
    card_ = ListOrder{next_thing_, scene_.camera().centre()};
  }
  void update(const OpenNames& open) { card_ = open; }
  void update(const OpenBook& open) { book_.emplace(world(), open.page); }

  void update(const PrintBook& /*print*/) {
    if (book_) {
      book_->print();
    }
  }

  void update(const Pick& pick) { picked_ = pick.action; }

  /// If the guide has a piece in mind for this house, it is picked already.
  void update(const EnterHouse& enter) {
    if (!has_scenes_art()) {
      await_art(enter);
      return;
    }
    const std::optional<Offer>& next = guidance_.next;
    const bool is_guided = next && next->action.type() == FurnishHouse::action_type &&
                           next->at.text == encode(enter.at);
    home_.emplace(enter.at, is_guided ? decode<FurnishHouse>(next->action.arguments()).piece : "");
    input_.take_up(nullptr);
    card_ = {};
  }

  void update(const PickPiece& pick) {
    if (home_) {
      home_->pick(pick.piece);
    }
  }

  void update(const TakeRoadTool& /*take*/) {
    const std::optional<Offer>& next = guidance_.next;
    const bool is_guided = next && next->action.type() == LayRoad::action_type;
    take_up(is_guided ? make_tool(world(), *next)
                      : make_road_tool(world(), {}, draw::tile_at(scene_.camera().centre())));
  }

  void update(const TakeOrnamentTool& /*take*/) {
    const PlaceOrnament first{draw::tile_at(scene_.camera().centre()),
                              rules().ornaments.decorations.front().id};
    take_up(make_ornament_tool(world(), make_action(first)));
  }

  void update(const ChooseInTool& choose) {
    if (input_.tool() != nullptr && choose.index < length(input_.tool()->choices())) {
      input_.tool()->choose(choose.index);
    }
  }

  void update(const Confirm& confirm) {
    // A road that costs too much stays drawn, and its card says what is short.
    const Verdict refusal = offer_for(world(), peer_.role(), confirm.action).refusal;
    if (!refusal || refusal->missing.empty()) {
      act(confirm.action);
      input_.take_up(nullptr);
    }
  }

  void update(const PressGameButton& press) {
    if (is_in_game()) {
      runner_.game()->press_button(press.word_key);
      collect_game_result();
    }
  }

  void update(const Back& /*back*/) {
    if (is_in_game()) {
      runner_.close();
    } else if (awaited_) {
      awaited_.reset();
    } else if (book_) {
      book_.reset();
    } else if (home_) {
      home_.reset();
    } else if (input_.tool() != nullptr) {
      input_.take_up(nullptr);
    } else if (!std::holds_alternative<std::monostate>(card_)) {
      card_ = {};
    } else if (is_day_over(world())) {
      evening_closed_on_day_ = world().day;
    }
  }

  void await_art(WayIn way_in) {
    awaited_ = std::move(way_in);
    card_ = {};
  }

  /// The world has gone on while the art was on its way.
  void resume(const WayIn& way_in) {
    const auto* choose = std::get_if<Choose>(&way_in);
    if (choose != nullptr && offer_for(world(), peer_.role(), choose->offer.action).refusal) {
      note_ = Note{};
    } else {
      std::visit([this](const auto& message) { update(message); }, way_in);
    }
  }

  void take_up(std::unique_ptr<MapTool> tool) {
    ui::bring_into_view(scene_.camera(), tool->cursor(), frame_.viewport);
    input_.take_up(std::move(tool));
    card_ = {};
  }

  void open_game(const Offer& offer) {
    const Figure* figure = figure_for(scene_.figures(), offer);
    const Tile at = figure == nullptr       ? world().players.at(peer_.role()).walker.at
                    : figure->thing.walks() ? draw::tile_at(figure->foot)
                                            : figure->thing.at;
    input_.take_up(nullptr);
    note_.reset();
    runner_.open(offer, at, language_);
  }

  void collect_game_result() {
    if (const std::optional<Action> result = runner_.collect()) {
      act(*result);
      // The world shows the result, and the guide what comes next.
      card_ = {};
      update(PickPiece{});
    }
  }

  void act(const Action& action) {
    const Offer offer = offer_for(world(), peer_.role(), action);
    guide_due_in_ = 0;
    if (peer_.act(action)) {
      note_ = Note{};
      card_ = {};
      return;
    }
    constexpr std::array kindnesses{GiveGoods::action_type, TeachSkill::action_type,
                                    TeachJob::action_type};
    if (contains(kindnesses, action.type())) {
      note_ = Note{action};
      card_ = {};
    }
    if (action.type() == NameAnimal::action_type || action.type() == ServeSupper::action_type) {
      card_ = {};
    }
    if (action.type() == OpenRegion::action_type) {
      const RegionPlan& region = *find_region(world(), named_in(action).region.value_or(""));
      scene_.camera().glide_to(draw::centre_of(region.area().middle()));
    }
    if (const Figure* figure = figure_for(scene_.figures(), offer)) {
      scene_.nudge(figure->thing);
      scene_.show_gain(figure->thing, offer.terms.gives);
    }
  }

  sync::Peer& peer_;
  ui::Frame frame_;
  std::string language_;
  bool uses_keys_ = false;

  MapScene scene_;
  MapInput input_;
  Card card_;
  std::optional<Action> picked_;
  std::optional<Note> note_;
  int evening_closed_on_day_ = 0;
  /// Was asked for before its art had arrived. Asking for anything else calls it off.
  std::optional<WayIn> awaited_;
  std::optional<Home> home_;
  std::optional<BookView> book_;
  GameRunner runner_;
  LatestGoods latest_goods_;

  Guidance guidance_;
  std::optional<Thing> next_thing_;
  std::string next_tool_;
  float guide_due_in_ = 0;
};

}  // namespace

std::unique_ptr<ui::PlaceScreen> make_screen(sync::Peer& peer) {
  return std::make_unique<VillageScreen>(peer);
}

}  // namespace lw::village
