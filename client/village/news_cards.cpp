// What got done, in pictures: the day's end, the welcome back, and a word of thanks.
#include "client/ui/widgets.hpp"
#include "client/village/naming.hpp"
#include "client/village/offer_rows.hpp"
#include "client/village/panels.hpp"
#include "client/village/sprites.hpp"
#include "core/action_table.hpp"
#include "village/content.hpp"
#include "village/news.hpp"

namespace lw::village {
namespace {

using namespace ui;

/// The biggest news first, and no more than a child takes in at a glance.
Node tally_chips(const Sight& sight, const Goods& tally, int most) {
  Node chips = box("chips wrapping");
  for (const std::string& topic : news_topics()) {
    const std::string count = std::to_string(value_or_zero(tally, topic));
    if (tally.contains(topic) && most-- > 0) {
      const std::string name = name_of_topic(sight.words, sight.world, topic);
      chips.add(chip("", sprite_of_topic(topic), count, name + ": " + count));
    }
  }
  return chips;
}

Node news_row(const Sight& sight, const std::string& who, const Goods& tally, int most) {
  static const std::map<std::string, std::string> pictures{{source::villagers, "icon-villagers"},
                                                           {source::nature, "icon-sun"},
                                                           {source::gifts, "icon-gift"}};
  const bool is_player = !pictures.contains(who);
  const Node face = picture(is_player ? "portrait-" + who : pictures.at(who));
  return box("news-row", {face, tally_chips(sight, tally, most)})
      .attribute("role", "group")
      .label(sight.words((is_player ? "role." : "news_from.") + who));
}

Node news_card(const std::string& id, const std::string& title, std::vector<Node> rows) {
  rows.insert(rows.begin(), box("vignette", {picture(id + "-picture", ""), heading(title)}));
  return Node("section", "card news", std::move(rows)).key(id).label(title);
}

}  // namespace

Node evening_card(const Sight& sight) {
  constexpr int most_chips = 8;
  // One tally for everybody, so that the evening is never a comparison.
  Goods together;
  for (const auto& [who, tally] : sight.world.today) {
    add_up(together, tally);
  }
  const Node close = round_button("icon-close", sight.words("close"), sight.send(Back{}));
  return news_card("evening", sight.words("evening.title"),
                   {tally_chips(sight, together, most_chips),
                    sentence("", sight.words(together.empty() ? "evening.quiet" : "evening.rest")),
                    next_day_button(sight), close});
}

Node next_day_button(const Sight& sight) {
  return labelled_button("quiet", "icon-sunrise", sight.words("do.day.begin"),
                         sight.send(Confirm{make_action(BeginDay{sight.world.day + 1})}));
}

Node welcome_card(const Sight& sight) {
  constexpr int most_chips = 8;
  std::vector<Node> rows;
  for (const auto& [who, tally] : sight.world.players.at(sight.role).missed) {
    rows.push_back(news_row(sight, who, tally, most_chips));
  }
  rows.push_back(labelled_button("go", "icon-heart", sight.words("do.news.read"),
                                 sight.send(Confirm{make_action(ReadNews{})})));
  return news_card(
      "welcome",
      sight.words(sight.world.deeds.contains(sight.role) ? "welcome.back" : "welcome.first"),
      std::move(rows));
}

Node thanks_note(const Sight& sight, const Action& action) {
  Node note = box("pill note pop").attribute("role", "status");
  if (action.type() == GiveGoods::action_type) {
    const auto gift = decode<GiveGoods>(action.arguments());
    note.add(chip("", sprite_of_good(gift.good), std::to_string(gift.count),
                  sight.words.count(gift.good, gift.count)));
    note.add(portrait(gift.to, "icon"));
  } else {
    const Lesson lesson = lesson_of(sight.words, action);
    note.add(picture("icon-teach")).add(chip("", lesson.sprite, "", lesson.name));
  }
  return note.add(span("", sight.words("thanks")));
}

}  // namespace lw::village
