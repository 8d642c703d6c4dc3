// The Island and the Wilds are played on a board: a scene, with tabs of rows beside or below it.
// These are the pieces of those rows. Their looks are in web/styles/board/.
#pragma once

#include "client/ui/widgets.hpp"
#include "craft/decimal.hpp"

namespace lw::board {

/// A picture and some words.
struct Line {
  std::string sprite;
  std::string text;
};

/// A line with a figure at its end.
struct Fact : Line {
  std::string value;
};
using Facts = std::vector<Fact>;

/// A small picture and a few words.
ui::Node tag_view(const Line& line, const std::string& classes = "");
ui::Node line_view(const Line& line);
ui::Node fact_list(const Facts& facts);

/// Rows under a title. Nothing if there are none.
ui::Node group(const Line& title, const std::vector<ui::Node>& rows, const std::string& note = "");

struct Gauge {
  craft::Decimal value;
  craft::Decimal most;
  /// What lies above this is shaded.
  std::optional<craft::Decimal> limit;
};
/// A bar that only the eye needs. The classes give its colour.
ui::Node gauge_view(const std::string& classes, const Gauge& gauge);
/// A picture, a name and a figure, over a bar or the like.
ui::Node measure_view(const Fact& fact, ui::Node below);

ui::Node tab_button(const Line& line, bool is_open, std::vector<ui::Node> marks,
                    ui::Handler on_press);

}  // namespace lw::board
