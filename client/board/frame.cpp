#include "client/board/frame.hpp"

#include "client/ui/widgets.hpp"

namespace lw::board {

using ui::box;
using ui::Node;

Node framed(const ui::TopBar& top_bar, const BoardParts& parts) {
  const Node word = top_bar.call.value_or(parts.news.value_or(top_bar.sign));
  const Node top = box("top-bar", {top_bar.players, box("top-middle", {word}),
                                   box("top-end", {parts.pill, top_bar.menu})});
  const Node panel = box("panel", {parts.panel})
                         .key(parts.panel_key)
                         .attribute("tabindex", "-1")
                         .attribute("data-takes-focus", parts.focus_key);
  return box("board", {box("stage", {top}), box("status", {parts.bars, parts.log}), parts.tabs,
                       panel, parts.company, parts.popup});
}

Node log_strip(Node hint, Node news, Node earlier, Node opener) {
  const Node lines =
      box("log-window", {box("advice", {std::move(hint)}), std::move(news), std::move(earlier)});
  return box("log", {lines, std::move(opener)});
}

}  // namespace lw::board
