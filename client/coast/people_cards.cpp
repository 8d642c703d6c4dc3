// What people say, teach, ask for and sell.
#include "client/coast/naming.hpp"
#include "client/coast/panels.hpp"
#include "client/coast/rows.hpp"
#include "coast/quests.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

using namespace ui;

const Quest* asked_by(const Sight& sight, const Person& person) {
  return first_in(rules().quests, [&](const Quest& quest) {
    return quest.giver == person.id && is_open(sight.world, quest);
  });
}

bool is_pupil(const Sight& sight, const Person& person) {
  return person.lesson && !contains(sight.player().learned, person.lesson->skill);
}

std::string speech_of(const Sight& sight, const Person& person) {
  if (person.lesson && !has_tool_from(sight.player(), *person.lesson)) {
    return sight.say("gift." + person.id);
  }
  if (is_pupil(sight, person)) {
    return sight.say("lesson." + person.id);
  }
  const Quest* quest = asked_by(sight, person);
  const bool sends_to_teacher = person.id == rules().greeter && sight.player().learned.empty();
  if (sends_to_teacher) {
    return sight.say("welcome." + rules().first_skill.at(sight.role));
  }
  return sight.say(quest == nullptr ? "about." + person.id : "ask." + quest->id);
}

/// The greeter points to the teachers whose tools the player lacks.
Node teacher_rows(const Sight& sight) {
  Node rows = box("rows");
  const std::string& own = rules().first_skill.at(sight.role);
  for (const std::string& skill : joined(std::vector{own}, rules().skills)) {
    const Person& teacher = teacher_of(skill);
    if (!has_tool_from(sight.player(), *teacher.lesson)) {
      const Tile at = find_zone(sight.player().zone)->find(teacher.id)->at;
      const std::string& tool = teacher.lesson->starter;
      rows.add(labelled_button(skill == own ? "go hinted" : "quiet", picture_of(teacher.id),
                               sight.say("aim.tool." + teacher.id), sight.send(Visit{at}))
                   .add(chip("", picture_of(tool), "", sight.name(tool))));
    }
  }
  return rows;
}

Node lesson_row(const Sight& sight, const Person& teacher) {
  if (!has_tool_from(sight.player(), *teacher.lesson)) {
    return offer_row(sight, sight.offer(Talk{teacher.id}));
  }
  return is_pupil(sight, teacher) ? offer_row(sight, sight.offer(ShowLesson{teacher.id})) : Node{};
}

/// A trade cannot be taken back, so a picture only picks it, and a button with words confirms.
Node pickable(Node slot, bool is_chosen) {
  return slot.attribute("aria-pressed", is_chosen ? "true" : "false");
}

Node ware(const Sight& sight, const std::string& item, int price, const Pick& pick) {
  const Node tag("span", "count", {picture(picture_of(coin)), Node::text(std::to_string(price))});
  return button("stack", sight.send(pick), {picture(picture_of(item)), tag})
      .label(sight.name(item));
}

Node shop_rows(const Sight& sight, const Person& keeper) {
  const std::string buying = "buy ";
  const std::string selling = "sell ";
  std::string chosen = sight.picked;
  if (const std::optional<Buy> buy = sight.guided<Buy>(); buy && chosen.empty()) {
    chosen = buying + buy->item;
  } else if (const std::optional<Sell> sell = sight.guided<Sell>(); sell && chosen.empty()) {
    chosen = selling + sell->item;
  }
  Node wares = box("pocket");
  Node purchase;
  for (const auto& [item, price] : keeper.sells) {
    wares.add(pickable(ware(sight, item, price, {buying + item}), chosen == buying + item));
    if (chosen == buying + item) {
      purchase =
          box("rows tight", {span("job", sight.name(item)), level_row(sight, *find_item(item)),
                             offer_row(sight, sight.offer(Buy{keeper.id, item}))});
    }
  }
  Node rows =
      box("rows tight", {prompt("coast-icon-shop", sight.say("for_sale")), wares, purchase});
  Goods own = sight.player().kit.everything();
  own.erase(coin);
  if (!keeper.buys || own.empty()) {
    return rows;
  }
  Node goods = box("pocket");
  Node sale = box("rows");
  for (const auto& [item, count] : own) {
    goods.add(pickable(slot(sight, item, count, Pick{selling + item}), chosen == selling + item));
    if (chosen == selling + item) {
      sale.add(offer_row(sight, sight.offer(Sell{keeper.id, item, count})));
      sale.add(count > 1 ? offer_row(sight, sight.offer(Sell{keeper.id, item}), "quiet") : Node{});
    }
  }
  const Node sales =
      box("rows tight", {prompt(picture_of(coin), sight.say("to_sell")), goods, sale});
  return sight.guided<Sell>() ? box("rows", {sales, rows}) : box("rows", {rows, sales});
}

}  // namespace

Node person_card(const Sight& sight, const Person& person) {
  const Quest* quest = asked_by(sight, person);
  const bool is_trading = sight.guided<Buy>() || sight.guided<Sell>();
  std::vector<Node> rows{person.id == rules().greeter ? teacher_rows(sight) : Node{},
                         person.lesson ? lesson_row(sight, person) : Node{},
                         quest == nullptr ? Node{} : quest_rows(sight, *quest),
                         person.sells.empty() ? Node{} : shop_rows(sight, person)};
  if (is_trading) {
    std::rotate(rows.begin(), rows.end() - 1, rows.end());
  }
  rows.push_back(way_to(sight, value_or_zero(rules().leads_to, person.id)));
  return card(sight, person.id,
              {picture_of(person.id), sight.name(person.id), speech_of(sight, person)}, rows);
}

Node quest_rows(const Sight& sight, const Quest& quest) {
  const Goods brought = value_or_zero(sight.world.brought, quest.id);
  Node chips = box("chips wanted");
  for (const auto& [item, count] : quest.costs) {
    chips.add(have_and_need(sight, item, value_or_zero(brought, item), count));
  }
  const Offer offer = sight.offer(Bring{quest.id});
  const bool lacks_goods = offer.refusal && !offer.refusal->missing.empty();
  const std::string source = lacks_goods ? offer.refusal->missing.front().from.value_or("") : "";
  return box("rows tight", {prompt(picture_of(quest.id), sight.name(quest.id)), chips,
                            offer.refusal ? sentence("remark", words_for(sight, *offer.refusal))
                                          : offer_row(sight, offer),
                            way_to(sight, source)});
}

}  // namespace lw::coast
