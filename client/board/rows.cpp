#include "client/board/rows.hpp"

#include <algorithm>

namespace lw::board {
namespace {

using namespace ui;
using craft::Decimal;

Node gauge_part(const char* classes, Decimal from, Decimal to, Decimal most) {
  const auto percent = [&](Decimal value) {
    return std::to_string(std::clamp((value * 100 / most).ceiling(), 0, 100)) + "%";
  };
  return Node("rect", classes)
      .attribute("x", percent(from))
      .attribute("width", percent(to - from))
      .attribute("height", "100%");
}

}  // namespace

Node tag_view(const Line& line, const std::string& classes) {
  return Node("span", "tag " + classes, {picture(line.sprite), span("", line.text)});
}

Node line_view(const Line& line) {
  return box("line", {picture(line.sprite), sentence("", line.text)});
}

Node fact_list(const Facts& facts) {
  Node list = box("facts");
  for (const Fact& fact : facts) {
    list.add(line_view(fact).add(span("value", fact.value)));
  }
  return facts.empty() ? Node{} : list;
}

Node group(const Line& title, const std::vector<Node>& rows, const std::string& note) {
  if (rows.empty() && note.empty()) {
    return {};
  }
  const Node head = box("group-title", {picture(title.sprite), heading(title.text),
                                        note.empty() ? Node{} : span("group-note", note)});
  return Node("section", "group", {head, box("group-rows", rows)});
}

Node gauge_view(const std::string& classes, const Gauge& gauge) {
  Node bar("svg", "gauge " + classes, {gauge_part("level", 0, gauge.value, gauge.most)});
  if (gauge.limit) {
    bar.add(gauge_part("lost", *gauge.limit, gauge.most, gauge.most));
  }
  return bar.attribute("aria-hidden", "true");
}

Node measure_view(const Fact& fact, Node below) {
  const Node title = box("measure-title", {span("label", fact.text), span("value", fact.value)});
  return box("measure", {picture(fact.sprite), box("measure-body", {title, std::move(below)})});
}

Node tab_button(const Line& line, bool is_open, std::vector<Node> marks, Handler on_press) {
  return button("tab", std::move(on_press),
                {picture(line.sprite), span("tab-name", line.text),
                 Node("span", "marks", std::move(marks))})
      .attribute("aria-pressed", is_open ? "true" : "false");
}

}  // namespace lw::board
