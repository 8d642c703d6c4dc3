#include "client/village/screen.hpp"

#include <utility>

#include "client/draw/terrain.hpp"
#include "client/village/book_view.hpp"
#include "client/village/game_runner.hpp"
#include "client/village/goods_panels.hpp"
#include "client/village/look.hpp"
#include "client/village/map_screen.hpp"
#include "village/offers.hpp"
#include "village/village.hpp"

namespace lw::village {
namespace {

/// The folder of data/art/ with the mini-games, the insides of houses and the evening's picture.
constexpr std::string_view scenes_art = "village-scenes";
/// The one with what a village gains later. The map does without it until it has come.
constexpr std::string_view growth_art = "village-growth";

/// What leads from the map to a scene of its own.
using WayIn = std::variant<Choose, EnterHouse>;

/// Shows whichever is on top: a mini-game, the book, the inside of a house, or the map.
class VillageScreen final : public ui::PlaceScreen {
 public:
  explicit VillageScreen(sync::Peer& peer) : peer_(peer), map_(peer), runner_(peer) {}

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
    return is_in_game() || book_ || home_ || map_.has_tool();
  }

  void advance(const ui::Frame& frame) override {
    frame_ = frame;
    follow_home();
    if (awaited_ && has_scenes_art()) {
      resume(*std::exchange(awaited_, std::nullopt));
    }
    if (is_in_game()) {
      runner_.game()->see(world());
      runner_.game()->advance(frame);
      collect_game_result();
    }
    if (!is_in_game()) {
      map_.advance(frame);
    }
  }

  void handle(const ui::Input& input) override {
    const auto* key = std::get_if<ui::Key>(&input);
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    uses_keys_ = key != nullptr;
    follow_home();
    if (key != nullptr && key->is_press_of("Escape")) {
      update(Back{});
    } else if (is_in_game()) {
      runner_.game()->handle(input);
      collect_game_result();
    } else if (book_) {
      if (key != nullptr && key->across() != 0) {
        update(OpenBook{book_->page() + key->across()});
      }
    } else if (!home_) {
      const bool was_tap = map_.handle(input);
      if (was_tap) {
        awaited_.reset();
      }
    } else if (pointer != nullptr) {
      if (const auto move = home_->touch(*pointer, world(), frame_.viewport.size())) {
        map_.act(make_action(*move));
      }
    }
  }

  void draw(draw::Canvas& canvas) override {
    canvas.dress(look_of(world()).ground.wardrobe);
    if (is_in_game()) {
      runner_.game()->draw(canvas);
    } else if (book_) {
      // The book covers the whole screen.
    } else if (home_) {
      home_->draw(canvas, world(), frame_);
    } else {
      map_.draw(canvas);
    }
  }

  std::optional<draw::Vec> slide() const override {
    return is_in_game() || book_ || home_ ? std::nullopt : map_.slide();
  }

  ui::Node view(const ui::Words& words, const ui::TopBar& top_bar) override {
    language_ = words.language();
    const Send send([this](const Message& message) {
      awaited_.reset();
      std::visit([this](const auto& alternative) { update(alternative); }, message);
    });
    latest_goods_.notice(world().players.at(peer_.role()).stock);
    const Sight sight{.world = world(),
                      .role = peer_.role(),
                      .guidance = map_.guide().guidance(),
                      .words = words,
                      .send = send,
                      .uses_keys = uses_keys_,
                      .picked = map_.cards().picked(),
                      .latest_goods = latest_goods_.newest_first()};
    if (is_in_game()) {
      return minigame_panels(sight, *runner_.game(), runner_.id());
    }
    if (book_) {
      return book_->view(sight);
    }
    if (home_) {
      return home_panels(sight, *home_);
    }
    return map_.view(sight, top_bar, awaited_.has_value());
  }

 private:
  const World& world() const { return world_of(peer_.world()); }
  bool is_in_game() const { return runner_.game() != nullptr; }
  bool has_scenes_art() const { return contains(frame_.loaded_art, scenes_art); }

  /// Every message without an overload of its own is the map's.
  void update(const auto& message) { map_.update(message); }

  void update(const Choose& choose) {
    if (choose.offer.minigame.empty()) {
      map_.update(choose);
    } else if (has_scenes_art()) {
      open_game(choose.offer);
    } else {
      await_art(choose);
    }
  }

  void update(const GoTo& go) {
    const Offer& offer = go.offer;
    home_.reset();
    if (offer.action.type() == GiveGoods::action_type) {
      map_.cards().open(OpenGood{offer.terms.costs.begin()->first});
    } else if (const Figure* figure = figure_for(map_.figures(), offer)) {
      map_.update(Select{figure->thing});
    } else if (!offer.refusal) {
      update(Choose{offer});
    }
  }

  void update(const OpenGood& open) {
    home_.reset();
    map_.update(open);
  }

  void update(const OpenBag& open) {
    home_.reset();
    map_.update(open);
  }

  void update(const OpenBook& open) { book_.emplace(world(), open.page); }

  void update(const PrintBook& /*print*/) {
    if (book_) {
      book_->print();
    }
  }

  /// If the guide has a piece in mind for this house, it is picked already.
  void update(const EnterHouse& enter) {
    if (!has_scenes_art()) {
      await_art(enter);
      return;
    }
    const Offer* next = map_.guide().next_of_type(FurnishHouse::action_type);
    const bool is_guided = next != nullptr && next->at.text == encode(enter.at);
    home_.emplace(world(), enter.at,
                  is_guided ? decode<FurnishHouse>(next->action.arguments()).piece : "");
    map_.tidy_up();
    map_.cards().close();
  }

  void update(const PickPiece& pick) {
    if (home_) {
      home_->pick(pick.piece);
    }
  }

  void update(const PressGameButton& press) {
    if (is_in_game()) {
      runner_.game()->press_button(press.word_key);
      collect_game_result();
    }
  }

  void update(const Back& back) {
    if (is_in_game()) {
      runner_.close();
    } else if (awaited_) {
      awaited_.reset();
    } else if (book_) {
      book_.reset();
    } else if (home_) {
      home_.reset();
    } else {
      map_.update(back);
    }
  }

  void await_art(WayIn way_in) {
    awaited_ = std::move(way_in);
    map_.cards().close();
  }

  /// The world has gone on while the art was on its way.
  void resume(const WayIn& way_in) {
    const auto* choose = std::get_if<Choose>(&way_in);
    if (choose != nullptr && offer_for(world(), peer_.role(), choose->offer.action).refusal) {
      map_.say_too_late();
    } else {
      std::visit([this](const auto& message) { update(message); }, way_in);
    }
  }

  void open_game(const Offer& offer) {
    const Figure* figure = figure_for(map_.figures(), offer);
    const Tile at = figure == nullptr       ? world().players.at(peer_.role()).walker.at
                    : figure->thing.walks() ? draw::tile_at(figure->foot)
                                            : figure->thing.at;
    map_.tidy_up();
    runner_.open(offer, at, language_);
  }

  void follow_home() {
    if (home_ && !home_->follow(world())) {
      home_.reset();
    }
  }

  /// The house may have been moved while a piece for it was being made.
  Action sent_home(const Action& result) {
    follow_home();
    if (!home_ || result.type() != FurnishHouse::action_type) {
      return result;
    }
    auto furnish = decode<FurnishHouse>(result.arguments());
    furnish.at = home_->at();
    return make_action(furnish);
  }

  void collect_game_result() {
    if (const std::optional<Action> result = runner_.collect()) {
      map_.act(sent_home(*result));
      // The world shows the result, and the guide what comes next.
      map_.cards().close();
      update(PickPiece{});
    }
  }

  sync::Peer& peer_;
  ui::Frame frame_;
  std::string language_;
  bool uses_keys_ = false;
  LatestGoods latest_goods_;

  MapScreen map_;
  std::optional<Home> home_;
  std::optional<BookView> book_;
  GameRunner runner_;
  /// Was asked for before its art had arrived. Asking for anything else calls it off.
  std::optional<WayIn> awaited_;
};

}  // namespace

std::unique_ptr<ui::PlaceScreen> make_screen(sync::Peer& peer) {
  return std::make_unique<VillageScreen>(peer);
}

}  // namespace lw::village
