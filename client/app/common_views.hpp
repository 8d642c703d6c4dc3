#pragma once

#include <functional>
#include <string>

#include "client/app/directory.hpp"
#include "client/ui/widgets.hpp"

// Pieces that the front door and the menus share.
namespace lw::app {

using ChooseLanguage = std::function<void(const std::string& language)>;

ui::Node language_switch(const ui::Words& words, const ChooseLanguage& choose);
ui::Node animal_face(const WorldInfo& world);
ui::Node toggle(const std::string& sprite, std::string text, bool is_on, ui::Handler on_press);
ui::Node hint(const std::string& sprite, std::string text);
/// The animal by which both ends of a knock can tell that it is the same one.
ui::Node knock_animal(const ui::Words& words, const std::string& animal, std::string caption);
/// Empty if there is no trouble.
ui::Node trouble_note(const ui::Words& words, std::optional<Trouble> trouble);

}  // namespace lw::app
