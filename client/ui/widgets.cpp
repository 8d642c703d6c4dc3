#include "client/ui/widgets.hpp"

namespace lw::ui {

Node box(const std::string& classes, std::vector<Node> children) {
  return {"div", classes, std::move(children)};
}

Node span(const std::string& classes, std::string text) {
  return {"span", classes, {Node::text(std::move(text))}};
}

Node sentence(const std::string& classes, std::string text) {
  return {"p", classes, {Node::text(std::move(text))}};
}

Node heading(std::string text) {
  return {"h2", "", {Node::text(std::move(text))}};
}

Node picture(const std::string& sprite, const std::string& classes) {
  return Node("svg", classes, {Node("use", "").attribute("href", "#" + sprite)})
      .attribute("aria-hidden", "true");
}

Node portrait(Role role, const std::string& classes) {
  return picture("portrait-" + name_of(role), classes);
}

Node button(const std::string& classes, Handler on_press, std::vector<Node> children) {
  return Node("button", classes, std::move(children))
      .attribute("type", "button")
      .on(std::move(on_press));
}

Node labelled_button(const std::string& classes, const std::string& sprite, std::string text,
                     Handler on_press) {
  return button("button " + classes, std::move(on_press),
                {box("badge", {picture(sprite)}), span("label", std::move(text))});
}

Node round_button(const std::string& sprite, std::string name, Handler on_press) {
  return button("round", std::move(on_press), {picture(sprite, "glyph")}).label(std::move(name));
}

Node chip(const std::string& classes, const std::string& sprite, std::string count,
          std::string name) {
  Node node("span", "chip " + classes, {picture(sprite), Node::text(std::move(count))});
  if (classes == "enough") {
    node.add(picture("icon-done", "done"));
  }
  return name.empty() ? node : node.attribute("role", "img").label(std::move(name));
}

Node choice(const std::string& sprite, std::string name, Handler on_press,
            const std::string& classes) {
  return button("choice " + classes, std::move(on_press), {picture(sprite, "")})
      .label(std::move(name));
}

Node progress_bar(int percent, std::string name) {
  return Node("progress", "")
      .attribute("max", "100")
      .attribute("value", std::to_string(percent))
      .label(std::move(name));
}

Node card(const Words& words, const std::string& subject, const CardHeader& header,
          const Handler& on_close, std::vector<Node> rows) {
  Node text = box("card-text", {heading(header.title)});
  if (!header.state.empty()) {
    text.add(sentence("", header.state));
  }
  if (header.percent) {
    text.add(progress_bar(*header.percent, header.state));
  }
  const Node close = round_button("icon-close", words("close"), on_close);
  rows.insert(rows.begin(),
              box("card-header", {picture(header.sprite, "card-picture"), text, close}));
  return Node("section", "card", std::move(rows))
      .key("card")
      .attribute("tabindex", "-1")
      .attribute("data-takes-focus", subject)
      .label(header.title);
}

Node sheet(const Words& words, const std::string& title, const Handler& on_close,
           std::vector<Node> children) {
  const Node header =
      box("sheet-header", {heading(title), round_button("icon-close", words("close"), on_close)});
  children.insert(children.begin(), header);
  const Node panel = box("sheet", std::move(children))
                         .attribute("role", "dialog")
                         .attribute("aria-modal", "true")
                         .attribute("tabindex", "-1")
                         .attribute("data-takes-focus", title)
                         .label(title);
  return box("overlay", {box("backdrop").on(on_close), panel}).key("sheet");
}

}  // namespace lw::ui
