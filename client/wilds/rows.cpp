#include "client/wilds/rows.hpp"

#include "wilds/lore.hpp"
#include "wilds/party.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

void add_price(const Sight& sight, const Offer& offer, std::vector<Node>& tags) {
  if (!is_offered(offer)) {
    tags.push_back(span("tag short", sight.say("refusal." + offer.refusal->reason)));
    return;
  }
  for (const auto& [item, need] : offer.terms.costs) {
    const int have = sight.world.held(item);
    const std::string price = std::to_string(need);
    tags.push_back(have < need ? item_tag(sight, item, std::to_string(have) + "/" + price, "short")
                               : item_tag(sight, item, "−" + price));
  }
}

Node words_of(Face& face) {
  return {"span",
          "deed-words",
          {span("label", std::move(face.text)), Node("span", "price-tags", std::move(face.tags))}};
}

Node deed_button(const Sight& sight, std::string classes, const Offer& offer,
                 std::vector<Node> children) {
  const bool is_under_way = sight.me().job && sight.me().job->action == offer.action;
  if (is_under_way || offer.refusal) {
    classes += is_under_way ? " under-way" : " idle";
  }
  Node node = button(classes, sight.send(Do{offer.action}), std::move(children))
                  .attribute("aria-disabled", offer.refusal ? "true" : "false")
                  .attribute("data-details", subject_for(offer.action));
  return sight.hinted == offer.action ? node.attribute("data-hinted", "") : node;
}

Node named_picture(const std::string& sprite, const std::string& name) {
  return Node("span", "mark", {picture(sprite)})
      .attribute("role", "img")
      .attribute("title", name)
      .label(name);
}

}  // namespace

Face face_of(const Line& line) {
  return {picture(line.sprite), line.text};
}

Face face_of_item(const Sight& sight, const std::string& item) {
  if (const std::optional<Ingredient> ingredient = as<Ingredient>(item)) {
    return face_of_ingredient(sight, ingredient->specimen);
  }
  return {item_picture(item), name_of_item(sight, item)};
}

Face face_of_ingredient(const Sight& sight, const Specimen& specimen) {
  Face face{item_picture(id_of(Ingredient{specimen})), name_of_specimen(sight, specimen)};
  for (const Effect effect : known_effects(sight.world, specimen)) {
    face.tags.push_back(effect_mark(sight, effect));
  }
  face.tags.resize(effects_of(sight.world, specimen).size(),
                   named_picture("wilds-effect-unknown", sight.say("unknown_effect")));
  return face;
}

Node choice_row(const Sight& sight, const Choice& choice, Face face, Node end) {
  return button("deed", sight.send(choice), {face.picture, words_of(face), std::move(end)});
}

Node deed_row(const Sight& sight, const Offer& offer, Face face) {
  add_price(sight, offer, face.tags);
  return deed_button(sight, "deed", offer, {face.picture, words_of(face)});
}

Node deed_tile(const Sight& sight, const Offer& offer, const Line& line) {
  return deed_button(sight, "deed tile", offer, {picture(line.sprite), span("label", line.text)});
}

Node item_tile(const Sight& sight, const std::string& item, int count, const Message& message) {
  const std::string name = name_of_item(sight, item);
  const std::string number = std::to_string(count);
  return button("lot", sight.send(message), {item_picture(item), span("count", number)})
      .attribute("title", name)
      .label(name + ": " + number);
}

Node item_tag(const Sight& sight, const std::string& item, const std::string& text,
              const std::string& classes) {
  const std::string name = name_of_item(sight, item);
  return Node("span", "tag " + classes, {item_picture(item), span("", text)})
      .attribute("role", "img")
      .attribute("title", name)
      .label(name + ": " + text);
}

std::vector<Node> yield_tags(const Sight& sight, const Specimen& specimen, ToolKind tool) {
  std::vector<Node> tags;
  for (const auto& [item, count] : yield_of(sight.world, specimen, tool)) {
    tags.push_back(item_tag(sight, item, "+" + std::to_string(count)));
  }
  if (tags.empty()) {
    tags.push_back(tag_view({icon("nothing"), sight.say("yields_nothing")}));
  }
  return tags;
}

Node effect_mark(const Sight& sight, Effect effect) {
  return named_picture(sprite_of(effect), sight.name(name_of(effect)));
}

Node remark(const std::string& text) {
  return sentence("remark", text);
}

Node wear_tag(const Sight& sight, ToolKind kind) {
  const int left = tool_of(sight.world, kind).durability;
  return left > 0 ? tag_view({icon("hardness"), sight.words.count("wilds.uses_left", left)})
                  : tag_view({icon("warning"), sight.say("worn_out")}, "short");
}

Node switch_button(const Sight& sight, const Choice& choice, const Line& line, bool is_chosen) {
  return button("switch", sight.send(choice), {picture(line.sprite)})
      .attribute("aria-pressed", is_chosen ? "true" : "false")
      .attribute("title", line.text)
      .label(line.text);
}

Node unseen_mark(const Sight& sight, const std::string& id) {
  if (!sight.model.unseen.contains(id)) {
    return {};
  }
  return span("dot", "").attribute("role", "img").label(sight.say("new"));
}

}  // namespace lw::wilds
