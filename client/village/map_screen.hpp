#pragma once

#include "client/ui/place_screen.hpp"
#include "client/village/card_slot.hpp"
#include "client/village/guide_watch.hpp"
#include "client/village/map_input.hpp"
#include "sync/peer.hpp"

namespace lw::village {

/// The map between its two bars, with a tool or a card. Every action of the player's goes through
/// it, because it shows what came of them.
class MapScreen {
 public:
  explicit MapScreen(sync::Peer& peer) : peer_(peer) {}

  void advance(const ui::Frame& frame);
  /// Returns whether the input was a tap.
  bool handle(const ui::Input& input);
  void draw(draw::Canvas& canvas);
  std::optional<draw::Vec> slide() const { return scene_.slide(); }
  ui::Node view(const Sight& sight, const ui::TopBar& top_bar, bool is_waiting_for_art) const;

  /// The offer must need no mini-game.
  void update(const Choose& choose);
  void update(const Select& select);
  void update(const OpenGood& open);
  void update(const OpenBag& open);
  void update(const OpenList& open);
  void update(const OpenNames& open) { cards_.open(open); }
  void update(const Pick& pick) { cards_.pick(pick.action); }
  void update(const TakeRoadTool& take);
  void update(const TakeOrnamentTool& take);
  void update(const ChooseInTool& choose);
  void update(const Confirm& confirm);
  void update(const Back& back);

  void act(const Action& action);
  /// For what the partner did first.
  void say_too_late() { note_ = Note{}; }
  /// Puts away the tool and the word that floats over the map.
  void tidy_up();

  CardSlot& cards() { return cards_; }
  const GuideWatch& guide() const { return guide_; }
  const std::vector<Figure>& figures() const { return scene_.figures(); }
  bool has_tool() const { return input_.tool() != nullptr; }

 private:
  static constexpr float note_seconds = 3;

  /// A word that goes away by itself: thanks for a kindness or, without one, that the partner was
  /// quicker.
  struct Note {
    std::optional<Action> kindness;
    float seconds_left = note_seconds;
  };

  const World& world() const;
  bool is_guiding() const { return !has_tool() && !cards_.shows_evening(world()); }
  MapMarks marks() const;
  ui::Node floating_word(const Sight& sight, const ui::TopBar& top_bar) const;
  void take_up(std::unique_ptr<MapTool> tool);
  void show_result(const Offer& done);

  sync::Peer& peer_;
  ui::Viewport viewport_;
  float ambient_seconds_ = 0;
  MapScene scene_;
  MapInput input_;
  CardSlot cards_;
  GuideWatch guide_;
  std::optional<Note> note_;
};

}  // namespace lw::village
