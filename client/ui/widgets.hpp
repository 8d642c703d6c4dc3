#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/ui/node.hpp"
#include "client/ui/words.hpp"
#include "core/basics.hpp"

// The few shapes that every screen is made of. Their looks are in web/styles/.
namespace lw::ui {

Node box(const std::string& classes, std::vector<Node> children = {});
Node span(const std::string& classes, std::string text);
Node sentence(const std::string& classes, std::string text);
Node heading(std::string text);

/// A sprite that fills its element. Screen readers skip it.
Node picture(const std::string& sprite, const std::string& classes = "icon");
Node portrait(Role role, const std::string& classes = "face");

Node button(const std::string& classes, Handler on_press, std::vector<Node> children);
/// A picture and a few words.
Node labelled_button(const std::string& classes, const std::string& sprite, std::string text,
                     Handler on_press);
/// A picture alone. The name is for screen readers.
Node round_button(const std::string& sprite, std::string name, Handler on_press);

/// A picture and a count. With a name, screen readers read that instead.
Node chip(const std::string& classes, const std::string& sprite, std::string count,
          std::string name);
/// One of a row of pictures to pick from.
Node choice(const std::string& sprite, std::string name, Handler on_press,
            const std::string& classes = "");

Node progress_bar(int percent, std::string name);

struct CardHeader {
  std::string sprite;
  std::string title;
  std::string state;
  std::optional<int> percent;
};

/// A panel beside the map, with a way to close it. `subject` tells cards apart, so that the
/// keyboard's focus moves to each new one.
Node card(const Words& words, const std::string& subject, const CardHeader& header,
          const Handler& on_close, std::vector<Node> rows);

/// A panel over the dimmed screen, with a title and a way to close it.
Node sheet(const Words& words, const std::string& title, const Handler& on_close,
           std::vector<Node> children);

}  // namespace lw::ui
