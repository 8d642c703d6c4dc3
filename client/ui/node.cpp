#include "client/ui/node.hpp"

#include <string_view>

namespace lw::ui {
namespace {

void append_escaped(std::string& html, std::string_view text) {
  for (const char letter : text) {
    switch (letter) {
      case '&':
        html += "&amp;";
        break;
      case '<':
        html += "&lt;";
        break;
      case '>':
        html += "&gt;";
        break;
      case '"':
        html += "&quot;";
        break;
      default:
        html += letter;
    }
  }
}

void append_attribute(std::string& html, std::string_view name, std::string_view value) {
  html.append(" ").append(name).append("=\"");
  append_escaped(html, value);
  html += '"';
}

}  // namespace

struct Node::Content {
  const char* tag = nullptr;
  std::string text;
  std::vector<std::pair<const char*, std::string>> attributes;
  std::vector<Node> children;
  Handler handler;
};

Node::Node(const char* tag, const std::string& classes, std::vector<Node> children) {
  Content& content = own_content();
  content.tag = tag;
  content.children = std::move(children);
  if (!classes.empty()) {
    attribute("class", classes);
  }
}

Node Node::text(std::string text) {
  Node node;
  node.own_content().text = std::move(text);
  return node;
}

Node& Node::attribute(const char* name, std::string value) {
  own_content().attributes.emplace_back(name, std::move(value));
  return *this;
}

Node& Node::on(Handler handler) {
  own_content().handler = std::move(handler);
  return *this;
}

Node& Node::add(Node child) {
  own_content().children.push_back(std::move(child));
  return *this;
}

Rendered Node::render() const {
  Rendered out;
  render_into(out);
  return out;
}

Node::Content& Node::own_content() {
  if (!content_) {
    content_ = std::make_shared<Content>();
  } else if (content_.use_count() > 1) {
    content_ = std::make_shared<Content>(*content_);
  }
  return *content_;
}

void Node::render_into(Rendered& out) const {
  if (!content_) {
    return;
  }
  const auto& [tag, text, attributes, children, handler] = *content_;
  if (tag == nullptr) {
    append_escaped(out.html, text);
    return;
  }
  out.html.append("<").append(tag);
  for (const auto& [name, value] : attributes) {
    append_attribute(out.html, name, value);
  }
  if (handler) {
    append_attribute(out.html, "data-on", std::to_string(out.handlers.size()));
    out.handlers.push_back(handler);
  }
  out.html += '>';
  for (const Node& child : children) {
    child.render_into(out);
  }
  if (std::string_view(tag) != "input") {
    out.html.append("</").append(tag).append(">");
  }
}

}  // namespace lw::ui
