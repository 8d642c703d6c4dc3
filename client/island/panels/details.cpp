// All that there is to know about an action before doing it.
#include "client/island/deeds.hpp"
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/rows.hpp"

namespace lw::island {
namespace {

using namespace ui;

Node requirement_view(const Sight& sight, const Requirement& each) {
  const std::string count = std::to_string(each.have) + " / " + std::to_string(each.need);
  const Node verdict =
      box("verdict", {picture(each.is_met() ? "icon-done" : picture_of("warning"))})
          .attribute("role", "img")
          .label(sight.say(each.is_met() ? "details.met" : "details.unmet"));
  return line_view(each).add(span("value", each.is_used_up ? count : "")).add(verdict);
}

Node titled(const Sight& sight, const std::string& key, const Node& rows) {
  return box("inset", {Node("h3", "", {Node::text(sight.say(key))}), rows});
}

std::vector<Node> details_of(const Sight& sight, const Offer& offer) {
  const Deed deed = deed_of(sight, offer.action);
  std::vector<Node> parts{
      box("about-it whole-width", {picture(deed.sprite, "large"), sentence("", deed.about)})};
  if (!is_offered(offer)) {
    return parts;
  }
  Node takes = box("facts");
  const std::vector<Requirement> requirements = requirements_of(sight, offer);
  for (const Requirement& each : requirements) {
    takes.add(requirement_view(sight, each));
  }
  const Effort effort = effort_of(sight.world, sight.role, offer.action).value_or(Effort{});
  const Facts costs = costs_of(sight, effort);
  if (!requirements.empty() || !costs.empty()) {
    parts.push_back(titled(sight, "details.takes", box("", {fact_list(costs), takes})));
  }
  const Facts gains = prospects_of(sight, offer);
  const Facts lessons = lessons_of(sight, effort);
  if (!gains.empty() || !lessons.empty()) {
    parts.push_back(
        titled(sight, "details.gives", box("", {fact_list(gains), fact_list(lessons)})));
  }
  return parts;
}

/// A fight shows its moves whether or not they can be made.
bool is_on_screen(const Offer& offer) {
  return is_offered(offer) || (offer.action.type() == TakeTurn::action_type &&
                               offer.refusal->reason != reason::nothing_there);
}

}  // namespace

std::optional<Node> details_sheet(const Sight& sight, const Action& action) {
  const Offer offer = sight.offer(action);
  if (!is_on_screen(offer)) {
    return std::nullopt;
  }
  std::vector<Node> parts = details_of(sight, offer);
  if (!offer.refusal && !sight.has_chosen()) {
    parts.push_back(button("button go centred whole-width", sight.send(Do{action}),
                           {span("label", sight.say("details.do"))}));
  }
  return sheet(sight.words, deed_of(sight, action).text, sight.send(OpenSheet{}), parts);
}

Node details_popup(const Sight& sight, const Action& action) {
  const Offer offer = sight.offer(action);
  if (!is_on_screen(offer)) {
    return {};
  }
  std::vector<Node> parts = details_of(sight, offer);
  parts.insert(parts.begin(), box("whole-width", {heading(deed_of(sight, action).text)}));
  return box("popup", parts).key("details").attribute("role", "status");
}

}  // namespace lw::island
