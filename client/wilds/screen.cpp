#include "client/wilds/screen.hpp"

#include <utility>

#include "client/board/stage.hpp"
#include "client/wilds/panels.hpp"
#include "client/wilds/scene/cauldron_scene.hpp"
#include "client/wilds/scene/pan_scene.hpp"
#include "client/wilds/scene/room_plan.hpp"
#include "client/wilds/scene/room_scene.hpp"
#include "wilds/jobs.hpp"
#include "wilds/prices.hpp"
#include "wilds/wilds.hpp"

namespace lw::wilds {
namespace {

constexpr std::string_view wilds_art = "wilds";
constexpr int most_news_lines = 4;
constexpr StageShape stage_shape{.core = {760, 620},
                                 .whole = {1200, 800},
                                 .stacked_height = 0.42F,
                                 .height_in_columns = 0.7F,
                                 .tallest_shape = 0.9F};

ui::Node panel_for(const Sight& sight, const Hint& hint) {
  switch (sight.model.tab) {
    case Tab::bag:
      return bag_panel(sight, hint);
    case Tab::fire:
      return fire_panel(sight, hint);
    case Tab::notebook:
      return notebook_panel(sight);
    case Tab::places:
      return places_panel(sight);
    case Tab::here:
      break;
  }
  return here_panel(sight);
}

struct SheetOpener {
  const Sight& sight;
  const Hint& hint;

  ui::Node operator()(CloseSheet /*close*/) const { return {}; }
  ui::Node operator()(const OpenItem& open) const { return item_sheet(sight, open); }
  ui::Node operator()(const AskToDiscard& ask) const { return discard_sheet(sight, ask.item); }
  ui::Node operator()(ToolKind kind) const { return tool_sheet(sight, kind); }
  ui::Node operator()(Effect effect) const { return effect_sheet(sight, effect); }
  ui::Node operator()(OpenBody /*open*/) const { return body_sheet(sight); }
  ui::Node operator()(OpenLog /*open*/) const { return log_sheet(sight, hint); }
};

void draw_counter(draw::Canvas& canvas, const World& world, const Counter& counter) {
  const std::vector<Colour> awnings = all_values<Colour>();
  if (const auto* shop = std::get_if<Shop>(&counter)) {
    draw_stall(canvas, name_of(*shop), nth(awnings, static_cast<int>(*shop) % length(awnings)),
               stock_of(world, *shop));
  } else if (const auto* service = std::get_if<Service>(&counter)) {
    draw_stall(canvas, name_of(*service), Colour::purple, {});
  }
}

class WildsScreen final : public ui::PlaceScreen {
 public:
  explicit WildsScreen(sync::Peer& peer)
      : peer_(peer),
        room_(world()),
        room_key_(room_key(world())),
        events_seen_(world().log.count),
        revealed_(revealed_in(world())),
        brewed_(world().notebook.brewed) {}

  std::vector<std::string> later_art() const override { return {std::string(wilds_art)}; }
  bool can_be_shown() const override { return contains(frame_.loaded_art, wilds_art); }
  bool is_in_the_middle_of_something() const override {
    return has_sheet() || !model_.mixture.empty() || world().pan.food;
  }

  void advance(const ui::Frame& frame) override {
    frame_ = frame;
    if (const std::optional<int> held = pan_.held_at(); held && *held != world().pan.nearness) {
      wish_ = make_action(MovePan{*held});
    }
    catch_up();
    room_.advance(world(), frame);
    cauldron_.advance(frame, model_.mixture);
    pan_.advance(world(), frame);
    read_log();
    model_.news.age(frame.seconds);
    if (!discoveries_.empty() && !cauldron_.is_showing() && !has_sheet()) {
      model_.sheet = OpenItem{discoveries_.back(), true};
      discoveries_.pop_back();
    }
  }

  void handle(const ui::Input& input) override {
    const auto* key = std::get_if<ui::Key>(&input);
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    if (key != nullptr && key->is_press_of("Escape")) {
      model_.sheet = {};
    } else if (pointer != nullptr) {
      touch(pointer->phase, Stage(frame_.viewport, stage_shape).from_screen(pointer->at()));
    }
  }

  /// A row has no details to show, so a slow press is a press.
  void look_at(const ui::Look& look) override {
    if (const std::optional<Action> action = action_named<Place>(look.subject);
        action && look.is_held) {
      wish(*action);
    }
  }

  void draw(draw::Canvas& canvas) override {
    forget_what_is_gone(model_, world());
    const Stage stage(frame_.viewport, stage_shape);
    const draw::Canvas::Scope framed(canvas, rectangle(stage.frame));
    const draw::Canvas::Scope on_stage(canvas, stage.pose);
    if (is_close_to(Bench::cauldron)) {
      cauldron_.draw(canvas, model_.mixture);
    } else if (is_close_to(Bench::pan)) {
      pan_.draw(canvas, world());
    } else if (is_in_town()) {
      draw_counter(canvas, world(), model_.counter);
    } else {
      room_.draw(canvas, world(), model_.picked, pointed_feature());
    }
  }

  ui::Node view(const ui::Words& words, const ui::TopBar& top_bar) override {
    forget_what_is_gone(model_, world());
    note_what_is_revealed();
    const ui::Sender<Message> send([this](const Message& message) { update(message); });
    const World free = with_free_hands(world());
    hint_ = hint_for(free, peer_.role(), model_);
    if (!hint_.is_urging) {
      hint_.action.reset();
      hint_.items.clear();
    }
    const Sight sight{free, world(), peer_.role(), model_, words, send, hint_.action};
    ui::Node board = board_view(sight, top_bar);
    if (has_sheet()) {
      board.attribute("inert", "");
    }
    const bool is_close_up = is_close_to(Bench::cauldron) || is_close_to(Bench::pan);
    return ui::box(is_close_up ? "boarded wilds close-up" : "boarded wilds",
                   {board, std::visit(SheetOpener{sight, hint_}, model_.sheet)})
        .key("map");
  }

 private:
  const World& world() const { return world_of(peer_.world()); }
  const Traveller& me() const { return world().travellers.at(peer_.role()); }
  bool has_sheet() const { return !std::holds_alternative<CloseSheet>(model_.sheet); }
  bool is_in_town() const { return !std::holds_alternative<NoCounter>(model_.counter); }
  bool is_close_to(Bench bench) const {
    return model_.tab == Tab::fire && model_.bench == bench && world().room().has_fire;
  }

  std::optional<int> pointed_feature() const {
    const bool points = hint_.is_urging && hint_.feature && hint_.feature != model_.picked &&
                        !me().job && feature_at(world(), *hint_.feature) != nullptr;
    return points ? hint_.feature : std::nullopt;
  }

  ui::Node board_view(const Sight& sight, const ui::TopBar& top_bar) const {
    using ui::box;
    const ui::Node word = model_.news.lines() > 0 ? news_view(sight) : top_bar.sign;
    const ui::Node top =
        box("top-bar", {top_bar.players, box("top-middle", {top_bar.call.value_or(word)}),
                        box("top-end", {supplies_pill(sight), top_bar.menu})});
    // A panel with a new key is scrolled to its top.
    const std::string subject = name_of(model_.tab) + "-" + name_of(model_.bench) + "-" +
                                room_key_ + (is_in_town() ? "-town" : "") +
                                (model_.picked ? "-at-" + std::to_string(*model_.picked) : "");
    const ui::Node panel = box("panel", {panel_for(sight, hint_)})
                               .key(subject)
                               .attribute("tabindex", "-1")
                               .attribute("data-takes-focus", room_key_);
    return box("board",
               {box("stage", {top}), box("status", {bars_view(sight), log_view(sight, hint_)}),
                tab_bar(sight, hint_), panel, company_strip(sight)});
  }

  void touch(ui::Phase phase, draw::Vec point) {
    if (is_close_to(Bench::pan) || pan_.held_at()) {
      pan_.drag(phase, point);
    } else if (is_close_to(Bench::cauldron)) {
      if (cauldron_.stir(phase, point, model_.mixture)) {
        wish(make_action(Brew{model_.mixture}));
      }
    } else if (phase == ui::Phase::up && !is_in_town()) {
      tap_room(point);
    }
  }

  /// The first tap on a feature picks it, and the second sets to work.
  void tap_room(draw::Vec point) {
    const std::optional<int> at = feature_near(world(), point);
    if (is_near_campfire(world(), point)) {
      choose(model_, Tab::fire);
    } else if (world().is_in(Landmark::nest)) {
      choose(model_, Tab::here);
      wish(at ? make_action(TakeCover{*at}) : make_action(Strike{}));
    } else if (at && at == model_.picked && model_.tab == Tab::here) {
      const std::vector<Offer> offers = offers_at(with_free_hands(world()), peer_.role(), *at);
      if (!offers.empty()) {
        wish(offers.front().action);
      }
    } else {
      choose(model_, PickFeature{at});
    }
  }

  void update(const Message& message) {
    if (const auto* deed = std::get_if<Do>(&message)) {
      wish(deed->action);
    } else if (const auto* choice = std::get_if<Choice>(&message)) {
      choose(model_, *choice);
    }
  }

  void wish(const Action& action) {
    const bool is_under_way = me().job && me().job->action == action;
    // These can be done many times over, and the next waits for the last.
    const bool repeats = action.type() == Fish::action_type || action.type() == Craft::action_type;
    if (!is_under_way || repeats) {
      wish_ = action;
    }
    catch_up();
  }

  /// A wish waits for the traveller's job, and for the host to have answered the last one. It is
  /// about this room, so it does not come along to the next.
  void catch_up() {
    if (room_key(world()) != room_key_) {
      room_key_ = room_key(world());
      wish_.reset();
      model_.picked.reset();
      model_.news = {};
    }
    if (wish_ && peer_.pending().empty()) {
      const Verdict refusal = peer_.act(*wish_);
      if (!refusal) {
        follow_up(*wish_);
      }
      if (!refusal || refusal->reason != reason::busy || !me().job) {
        wish_.reset();
      }
    }
    forget_what_is_gone(model_, world());
  }

  void follow_up(const Action& action) {
    const auto* open = std::get_if<OpenItem>(&model_.sheet);
    const bool is_used_up = open != nullptr && world().held(open->item) == 0;
    if (is_used_up || action.type() == Drink::action_type ||
        action.type() == Discard::action_type) {
      model_.sheet = {};
    }
    if (action.type() == Brew::action_type) {
      model_.mixture.clear();
    } else if (action.type() == Smelt::action_type) {
      model_.melt.clear();
    } else if (rule_for(action)->manner == Manner::moving) {
      choose(model_, Tab::here);
    }
  }

  void read_log() {
    for (const Event& event : world().log.since(events_seen_)) {
      room_.notice(world(), event);
      if (event.about == Brew::action_type) {
        take_note_of_brew(event);
      }
      model_.news.add_line(most_news_lines);
      if (event.what == Happening::discovered) {
        model_.unseen.insert(name_of(Tab::places));
      }
    }
    events_seen_ = world().log.count;
  }

  void take_note_of_brew(const Event& event) {
    cauldron_.show(event.goods);
    for (const auto& [item, count] : event.goods) {
      if (const auto made = as<Potion>(item); made && !contains(brewed_, made->effect)) {
        discoveries_.push_back(item);
      }
    }
    brewed_ = world().notebook.brewed;
  }

  void note_what_is_revealed() {
    for (const std::string& name : revealed_in(world())) {
      if (revealed_.insert(name).second) {
        model_.unseen.insert(name);
      }
    }
    model_.unseen.erase(name_of(model_.tab));
  }

  sync::Peer& peer_;
  ui::Frame frame_;
  Model model_;
  Hint hint_;
  RoomScene room_;
  CauldronScene cauldron_;
  PanScene pan_;
  std::optional<Action> wish_;
  /// New potions, whose sheets open once they have risen from the cauldron.
  std::vector<std::string> discoveries_;

  // What the screen has seen of the world, to tell what is new.
  std::string room_key_;
  std::int64_t events_seen_;
  std::set<std::string> revealed_;
  std::vector<Effect> brewed_;
};

}  // namespace

std::unique_ptr<ui::PlaceScreen> make_screen(sync::Peer& peer) {
  ui::add_strings(string_files());
  return std::make_unique<WildsScreen>(peer);
}

}  // namespace lw::wilds
