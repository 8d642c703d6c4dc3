// What the wasm module exports. Texts are zero-terminated UTF-8.
#include <emscripten.h>

#include "core/fields.hpp"
#include "places/places.hpp"
#include "places/sim.hpp"
#include "web_browser.hpp"

namespace {

lw::app::App& the_app() {
  static lw::app::App app(lw::platform::web_browser());
  return app;
}

std::optional<lw::Sim> sim;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void app_update(const char* event_json, double now_ms) {
  // Only text that a browser cannot turn into UTF-8 fails here, and that event is dropped.
  if (const auto event = lw::try_decode<lw::app::Event>(event_json)) {
    the_app().update(*event, static_cast<lw::sync::Millis>(now_ms));
  }
}

/// A moving finger is the one event that comes with every frame, so it does without JSON.
EMSCRIPTEN_KEEPALIVE void app_move_pointer(int id, float x, float y, double now_ms) {
  the_app().update(lw::ui::Pointer{lw::ui::Phase::move, id, x, y},
                   static_cast<lw::sync::Millis>(now_ms));
}

EMSCRIPTEN_KEEPALIVE double app_ms_until_frame(double now_ms) {
  return static_cast<double>(the_app().ms_until_frame(static_cast<lw::sync::Millis>(now_ms)));
}

EMSCRIPTEN_KEEPALIVE void app_render(double now_ms) {
  lw::platform::show(the_app().render(static_cast<lw::sync::Millis>(now_ms)));
}

/// `littleworld sim` in the shipped module, so that the two builds can be compared.
EMSCRIPTEN_KEEPALIVE void sim_start(const char* scenario, std::uint32_t seed) {
  sim.emplace(lw::create_game(scenario, seed));
}

EMSCRIPTEN_KEEPALIVE void sim_load(const char* save) {
  sim.emplace(lw::load_game(save));
}

/// The answer is good until the next call.
EMSCRIPTEN_KEEPALIVE const char* sim_answer(const char* line) {
  static std::string answer;
  answer = sim.value().answer(line);
  return answer.c_str();
}
}
