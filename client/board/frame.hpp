// How the parts of a board are put together.
#pragma once

#include "client/ui/place_screen.hpp"

namespace lw::board {

struct BoardParts {
  /// What has just happened. While there is any, it takes the place of the top bar's sign.
  std::optional<ui::Node> news;
  /// Beside the menu.
  ui::Node pill;
  ui::Node bars;
  ui::Node log;
  ui::Node tabs;
  ui::Node panel;
  /// With each new key, the panel is scrolled to its top.
  std::string panel_key;
  /// With each new key, the panel takes the focus.
  std::string focus_key;
  ui::Node company;
  ui::Node popup;
};
ui::Node framed(const ui::TopBar& top_bar, const BoardParts& parts);

/// The hint and the latest lines, beside the button that opens the whole log.
ui::Node log_strip(ui::Node hint, ui::Node news, ui::Node earlier, ui::Node opener);

}  // namespace lw::board
