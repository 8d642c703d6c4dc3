#pragma once

#include "client/village/minigames/minigame.hpp"
#include "core/fields.hpp"
#include "tests/client/drawn.hpp"

namespace lw::test {

/// A mini-game, seen only through what it draws and says. Positions are screen pixels.
class Stage {
 public:
  static constexpr ui::Viewport phone{390, 844};

  Stage(const std::string& game, village::MiniGameSetup setup, ui::Viewport viewport = phone);

  /// Every frame on the way must have its art and its words.
  void wait(float seconds);
  std::optional<DrawnSprite> find(const std::string& sprite) const;
  std::vector<DrawnSprite> find_all(const std::string& sprite) const;
  std::string instruction() const;
  /// Stage coordinates as screen pixels.
  draw::Vec at(draw::Vec on_stage) const;
  float seconds() const { return seconds_; }

  void touch(ui::Phase phase, draw::Vec at, int finger = 1);
  void tap(draw::Vec at);
  void drag(const std::vector<draw::Vec>& points);
  /// Says whether the game has that button.
  bool press(const std::string& word_key);
  void press_key(const std::string& name, float seconds = 0);

  village::MiniGame& game() { return *game_; }
  const std::optional<Action>& result() const { return result_; }
  template <class Arguments>
  Arguments result_as() const {
    return decode<Arguments>(result_.value().arguments());
  }

 private:
  std::unique_ptr<village::MiniGame> game_;
  ui::Viewport viewport_;
  float seconds_ = 0;
  std::vector<DrawnSprite> drawn_;
  std::optional<Action> result_;
};

}  // namespace lw::test
