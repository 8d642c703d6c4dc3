#include "client/app/common_views.hpp"

namespace lw::app {

using namespace ui;

Node language_switch(const Words& words, const ChooseLanguage& choose) {
  Node languages = box("pill languages").attribute("role", "group").label(words("language"));
  for (const auto& [code, table] : string_tables()) {
    const std::string& language = code;
    languages.add(button("", [choose, language](const std::string&) { choose(language); },
                         {Node::text(Words(language)("language.name"))})
                      .attribute("lang", language)
                      .attribute("aria-pressed", language == words.language() ? "true" : "false"));
  }
  return languages;
}

Node animal_face(const WorldInfo& world) {
  return picture("animal-" + world.animal, "animal");
}

Node toggle(const std::string& sprite, std::string text, bool is_on, Handler on_press) {
  return button("toggle", std::move(on_press),
                {picture(sprite), span("label", std::move(text)),
                 box("tick", {is_on ? picture("icon-check", "glyph") : Node{}})})
      .attribute("role", "checkbox")
      .attribute("aria-checked", is_on ? "true" : "false");
}

Node hint(const std::string& sprite, std::string text) {
  return box("hint", {picture(sprite), sentence("", std::move(text))});
}

Node knock_animal(const Words& words, const std::string& animal, std::string caption) {
  return box("knock-animal",
             {sentence("", std::move(caption)), picture("animal-" + animal, "animal"),
              sentence("animal-name", words("badge." + animal))});
}

Node trouble_note(const Words& words, std::optional<Trouble> trouble) {
  if (!trouble) {
    return {};
  }
  return sentence("trouble", words("trouble." + name_of(*trouble))).attribute("role", "alert");
}

}  // namespace lw::app
