#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace lw::ui {

/// Gets the text of a form's field, and nothing for a button.
using Handler = std::function<void(const std::string& text)>;

/// A view as HTML, with the handlers that its `data-on` attributes count.
struct Rendered {
  std::string html;
  std::vector<Handler> handlers;
};

/// A piece of the view tree. Text and attribute values are always escaped; there is no way to put
/// raw HTML in. An empty Node shows nothing.
class Node {
 public:
  Node() = default;
  Node(const char* tag, const std::string& classes, std::vector<Node> children = {});
  static Node text(std::string text);

  Node& attribute(const char* name, std::string value);
  /// The name that a screen reader gives it.
  Node& label(std::string name) { return attribute("aria-label", std::move(name)); }
  /// Elements with different keys are never patched into each other.
  Node& key(std::string key) { return attribute("id", std::move(key)); }
  Node& on(Handler handler);
  Node& add(Node child);

  Rendered render() const;

 private:
  struct Content;

  Content& own_content();
  void render_into(Rendered& out) const;

  /// Views copy whole subtrees as they nest them, so copies share this until one is changed.
  std::shared_ptr<Content> content_;
};

/// Makes handlers that send a screen its own messages, so that a view can stay free of effects.
template <class Message>
class Sender {
 public:
  explicit Sender(std::function<void(const Message&)> update) : update_(std::move(update)) {}

  Handler operator()(Message message) const {
    return
        [update = update_, message = std::move(message)](const std::string&) { update(message); };
  }

  /// For a form: `Typed` is made from what was typed.
  template <class Typed>
  Handler with_text() const {
    return [update = update_](const std::string& text) { update(Typed{text}); };
  }

 private:
  std::function<void(const Message&)> update_;
};

}  // namespace lw::ui
