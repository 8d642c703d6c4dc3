#include "client/wilds/screen.hpp"

#include <utility>

#include "client/board/frame.hpp"
#include "client/wilds/panels.hpp"
#include "client/wilds/scene/room_plan.hpp"
#include "client/wilds/scene/scenes.hpp"
#include "wilds/jobs.hpp"
#include "wilds/wilds.hpp"

namespace lw::wilds {
namespace {

constexpr std::string_view wilds_art = "wilds";
constexpr int most_news_lines = 4;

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

class WildsScreen final : public ui::PlaceScreen {
 public:
  explicit WildsScreen(sync::Peer& peer)
      : peer_(peer),
        scenes_(world(), peer.role()),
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
    if (const std::optional<int> held = scenes_.pan_held_at();
        held && *held != world().pan.nearness) {
      wish_ = make_action(MovePan{*held});
    }
    catch_up();
    scenes_.advance(world(), model_, frame);
    read_log();
    model_.news.age(frame.seconds);
    show_discoveries();
  }

  void handle(const ui::Input& input) override {
    const auto* key = std::get_if<ui::Key>(&input);
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    if (key != nullptr && key->is_press_of("Escape")) {
      model_.sheet = {};
    } else if (pointer != nullptr) {
      forget_what_is_gone(model_, world());
      if (const std::optional<Message> message = scenes_.touch(world(), model_, *pointer)) {
        update(*message);
      }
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
    scenes_.draw(canvas, world(), model_, hint_);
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
    return ui::box(is_close_up(world(), model_) ? "boarded wilds close-up" : "boarded wilds",
                   {board, std::visit(SheetOpener{sight, hint_}, model_.sheet)})
        .key("map");
  }

 private:
  const World& world() const { return world_of(peer_.world()); }
  const Traveller& me() const { return world().travellers.at(peer_.role()); }
  bool has_sheet() const { return !std::holds_alternative<CloseSheet>(model_.sheet); }

  ui::Node board_view(const Sight& sight, ui::TopBar top_bar) const {
    const std::string subject = name_of(model_.tab) + "-" + name_of(model_.bench) + "-" +
                                room_key_ + (model_.is_in_town() ? "-town" : "") +
                                (model_.picked ? "-at-" + std::to_string(*model_.picked) : "");
    BoardParts parts{.pill = supplies_pill(sight),
                     .bars = bars_view(sight),
                     .log = log_view(sight, hint_),
                     .tabs = tab_bar(sight, hint_),
                     .panel = panel_for(sight, hint_),
                     .panel_key = subject,
                     .focus_key = room_key_,
                     .company = company_strip(sight)};
    if (model_.news.lines() > 0) {
      parts.news = news_view(sight);
    }
    // Over the scene of a small phone, a sign would hide what the guide points at.
    if (hint_.is_urging && !world().visit) {
      const ui::Node sign = std::exchange(top_bar.sign, {});
      parts.panel.add(model_.tab == Tab::here ? sign : ui::Node{});
    }
    return framed(top_bar, parts);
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
      // Whoever is taken along into a site has to see it, since it may be their turn there.
      if (world().visit) {
        choose(model_, Tab::here);
        model_.sheet = {};
      }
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
      scenes_.notice(world(), event);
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
    for (const auto& [item, count] : event.goods) {
      if (const auto made = as<Potion>(item); made && !contains(brewed_, made->effect)) {
        discoveries_.push_back(item);
      }
    }
    brewed_ = world().notebook.brewed;
  }

  /// One at a time, while it is in the bag, and never over food that might burn.
  void show_discoveries() {
    const auto is_gone = [&](const std::string& item) { return world().held(item) == 0; };
    const auto* open = std::get_if<OpenItem>(&model_.sheet);
    if (open != nullptr && open->is_discovery && is_gone(open->item)) {
      model_.sheet = {};
    }
    std::erase_if(discoveries_, is_gone);
    const bool is_frying =
        world().pan.food && world().pan.cook == peer_.role() && model_.bench == Bench::pan;
    if (!discoveries_.empty() && !scenes_.is_showing_a_brew() && !has_sheet() && !is_frying) {
      model_.sheet = OpenItem{discoveries_.back(), true};
      discoveries_.pop_back();
    }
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
  Scenes scenes_;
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
