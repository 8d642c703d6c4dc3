#include "client/island/rows.hpp"

#include "client/island/deeds.hpp"
#include "client/island/looks.hpp"
#include "island/bag.hpp"

namespace lw::island {
namespace {

using namespace ui;

/// A piece that has no more of its health left than this gets a warning.
constexpr int nearly_worn_out_percent = 10;

Node price_of(const Sight& sight, const Offer& offer) {
  const Effort effort = effort_of(sight.world, sight.role, offer.action).value_or(Effort{});
  Node price("span", "price-tags");
  if (effort.minutes > 0) {
    price.add(tag_view({picture_of("time"), duration(sight, effort.minutes)}));
  }
  if (effort.energy > 0) {
    price.add(tag_view({picture_of("energy"), std::to_string(effort.energy)},
                       effort.energy > sight.me().body.energy ? "short" : ""));
  }
  for (const Requirement& each : requirements_of(sight, offer)) {
    const std::string need = std::to_string(each.need);
    if (each.is_used_up && each.is_met()) {
      price.add(tag_view({each.sprite, need}));
    } else if (!each.is_met()) {
      const std::string count = std::to_string(each.have) + "/" + need;
      price.add(tag_view(
          {each.sprite, each.is_used_up ? count : sight.say("needs", {{"what", each.text}})},
          "short"));
    }
  }
  return price;
}

Node deed_button(const Sight& sight, const std::string& classes, const Offer& offer,
                 std::vector<Node> children) {
  const Message message =
      offer.refusal ? Message{OpenSheet{Inspect{offer.action}}} : Message{Do{offer.action}};
  const bool is_idle = offer.refusal || sight.has_chosen();
  return button(classes + (is_idle ? " idle" : ""), sight.send(message), std::move(children))
      .key(sight.key_prefix + subject_for(offer.action))
      .attribute("data-details", subject_for(offer.action));
}

}  // namespace

Node deed_row(const Sight& sight, const Offer& offer, Node badge) {
  const Deed deed = deed_of(sight, offer.action);
  const Node words("span", "deed-words", {span("label", deed.text), price_of(sight, offer)});
  return deed_button(sight, "deed", offer, {picture(deed.sprite), words, std::move(badge)});
}

std::vector<Node> deed_rows(const Sight& sight, const std::vector<Offer>& offers) {
  std::vector<Node> rows;
  rows.reserve(offers.size());
  for (const Offer& offer : offers) {
    rows.push_back(deed_row(sight, offer));
  }
  return rows;
}

Node deed_tile(const Sight& sight, const Offer& offer, const std::string& word,
               const std::string& note, Node more) {
  const Deed deed = deed_of(sight, offer.action);
  return deed_button(
             sight, "deed tile", offer,
             {picture(deed.sprite), span("label", word), span("tag", note), std::move(more)})
      .label(note.empty() ? deed.text : deed.text + ", " + note);
}

Node measure_row(const Sight& sight, const Fact& fact, Node below,
                 const std::optional<Explain>& topic) {
  Node row = measure_view(fact, std::move(below));
  if (topic) {
    row.add(button("why", sight.send(OpenSheet{*topic}), {picture(picture_of("question"))})
                .label(sight.say("explain", {{"name", fact.text}})));
  }
  return row;
}

Node switch_row(const Sight& sight, const Line& line, bool Model::*field) {
  return button("deed opener", sight.send(Toggle{field}),
                {picture(line.sprite), span("label", line.text), picture("icon-next", "fold")})
      .attribute("aria-expanded", sight.model.*field ? "true" : "false");
}

Node pile_view(const Sight& sight, const Pile& pile, const Holder& holder) {
  Node tiles = box("lots");
  for (const Pick& pick : picks_in(pile)) {
    tiles.add(lot_tile(sight, *lot_at(sight, {holder, pick}), pick.count, holder));
  }
  return tiles;
}

Node lot_tile(const Sight& sight, const Lot& lot, int count, const Holder& holder) {
  const Pick pick{lot.item, 1, lot.piece == 0 ? std::nullopt : std::optional(lot.piece)};
  Node tile =
      button("lot", sight.send(OpenSheet{OpenLot{holder, pick}}), {picture(picture_of(lot))});
  tile.attribute("title", sight.name(lot.item));
  const int health = item_of(lot).health;
  if (health == 0) {
    const std::string number = std::to_string(count);
    return tile.add(span("count", number)).label(sight.name(lot.item) + ": " + number);
  }
  const bool is_failing = lot.health <= Decimal(health).percent(nearly_worn_out_percent);
  const std::string name = sight.name(lot.item);
  return tile.add(gauge_view(is_failing ? "alarm" : "wear", {lot.health, health}))
      .add(is_failing ? picture(picture_of("warning"), "done") : Node{})
      .label(is_failing ? sight.say("nearly_worn_out", {{"name", name}}) : name);
}

}  // namespace lw::island
