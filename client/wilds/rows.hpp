// The pieces that the Wilds' panels are made of, besides those of every board.
#pragma once

#include "client/wilds/looks.hpp"
#include "client/wilds/names.hpp"

namespace lw::wilds {

/// What a row shows.
struct Face {
  ui::Node picture;
  std::string text;
  /// Small things under the text.
  std::vector<ui::Node> tags;
};
Face face_of(const Line& line);
Face face_of_item(const Sight& sight, const std::string& item);
/// With the effects that are known, and a question mark for each other one.
Face face_of_ingredient(const Sight& sight, const Specimen& specimen);

/// A button that opens or picks something.
ui::Node choice_row(const Sight& sight, const Choice& choice, Face face, ui::Node end = {});

/// A button for an action, with its price. One that cannot be done says why.
ui::Node deed_row(const Sight& sight, const Offer& offer, Face face);
/// The same with its words under its picture, for three or four in a row.
ui::Node deed_tile(const Sight& sight, const Offer& offer, const Line& line);

ui::Node item_tile(const Sight& sight, const std::string& item, int count, const Message& message);
ui::Node item_tag(const Sight& sight, const std::string& item, const std::string& text,
                  const std::string& classes = "");
/// What a fixture gives to this tool, or that it gives nothing.
std::vector<ui::Node> yield_tags(const Sight& sight, const Specimen& specimen, ToolKind tool);
ui::Node effect_mark(const Sight& sight, Effect effect);
ui::Node remark(const std::string& text);

/// How much is left of the tool that is in use.
ui::Node wear_tag(const Sight& sight, ToolKind kind);

/// One of a row of pictures of which one is chosen.
ui::Node switch_button(const Sight& sight, const Choice& choice, const Line& line, bool is_chosen);
/// For a tab or a bench that has appeared and has not been opened yet.
ui::Node unseen_mark(const Sight& sight, const std::string& id);

}  // namespace lw::wilds
