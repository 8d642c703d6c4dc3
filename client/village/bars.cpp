// What stays on the screen: the sky dial, the round buttons, and a mini-game's pills.
#include "client/draw/motion.hpp"
#include "client/ui/widgets.hpp"
#include "client/village/look.hpp"
#include "client/village/offer_rows.hpp"
#include "client/village/panels.hpp"
#include "client/village/sprites.hpp"
#include "core/lists.hpp"
#include "village/content.hpp"
#include "village/day.hpp"

namespace lw::village {
namespace {

using namespace ui;

/// The sun's way across the dial, in the dial's own units.
constexpr draw::Vec dial_centre{80, 50};
constexpr draw::Vec dial_radii{56, 30};
constexpr int sun_size = 34;

std::string sprite_of(Weather weather) {
  return weather == Weather::sunny    ? "icon-sun"
         : weather == Weather::cloudy ? "icon-cloud"
                                      : "icon-" + name_of(weather);
}

Node game_button(const Sight& sight, const MiniGame::Button& button) {
  using Look = MiniGame::Button::Look;
  const Handler press = sight.send(PressGameButton{button.word_key});
  const std::string word = sight.words(button.word_key);
  if (button.look == Look::choice || button.look == Look::hinted_choice) {
    return choice(button.sprite, word, press, button.look == Look::choice ? "" : "hinted");
  }
  return labelled_button(button.look == Look::go ? "go pop" : "quiet", button.sprite, word, press)
      .key(button.word_key);
}

Node sun_at(const std::string& sprite, float share) {
  const draw::Vec heading = draw::Vec::at_bearing(draw::mix(-70.0F, 70.0F, share), 1);
  const int x = draw::rounded(dial_centre.x + heading.x * dial_radii.x) - sun_size / 2;
  const int y = draw::rounded(dial_centre.y + heading.y * dial_radii.y) - sun_size / 2;
  return Node("use", "")
      .attribute("href", "#" + sprite)
      .attribute("x", std::to_string(x))
      .attribute("y", std::to_string(y))
      .attribute("width", std::to_string(sun_size))
      .attribute("height", std::to_string(sun_size));
}

}  // namespace

Node sky_dial(const Sight& sight) {
  using draw::real;
  const DayRules& day = rules().day;
  const float time = real(sight.world.time_of_day);
  const float nightfall = real(bedtime());
  const bool is_dark = is_night(sight.world);
  const Look& look = look_of(sight.world);
  const Node light = is_dark ? sun_at("icon-moon", draw::progress(time, nightfall, real(day.ticks)))
                             : sun_at(look.dressed(sprite_of(sight.world.weather)),
                                      draw::progress(time, 0, nightfall));
  return Node("svg", is_dark ? "dial night" : "dial",
              {Node("path", "dial-arc").attribute("d", "M24 50a56 30 0 0 1 112 0"), light,
               Node("path", "dial-hills").attribute("d", "M-4 47q34-10 66-4t102-2v20H-4z")})
      .attribute("viewBox", "0 0 160 54")
      .attribute("preserveAspectRatio", "xMidYMax meet")
      .attribute("role", "img")
      .label(sight.words(is_dark ? "dial.night" : "dial.day",
                         {{"n", std::to_string(sight.world.day)}}) +
             ", " +
             sight.words((look.is_frozen ? "winter_weather." : "weather.") +
                         name_of(sight.world.weather)));
}

Node map_buttons(const Sight& sight) {
  Node buttons = box("map-buttons");
  const auto add = [&](const Message& message, const char* sprite, const char* word_key) {
    buttons.add(
        button("round", sight.send(message), {picture(sprite)}).label(sight.words(word_key)));
  };
  if (contains(sight.world.players.at(sight.role).skills, Skill::digging)) {
    add(TakeRoadTool{}, "icon-road", "roads");
  }
  add(TakeOrnamentTool{}, "icon-flower", "decorate");
  add(OpenBook{length(sight.world.book) - 1}, "icon-book", "book");
  add(OpenList{}, "icon-list", "things");
  return buttons;
}

Node minigame_panels(const Sight& sight, const MiniGame& game, const std::string& game_id) {
  Node instruction = box("pill instruction",
                         {sentence("", game.instruction(sight.words)).attribute("role", "status")});
  if (sight.uses_keys && !game.is_finished()) {
    instruction.add(sentence("keys", sight.words("keys." + game_id)));
  }
  const Node leave = round_button("icon-close", sight.words("leave_game"), sight.send(Back{}));
  Node buttons = box("game-buttons");
  for (const MiniGame::Button& each : game.buttons()) {
    buttons.add(game_button(sight, each));
  }
  const Node bottom = box("game-bottom", {box("pill", {game.status(sight.words)}), buttons});
  return box(game.is_finished() ? "hud minigame finished" : "hud minigame",
             {box("game-top", {instruction, leave}), bottom})
      .key("minigame");
}

}  // namespace lw::village
