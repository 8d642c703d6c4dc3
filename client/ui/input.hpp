#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/draw/geometry.hpp"
#include "core/describe.hpp"

// What a player does to the canvas. Positions are screen pixels.
namespace lw::ui {

BOOST_DEFINE_ENUM_CLASS(Phase, down, move, up, cancel)

struct Pointer {
  static constexpr std::string_view tag = "pointer";
  Phase phase = Phase::down;
  int id = 0;
  float x = 0;
  float y = 0;

  draw::Vec at() const { return {x, y}; }
  bool is_ending() const { return phase == Phase::up || phase == Phase::cancel; }
};
BOOST_DESCRIBE_STRUCT(Pointer, (), (phase, id, x, y))

struct Wheel {
  static constexpr std::string_view tag = "wheel";
  float x = 0;
  float y = 0;
  /// Pixels. Positive is towards the player.
  float delta = 0;
};
BOOST_DESCRIBE_STRUCT(Wheel, (), (x, y, delta))

struct Key {
  static constexpr std::string_view tag = "key";
  /// As in KeyboardEvent.key.
  std::string name;
  bool is_down = true;

  bool is_press_of(std::string_view key) const { return is_down && name == key; }
  bool is_action_key() const { return name == " " || name == "Enter"; }
  /// -1 or 1 for a press of the left or the right arrow, else 0.
  int across() const { return int{is_press_of("ArrowRight")} - int{is_press_of("ArrowLeft")}; }
  int down() const { return int{is_press_of("ArrowDown")} - int{is_press_of("ArrowUp")}; }
};
BOOST_DESCRIBE_STRUCT(Key, (), (name, is_down))

using Input = std::variant<Pointer, Wheel, Key>;

/// The player wants to know more about an element that has `data-details`.
struct Look {
  static constexpr std::string_view tag = "look";
  /// The attribute's value. It is empty once the mouse or the focus has moved on.
  std::string subject;
  /// By a long press, which also does not press the button.
  bool is_held = false;
};
BOOST_DESCRIBE_STRUCT(Look, (), (subject, is_held))

struct Viewport {
  static constexpr std::string_view tag = "viewport";
  float width = 1;
  float height = 1;
  bool reduced_motion = false;

  draw::Vec size() const { return {width, height}; }
};
BOOST_DESCRIBE_STRUCT(Viewport, (), (width, height, reduced_motion))

/// One step of a screen's own time, which has nothing to do with the world's.
struct Frame {
  Viewport viewport;
  float seconds = 0;
  /// For swaying and drifting. It stands still under reduced motion.
  float ambient_seconds = 0;
  /// The sheets of art that have arrived since the page was loaded.
  std::vector<std::string> loaded_art;
};

}  // namespace lw::ui
