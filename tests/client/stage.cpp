#include "tests/client/stage.hpp"

#include <gmock/gmock.h>

namespace lw::test {
namespace {

using draw::Vec;
using ui::Phase;

constexpr float frame_seconds = 0.05F;

}  // namespace

Stage::Stage(const std::string& game, village::MiniGameSetup setup, ui::Viewport viewport)
    : game_(village::make_minigame(game, std::move(setup))), viewport_(viewport) {
  wait(frame_seconds);
}

void Stage::wait(float seconds) {
  for (int frame = 0; frame < std::max(1, draw::rounded(seconds / frame_seconds)); ++frame) {
    game_->advance({.viewport = viewport_, .seconds = frame_seconds});
    seconds_ += frame_seconds;
  }
  if (const std::optional<Action> result = game_->take_result()) {
    EXPECT_FALSE(result_) << "The game gave a second result.";
    result_ = result;
  }
  draw::Canvas canvas;
  game_->draw(canvas);
  expect_art_for(canvas, all_art());
  drawn_ = sprites_in(canvas.drawing());
  for (const auto& [language, table] : ui::string_tables()) {
    const ui::Words words(language);
    EXPECT_NE(game_->instruction(words), "");
    expect_art_for(game_->status(words).render().html, all_art());
    for (const village::MiniGame::Button& button : game_->buttons()) {
      EXPECT_TRUE(all_art().contains(button.sprite) && !words(button.word_key).empty())
          << button.word_key;
    }
    EXPECT_THAT(words.missing(), testing::IsEmpty());
  }
}

std::optional<DrawnSprite> Stage::find(const std::string& sprite) const {
  const std::vector<DrawnSprite> all = find_all(sprite);
  return all.empty() ? std::nullopt : std::optional(all.front());
}

std::vector<DrawnSprite> Stage::find_all(const std::string& sprite) const {
  std::vector<DrawnSprite> found = drawn_;
  std::erase_if(found, [&](const DrawnSprite& drawn) { return drawn.name != sprite; });
  return found;
}

std::string Stage::instruction() const {
  return game_->instruction(ui::Words("en"));
}

Vec Stage::at(Vec on_stage) const {
  return draw::Transform{}.then(game_->stage_on(viewport_.size())).apply(on_stage);
}

bool Stage::press(const std::string& word_key) {
  const std::vector<village::MiniGame::Button> buttons = game_->buttons();
  const bool is_there = find_by(buttons, &village::MiniGame::Button::word_key, word_key) != nullptr;
  if (is_there) {
    game_->press_button(word_key);
  }
  wait(frame_seconds);
  return is_there;
}

void Stage::touch(Phase phase, Vec at, int finger) {
  game_->handle(ui::Pointer{phase, finger, at.x, at.y});
  wait(frame_seconds);
}

void Stage::tap(Vec at) {
  drag({at});
}

void Stage::drag(const std::vector<Vec>& points) {
  touch(Phase::down, points.front());
  for (const Vec point : points) {
    touch(Phase::move, point);
  }
  touch(Phase::up, points.back());
}

void Stage::press_key(const std::string& name, float seconds) {
  game_->handle(ui::Key{name, true});
  wait(seconds);
  game_->handle(ui::Key{name, false});
  wait(frame_seconds);
}

}  // namespace lw::test
