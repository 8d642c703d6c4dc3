#include "client/coast/screen.hpp"

#include <utility>

#include "client/coast/crossing.hpp"
#include "client/coast/keys.hpp"
#include "client/coast/naming.hpp"
#include "client/coast/news.hpp"
#include "client/coast/panels.hpp"
#include "client/coast/scene.hpp"
#include "client/draw/terrain.hpp"
#include "client/ui/framing.hpp"
#include "client/ui/map_gestures.hpp"
#include "coast/ground.hpp"

namespace lw::coast {
namespace {

constexpr std::string_view own_art = "coast";
constexpr float news_seconds = 4;
/// Its sign is there to be tapped, once it has been read.
constexpr float keepsake_seconds = 10;
constexpr float crossing_seconds = 3;
constexpr float guide_every_seconds = 0.5F;
/// Two small people need to be seen on a tablet too.
constexpr float wide_screen = 700;
constexpr float wide_zoom = 1.25F;
/// With a card open on an upright screen, the player stands this far down it.
constexpr float above_the_card = 0.35F;

float seconds_for(const News& news) {
  return std::holds_alternative<KeepsakeFound>(news) ? keepsake_seconds : news_seconds;
}

/// The card that the player has asked for, if any.
using OpenCard = std::variant<std::monostate, Visit, OpenPack, OpenItem, OpenJournal, OpenSkills,
                              OpenKeepsakes, OpenList>;

class CoastScreen final : public ui::PlaceScreen {
 public:
  explicit CoastScreen(sync::Peer& peer) : peer_(peer), seen_(world()) {
    for (const auto& [item, count] : me().kit.everything()) {
      latest_items_.push_back(item);
    }
  }

  std::vector<std::string> later_art() const override { return {std::string(own_art)}; }
  bool can_be_shown() const override { return contains(frame_.loaded_art, own_art); }
  bool is_in_the_middle_of_something() const override {
    return crossing_left_ > 0 || me().walker.is_walking();
  }

  void advance(const ui::Frame& frame) override {
    frame_ = frame;
    scene_.advance(zone(), into_tick(), frame);
    if (shown_zone_ != me().zone) {
      arrive();
    }
    crossing_left_ -= frame.seconds;
    do_what_waits();
    notice_changes();
    follow();
    if (!news_.empty() && (news_age_ += frame.seconds) >= seconds_for(news_.front())) {
      show_next_news();
    }
    if ((guide_due_in_ -= frame.seconds) <= 0) {
      guide_due_in_ = guide_every_seconds;
      advice_ = advise(world(), peer_.role());
    }
  }

  void handle(const ui::Input& input) override {
    const auto* key = std::get_if<ui::Key>(&input);
    if (crossing_left_ > 0 || shown_zone_ != me().zone || (key != nullptr && handle_key(*key))) {
      return;
    }
    const draw::Vec centre = scene_.camera().centre();
    if (const std::optional<draw::Vec> tap = gestures_.handle(input, scene_.camera())) {
      tap_on(scene_.camera().to_map(*tap));
    } else if (scene_.camera().centre() != centre) {
      is_following_ = false;
    }
  }

  void draw(draw::Canvas& canvas) override {
    if (crossing_left_ > 0) {
      draw_crossing(canvas, frame_, peer_.role(), me().zone == rules().first_zone,
                    1 - crossing_left_ / crossing_seconds);
      return;
    }
    scene_.draw(canvas, world(), peer_.role(), marks());
  }

  ui::Node view(const ui::Words& words, const ui::TopBar& top_bar) override {
    const ui::Sender<Message> send([this](const Message& message) {
      std::visit([this](const auto& alternative) { update(alternative); }, message);
    });
    const Sight sight{world(), peer_.role(), advice_, words, send, picked_};
    const bool is_at_sea = crossing_left_ > 0;
    const ui::Node middle = top_bar.call.value_or(is_at_sea ? ui::Node{} : guide_sign(sight));
    const ui::Node top =
        ui::box("top-bar", {top_bar.players, ui::box("top-middle", {middle}),
                            ui::box("top-end", {levels_button(sight), top_bar.menu})});
    const std::optional<ui::Node> card = card_view(sight);
    const ui::Node word =
        ui::box("floating-word", {floating_word(sight, top_bar, card.has_value())});
    const ui::Node bottom =
        ui::box(card ? "bottom with-card" : "bottom",
                {ui::box("floating", {word, card || is_at_sea ? ui::Node{} : map_buttons(sight)}),
                 card.value_or(ui::Node{}), pack_strip(sight, latest_items_)});
    return ui::box("hud coast", {top, bottom}).key("map");
  }

 private:
  const World& world() const { return world_of(peer_.world()); }
  const Player& me() const { return world().players.at(peer_.role()); }
  const Zone& zone() const { return zone_of(me()); }
  float into_tick() const { return static_cast<float>(peer_.ms_into_tick()) / ms_per_tick; }

  const Thing* visited() const {
    const auto* visit = std::get_if<Visit>(&card_);
    return visit == nullptr ? nullptr : zone().thing_at(visit->at);
  }

  Marks marks() const {
    const bool is_guided = advice_.move && !me().task;
    return {.selected = visited(), .next = is_guided ? advice_.move->thing : nullptr};
  }

  void arrive() {
    const bool has_sailed = !std::exchange(shown_zone_, me().zone).empty();
    crossing_left_ = has_sailed && !frame_.viewport.reduced_motion ? crossing_seconds : 0;
    if (!has_sailed && frame_.viewport.width >= wide_screen) {
      scene_.camera().zoom_by(wide_zoom, {});
    }
    scene_.camera().jump_to(foot_of(me(), 0));
    guide_due_in_ = 0;
    close_card();
  }

  /// With a card open, the player stays in the part of the screen that it leaves.
  void follow() {
    if (!is_following_ || gestures_.is_touched()) {
      return;
    }
    const bool has_card = !std::holds_alternative<std::monostate>(card_);
    const draw::Vec size = frame_.viewport.size();
    const draw::Vec beside_card = size.x > size.y ? ui::clear_part(frame_.viewport).centre()
                                                  : draw::Vec{size.x / 2, size.y * above_the_card};
    const draw::Vec offset = has_card ? size / 2 - beside_card : draw::Vec{};
    const draw::Vec foot = foot_of(me(), into_tick());
    const bool has_arrived = visited() != nullptr && is_in_reach(me(), *visited());
    const draw::Vec focus = has_arrived ? (foot + foot_of(zone(), *visited())) / 2 : foot;
    scene_.camera().glide_to(focus + offset / scene_.camera().zoom());
    is_following_ = me().walker.is_walking();
  }

  void notice_changes() {
    const Player& was = seen_.players.at(peer_.role());
    for (const auto& [item, count] : me().kit.everything()) {
      if (const int gained = count - was.kit.count(item); gained > 0) {
        scene_.show_gain(me(), item, gained);
        std::erase(latest_items_, item);
        latest_items_.insert(latest_items_.begin(), item);
        guide_due_in_ = 0;
      }
    }
    for (const News& news : news_between(seen_, world(), peer_.role())) {
      announce(news);
    }
    seen_ = world();
  }

  void announce(const News& news) {
    if (const auto* finished = std::get_if<QuestFinished>(&news)) {
      if (const Thing* site = zone().find(find_quest(finished->quest)->site)) {
        scene_.celebrate(foot_of(zone(), *site));
      }
    } else if (const auto* found = std::get_if<KeepsakeFound>(&news)) {
      scene_.show_gain(me(), found->keepsake, 1);
      scene_.celebrate(foot_of(me(), into_tick()));
    } else if (std::holds_alternative<LevelReached>(news)) {
      scene_.celebrate(foot_of(me(), into_tick()));
    }
    // Only the latest refusal matters, however often a child taps.
    std::erase_if(news_, [](const News& old) { return std::holds_alternative<Refusal>(old); });
    news_.push_back(news);
    news_age_ = news_.size() == 1 ? 0 : news_age_;
  }

  void show_next_news() {
    news_.erase(news_.begin());
    news_age_ = 0;
  }

  std::optional<ui::Node> card_view(const Sight& sight) const {
    if (const Thing* thing = visited()) {
      World arrived = world();
      Walker& walker = arrived.players.at(sight.role).walker;
      walker = {.at = walker.goal()};
      return thing_card({arrived, sight.role, advice_, sight.words, sight.send, picked_}, *thing);
    }
    if (const auto* open = std::get_if<OpenItem>(&card_)) {
      return item_card(sight, *find_item(open->item));
    }
    if (std::holds_alternative<OpenPack>(card_)) {
      return pack_card(sight);
    }
    if (std::holds_alternative<OpenJournal>(card_)) {
      return journal_card(sight);
    }
    if (std::holds_alternative<OpenSkills>(card_)) {
      return skills_card(sight);
    }
    if (const auto* open = std::get_if<OpenKeepsakes>(&card_)) {
      return keepsakes_card(sight, open->shown);
    }
    return std::holds_alternative<OpenList>(card_) ? std::optional(list_card(sight)) : std::nullopt;
  }

  ui::Node floating_word(const Sight& sight, const ui::TopBar& top_bar, bool has_card) const {
    if (crossing_left_ > 0) {
      return ui::sentence("pill note", sight.name(me().zone)).attribute("role", "status");
    }
    if (!news_.empty()) {
      return news_sign(sight, news_.front());
    }
    const Thing* node = me().task ? zone().thing_at(me().task->at) : nullptr;
    if (has_card) {
      return {};
    }
    return node != nullptr && node->node != nullptr ? work_sign(sight, *node) : top_bar.sign;
  }

  /// A node that can be worked needs no card.
  void tap_on(draw::Vec point) {
    const Thing* thing = scene_.thing_at(world(), point, marks().next);
    const Action action = thing == nullptr ? make_action(WalkTo{draw::tile_at(point)})
                                           : make_action(Gather{thing->at});
    close_card();
    if (!offer_for(world(), peer_.role(), action).refusal) {
      act(action);
    } else if (thing != nullptr) {
      update(Visit{thing->at});
    }
  }

  bool handle_key(const ui::Key& key) {
    if (key.is_press_of("Escape")) {
      update(Back{});
    } else if (key.name.starts_with("Arrow")) {
      if (const std::optional<Tile> goal = steering_.goal_for(key, world(), me())) {
        close_card();
        act(make_action(WalkTo{*goal}));
      }
    } else if (key.is_down && key.is_action_key()) {
      if (const Thing* nearest = nearest_in_reach(world(), me())) {
        update(Visit{nearest->at});
      }
    } else {
      return false;
    }
    return true;
  }

  void update(const Visit& visit) {
    const Thing& thing = *zone().thing_at(visit.at);
    const bool is_at_work = me().task && me().task->at == visit.at;
    close_card();
    card_ = visit;
    is_following_ = true;
    if (!is_at_work && thing.kind != ThingKind::prop) {
      act(make_action(WalkTo{visit.at}));
    }
    if (thing.kind == ThingKind::person) {
      waiting_.push_back({make_action(Talk{thing.id}), &thing});
    }
  }

  void update(const Do& deed) {
    if (deed.action.type() == Gather::action_type) {
      close_card();
    }
    // A second tap must not trade a second time, at the counter or on the way there.
    if (deed.action.type() == Buy::action_type || deed.action.type() == Sell::action_type) {
      picked_.clear();
    }
    if (find_by(waiting_, &Move::action, deed.action) == nullptr) {
      waiting_.push_back({deed.action, visited()});
    }
    do_what_waits();
  }

  void update(const FollowGuide& /*follow*/) {
    if (!advice_.move) {
      update(OpenJournal{});
    } else if (advice_.move->thing == nullptr) {
      act(advice_.move->action);
    } else {
      update(Visit{advice_.move->thing->at});
    }
  }

  void update(const Pick& pick) { picked_ = pick.id; }

  void update(const Back& /*back*/) {
    // What was asked for on the way is still done, as a talk is.
    card_ = {};
    picked_.clear();
  }

  void update(const OpenKeepsakes& open) {
    if (!news_.empty() && std::holds_alternative<KeepsakeFound>(news_.front())) {
      show_next_news();
    }
    update<OpenKeepsakes>(open);
  }

  template <class Open>
  void update(const Open& open) {
    picked_.clear();
    card_ = open;
  }

  void close_card() {
    update(Back{});
    waiting_.clear();
  }

  void do_what_waits() {
    while (!waiting_.empty()) {
      const Move move = waiting_.front();
      const bool is_far = move.thing != nullptr && !is_in_reach(me(), *move.thing);
      if (is_far && me().walker.is_walking()) {
        return;
      }
      waiting_.erase(waiting_.begin());
      act(move.action);
    }
  }

  void act(const Action& action) {
    guide_due_in_ = 0;
    is_following_ = true;
    if (const Verdict refusal = peer_.act(action)) {
      announce(*refusal);
    }
  }

  sync::Peer& peer_;
  ui::Frame frame_;
  Scene scene_;
  ui::MapGestures gestures_;
  std::string shown_zone_;
  float crossing_left_ = 0;
  bool is_following_ = false;
  Steering steering_;

  OpenCard card_;
  std::string picked_;
  /// For the player to arrive.
  std::vector<Move> waiting_;

  /// As it was in the last frame.
  World seen_;
  std::vector<std::string> latest_items_;
  std::vector<News> news_;
  float news_age_ = 0;

  Advice advice_;
  float guide_due_in_ = 0;
};

}  // namespace

std::unique_ptr<ui::PlaceScreen> make_screen(sync::Peer& peer) {
  ui::add_strings(string_files());
  return std::make_unique<CoastScreen>(peer);
}

}  // namespace lw::coast
