#pragma once

#include "client/app/app.hpp"

namespace lw::platform {

/// The real browser, reached through web/bridge.js.
app::Browser& web_browser();

void show(const app::Output& output);

}  // namespace lw::platform
