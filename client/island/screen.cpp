#include "client/island/screen.hpp"

#include "client/board/frame.hpp"
#include "client/island/panels.hpp"
#include "client/island/scene/daylight.hpp"
#include "client/island/scene/scene.hpp"
#include "island/company.hpp"
#include "island/island.hpp"

namespace lw::island {
namespace {

constexpr std::string_view island_art = "island";
constexpr int most_news_lines = 5;

Manner manner_for(const Action& action) {
  if (action.type() == Travel::action_type) {
    return Manner::travelling;
  }
  if (action.type() == Sleep::action_type) {
    return Manner::sleeping;
  }
  const bool is_calm = action.type() == Rest::action_type || action.type() == Eat::action_type;
  return is_calm ? Manner::resting : Manner::working;
}

ui::Node panel_for(const Sight& sight) {
  switch (sight.model.tab) {
    case Tab::bag:
      return bag_panel(sight);
    case Tab::craft:
      return craft_panel(sight);
    case Tab::body:
      return body_panel(sight);
    case Tab::explore:
      break;
  }
  return explore_panel(sight);
}

std::optional<ui::Node> open_sheet_for(const Sight& sight) {
  const OpenSheet& open = sight.model.sheet;
  if (const auto* inspect = std::get_if<Inspect>(&open)) {
    return details_sheet(sight, inspect->action);
  }
  if (const auto* lot = std::get_if<OpenLot>(&open)) {
    return lot_sheet(sight, *lot);
  }
  if (const auto* explain = std::get_if<Explain>(&open)) {
    return breakdown_sheet(sight, *explain);
  }
  if (std::holds_alternative<ExplainBars>(open)) {
    return bars_sheet(sight);
  }
  return std::holds_alternative<OpenLog>(open) ? std::optional(log_sheet(sight)) : std::nullopt;
}

class IslandScreen final : public ui::PlaceScreen {
 public:
  explicit IslandScreen(sync::Peer& peer) : peer_(peer), scene_(world(), peer.role()) {
    model_.known_troubles = troubles_of(me().body);
    for (const auto& [role, castaway] : world().castaways) {
      // After a reload, a swap of seats or time away, what came of the last choice is told again.
      events_seen_[role] = role == peer.role() ? castaway.log.count_at_choice : castaway.log.count;
    }
  }

  std::vector<std::string> later_art() const override { return {std::string(island_art)}; }
  bool can_be_shown() const override { return contains(frame_.loaded_art, island_art); }
  bool is_in_the_middle_of_something() const override { return has_sheet_; }

  void advance(const ui::Frame& frame) override {
    frame_ = frame;
    read_logs();
    if (can_be_shown() && !has_sheet_) {
      model_.news.age(frame.seconds);
    }
    scene_.advance(world(), frame);
  }

  void handle(const ui::Input& input) override {
    const auto* key = std::get_if<ui::Key>(&input);
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    if (key != nullptr && key->is_press_of("Escape")) {
      model_.hovered.reset();
      notices_.empty() ? update(OpenSheet{}) : update(DismissNotice{});
    } else if (pointer != nullptr && pointer->phase == ui::Phase::up) {
      model_.picked = scene_.group_at(world(), pointer->at());
      model_.tab = model_.picked.empty() ? model_.tab : Tab::explore;
    }
  }

  void look_at(const ui::Look& look) override {
    const std::optional<Action> action = action_named<Place>(look.subject);
    model_.hovered = look.is_held ? std::nullopt : action;
    if (look.is_held && action) {
      model_.sheet = Inspect{*action};
    }
  }

  void draw(draw::Canvas& canvas) override { scene_.draw(canvas, world()); }

  ui::Node view(const ui::Words& words, const ui::TopBar& top_bar) override {
    note_troubles();
    const ui::Sender<Message> send([this](const Message& message) {
      std::visit([this](const auto& alternative) { update(alternative); }, message);
    });
    const World free = with_free_hands(world(), peer_.role());
    const Sight sight{free, world(), peer_.role(), model_, words, send};
    const std::optional<ui::Node> sheet =
        notices_.empty() ? open_sheet_for(sight.on_sheet()) : notice_sheet(sight, notices_.front());
    has_sheet_ = sheet.has_value();
    if (!has_sheet_) {
      model_.sheet = {};
    }
    ui::Node board = board_view(sight, top_bar);
    if (has_sheet_) {
      board.attribute("inert", "");
    }
    const std::string classes =
        "boarded island by-" + name_of(light_at(free.minute)) + " under-" + name_of(free.weather);
    return ui::box(classes, {board, sheet.value_or(ui::Node{})}).key("map");
  }

 private:
  const World& world() const { return world_of(peer_.world()); }
  const Castaway& me() const { return world().castaways.at(peer_.role()); }

  ui::Node board_view(const Sight& sight, const ui::TopBar& top_bar) const {
    const bool is_fighting = fight_of(sight.world, sight.role) != nullptr;
    const std::string subject = me().location + (is_fighting ? "-fight" : "-" + model_.picked);
    BoardParts parts{.pill = clock_pill(sight),
                     .bars = bars_view(sight),
                     .log = log_view(sight),
                     .tabs = tab_bar(sight),
                     .panel = panel_for(sight),
                     .panel_key = name_of(model_.tab) + "-" + subject,
                     .focus_key = subject,
                     .company = company_strip(sight)};
    if (model_.news.lines() > 0) {
      parts.news = news_view(sight);
    }
    if (model_.hovered && !has_sheet_) {
      parts.popup = details_popup(sight, *model_.hovered);
    }
    return framed(top_bar, parts);
  }

  void read_logs() {
    for (const auto& [role, castaway] : world().castaways) {
      for (const Event& event : castaway.log.since(events_seen_[role])) {
        scene_.notice(role, event);
        if (role == peer_.role()) {
          take_note_of(event);
        }
      }
      events_seen_[role] = castaway.log.count;
    }
  }

  void take_note_of(const Event& event) {
    model_.news.add_line(most_news_lines);
    if (deserves_notice(event)) {
      notices_.push_back(event);
    }
    if (event.what == Happening::met || event.what == Happening::arrived) {
      model_.picked.clear();
      model_.shows_buildings = false;
      model_.hovered.reset();
    }
    if (event.what == Happening::met) {
      model_.tab = Tab::explore;
      model_.sheet = {};
    }
  }

  /// One that has gone is new again if it comes back.
  void note_troubles() {
    const std::set<std::string> troubles = troubles_of(me().body);
    if (model_.tab == Tab::body) {
      model_.known_troubles = troubles;
    }
    std::erase_if(model_.known_troubles,
                  [&](const std::string& known) { return !troubles.contains(known); });
  }

  void update(const Do& deed) {
    // Until the host has rolled the dice, the world that is shown does not know of the last choice.
    if (!peer_.pending().empty() || peer_.act(deed.action)) {
      return;
    }
    model_.news = {};
    model_.hovered.reset();
    scene_.note_choice(manner_for(deed.action));
    if (const auto build = arguments_of<Build>(deed.action)) {
      model_.picked = name_of(find_building(build->id)->plot);
      model_.shows_buildings = false;
    }
    if (std::holds_alternative<Inspect>(model_.sheet)) {
      model_.sheet = {};
    }
  }

  void update(Tab tab) {
    model_.tab = tab;
    model_.picked.clear();
  }

  void update(const OpenSheet& sheet) {
    model_.sheet = sheet;
    model_.hovered.reset();
  }

  void update(const Toggle& toggle) { model_.*toggle.field = !(model_.*toggle.field); }

  void update(const DismissNotice& /*dismiss*/) { notices_.erase(notices_.begin()); }

  sync::Peer& peer_;
  ui::Frame frame_;
  Scene scene_;
  Model model_;
  bool has_sheet_ = false;
  std::map<Role, std::int64_t> events_seen_;
  std::vector<Event> notices_;
};

}  // namespace

std::unique_ptr<ui::PlaceScreen> make_screen(sync::Peer& peer) {
  ui::add_strings(string_files());
  return std::make_unique<IslandScreen>(peer);
}

}  // namespace lw::island
