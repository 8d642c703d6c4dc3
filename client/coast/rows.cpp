#include "client/coast/rows.hpp"

#include "client/coast/naming.hpp"
#include "coast/ground.hpp"

namespace lw::coast {
namespace {

using namespace ui;

std::string so_many(const Sight& sight, const std::string& item, int count) {
  return sight.say("so_many", {{"name", sight.name(item)}, {"n", std::to_string(count)}});
}

Node price_of(const Sight& sight, const Terms& terms) {
  Node chips = box("chips");
  const Goods& asked = terms.costs.empty() ? terms.needs : terms.costs;
  for (const auto& [item, count] : asked) {
    chips.add(chip("", picture_of(item), std::to_string(count), so_many(sight, item, count)));
  }
  if (!asked.empty() && !terms.gives.empty()) {
    chips.add(picture("icon-next", "arrow"));
  }
  for (const auto& [item, count] : terms.gives) {
    chips.add(chip("", picture_of(item), "+" + std::to_string(count), so_many(sight, item, count)));
  }
  return chips;
}

Node blocked_row(const Sight& sight, const Offer& offer) {
  const Refusal& refusal = *offer.refusal;
  const Deed deed = deed_of(sight, offer.action);
  Node chips = box("chips");
  for (const Shortfall& lack : refusal.missing) {
    chips.add(have_and_need(sight, lack.good, lack.have, lack.need));
  }
  const Node why = sentence("lack", words_for(sight, refusal));
  const Node row = box("blocked", {picture(deed.sprite, "face"),
                                   box("blocked-text", {span("job", deed.text), why}), chips});
  return refusal.missing.empty()
             ? row
             : box("rows", {row, way_to(sight, refusal.missing.front().from.value_or(""))});
}

}  // namespace

ui::Node card(const Sight& sight, const std::string& subject, const CardHeader& header,
              std::vector<ui::Node> rows) {
  return ui::card(sight.words, subject, header, sight.send(Back{}), std::move(rows));
}

ui::Node offer_row(const Sight& sight, const Offer& offer, const std::string& look) {
  if (offer.refusal) {
    return blocked_row(sight, offer);
  }
  const Deed deed = deed_of(sight, offer.action);
  return labelled_button(sight.is_guided_to(offer.action) ? "go hinted" : look, deed.sprite,
                         deed.text, sight.send(Do{offer.action}))
      .add(price_of(sight, offer.terms));
}

ui::Node way_to(const Sight& sight, const std::string& id) {
  const Zone& zone = zone_of(sight.player());
  const Thing* nearest = nearest_to(sight.player(), [&](const Thing& thing) {
    return thing.id == id && !is_spent(sight.world, zone, thing);
  });
  if (nearest == nullptr) {
    return {};
  }
  const bool is_guided = sight.advice.move && sight.advice.move->thing != nullptr &&
                         sight.advice.move->thing->id == id;
  return labelled_button(is_guided ? "go" : "quiet", picture_of(id), sight.name(id),
                         sight.send(Visit{nearest->at}))
      .add(picture("icon-walk"));
}

ui::Node level_row(const Sight& sight, const craft::Item& item) {
  if (!item.tool) {
    return {};
  }
  const std::string& skill = rules().skill_of_tool.at(item.tool->kind);
  const Words::Values values{{"name", sight.name(skill)}, {"n", std::to_string(item.tool->level)}};
  return box("prompt",
             {picture(picture_of(skill)), span("remark", sight.say("from_level", values))});
}

ui::Node have_and_need(const Sight& sight, const std::string& item, int have, int need) {
  const Words::Values values{{"have", std::to_string(std::min(have, need))},
                             {"need", std::to_string(need)},
                             {"good", sight.name(item)}};
  return chip(have < need ? "short" : "enough", picture_of(item),
              values.at("have") + "/" + values.at("need"), sight.words("have_need", values));
}

ui::Node slot(const Sight& sight, const std::string& item, int count, const Message& on_press,
              const std::string& look) {
  const bool is_single = count == 1 && find_item(item)->stack == 1;
  return button("stack " + look, sight.send(on_press),
                {picture(picture_of(item)),
                 is_single ? ui::Node{} : span("count", std::to_string(count))})
      .label(so_many(sight, item, count));
}

ui::Node prompt(const std::string& sprite, std::string text) {
  return box("prompt", {picture(sprite), sentence("", std::move(text))});
}

}  // namespace lw::coast
