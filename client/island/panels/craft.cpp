// The Craft tab.
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/rows.hpp"

namespace lw::island {
namespace {

using namespace ui;

bool was_made_before(const Sight& sight, const Offer& offer) {
  return contains(sight.me().knows.made, arguments_of<Craft>(offer.action)->recipe);
}

}  // namespace

bool has_new_recipe(const Sight& sight) {
  return any_in(sight.offers<Craft>(), [&](const Offer& offer) {
    return !offer.refusal && !was_made_before(sight, offer);
  });
}

Node craft_panel(const Sight& sight) {
  std::vector<Node> possible;
  std::vector<Node> known;
  for (const Offer& offer : sight.offers<Craft>()) {
    const bool is_known = was_made_before(sight, offer);
    if (!offer.refusal) {
      possible.push_back(deed_row(sight, offer, is_known ? Node{} : span("new", sight.say("new"))));
    } else if (is_known) {
      known.push_back(deed_row(sight, offer));
    }
  }
  if (possible.empty()) {
    possible.push_back(sentence("remark", sight.say("craft.nothing")));
  }
  Node panel = box("groups", {group({picture_of("craft"), sight.say("craft.now")}, possible)});
  if (!known.empty()) {
    panel.add(switch_row(sight, {"island-icon-log", sight.say("craft.before")},
                         &Model::shows_old_recipes));
    panel.add(sight.model.shows_old_recipes ? box("group-rows", known) : Node{});
  }
  return panel;
}

}  // namespace lw::island
