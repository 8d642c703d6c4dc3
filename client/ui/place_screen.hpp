#pragma once

#include "client/draw/canvas.hpp"
#include "client/ui/input.hpp"
#include "client/ui/node.hpp"
#include "client/ui/words.hpp"

namespace lw::ui {

/// The parts of the top bar that are the same in every place.
struct TopBar {
  Node players;
  Node menu;
  /// A word about the world as a whole, such as an invitation for the free seat. May be empty.
  Node sign;
  /// A word that waits for a tap, such as a knock. No card may hide it.
  std::optional<Node> call;
};

/// What one place shows while it is played. The app adds menus and the state of the connection.
class PlaceScreen {
 public:
  virtual ~PlaceScreen() = default;

  /// The sheets of art to fetch, most needed first.
  virtual std::vector<std::string> later_art() const = 0;
  /// False while it lacks art without which it cannot be shown at all.
  virtual bool can_be_shown() const = 0;
  /// Whether something is open that a reload would throw away, such as a mini-game.
  virtual bool is_in_the_middle_of_something() const = 0;

  virtual void advance(const Frame& frame) = 0;
  virtual void handle(const Input& input) = 0;
  virtual void look_at(const Look& /*look*/) {}
  virtual void draw(draw::Canvas& canvas) = 0;
  /// How far the last drawing must slide, if that is all that a finger's move has changed.
  virtual std::optional<draw::Vec> slide() const { return std::nullopt; }
  virtual Node view(const Words& words, const TopBar& top_bar) = 0;
};

}  // namespace lw::ui
