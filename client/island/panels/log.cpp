// The log in plain words.
#include <array>

#include "client/board/frame.hpp"
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/rows.hpp"

namespace lw::island {
namespace {

using namespace ui;

/// Gives the words of `log.KEY` whatever they may ask for about an event.
struct Teller {
  const Sight& sight;
  const Event& event;

  Line tell(const std::string& pictured, Words::Values values = {},
            const std::string& key = "") const {
    values["n"] = std::to_string(event.number);
    values["goods"] = listed(sight, event.goods);
    return {picture_of(pictured),
            sight.say("log." + (key.empty() ? name_of(event.what) : key), values)};
  }

  Line of_goods() const {
    return event.goods.empty() ? tell("perception", {}, "nothing")
                               : tell(event.goods.begin()->first);
  }
  Line of_thing() const { return tell(event.about, {{"name", sight.name(event.about)}}); }
  Line of_animal(const std::string& pictured, const std::string& key = "") const {
    return tell(pictured, {{"animal", sight.say("the." + event.about)}}, key);
  }
  /// For events that have a sentence for each subject.
  Line in_own_words(const std::string& pictured, const std::string& subject) const {
    return tell(pictured, {}, name_of(event.what) + "." + subject);
  }
  Line of_wound() const {
    const std::string wound = name_of(event.wound.value_or(Wound::injured));
    return tell(wound, {{"part", sight.say("your." + event.about)}}, "wound." + wound);
  }
  Line of_meal() const {
    const Item* item = find_item(event.about);
    const bool is_water = item != nullptr && item->meal && !item->meal->group;
    return tell(event.about, {{"what", some(sight, event.about, 1)}}, is_water ? "drank" : "ate");
  }
};

Node lines_view(const Sight& sight, int from, int to, const std::string& classes) {
  const std::vector<Event>& events = sight.me().log.events;
  Node lines = box(classes);
  for (int index = from; index != to; index += from < to ? 1 : -1) {
    if (const Line line = line_for(sight, nth(events, index)); !line.text.empty()) {
      lines.add(line_view(line));
    }
  }
  return lines;
}

}  // namespace

Line line_for(const Sight& sight, const Event& event) {
  const Teller teller{sight, event};
  using enum Happening;
  switch (event.what) {
    case found:
    case left_on_ground:
    case gave:
    case received:
    case made:
    case saved:
      return teller.of_goods();
    case worked_on:
    case built:
    case repaired:
    case sown:
    case taught:
    case worn_out:
    case grew:
    case learnt:
    case storm_damage:
      return teller.of_thing();
    case met:
    case killed:
    case partner_killed:
    case lost_it:
    case kept_off:
      return teller.of_animal(event.about);
    case hit:
    case missed:
      return teller.of_animal("attack");
    case dodged:
    case got_away:
      return teller.of_animal("agility");
    case robbed:
      return teller.of_animal(event.about, event.goods.empty() ? "not_robbed" : "");
    case failed:
    case used_up:
    case comforted:
    case tended:
    case felt:
    case drained:
    case threat_nears:
    case threat_rose:
      return teller.in_own_words(event.about, event.about);
    case arrived:
      return teller.in_own_words(shown_as(sight.world, event.about),
                                 shown_as(sight.world, event.about));
    case died:
      return teller.in_own_words("beach", event.about == name_of(sight.role) ? "you" : event.about);
    case hurt:
    case treated:
      return teller.of_wound();
    case was_hit:
      return teller.tell(event.number == 0 ? "armor" : "injured",
                         {{"where", sight.say("on." + event.about)}},
                         event.number == 0 ? "blocked" : "");
    case ate:
      return teller.of_meal();
    case too_late:
      return teller.tell("time");
    case lit:
      return teller.tell("fire");
    case fire_went_out:
      return teller.tell("put-out");
    case rested:
      return teller.tell("rest");
    case slept:
      return teller.tell("sleep");
  }
  return {};
}

Node news_view(const Sight& sight) {
  const int count = length(sight.me().log.events);
  const int older = std::max(0, count - sight.model.news.lines());
  if (older == count) {
    return {};
  }
  return lines_view(sight, older, count, "fresh").attribute("role", "status");
}

Node log_view(const Sight& sight) {
  const int older = std::max(0, length(sight.me().log.events) - sight.model.news.lines());
  const Node opener = button("why", sight.send(OpenSheet{OpenLog{}}), {picture("island-icon-log")})
                          .label(sight.say("log"));
  return log_strip(line_view(hint_for(sight)), news_view(sight),
                   lines_view(sight, older - 1, -1, "earlier"), opener);
}

Node log_sheet(const Sight& sight) {
  const int count = length(sight.me().log.events);
  return sheet(sight.words, sight.say("log"), sight.send(OpenSheet{}),
               {box("inset whole-width", {line_view(hint_for(sight))}),
                lines_view(sight, count - 1, -1, "facts whole-width")});
}

bool deserves_notice(const Event& event) {
  using enum Happening;
  return contains(std::array{worn_out, died, threat_nears, threat_rose}, event.what);
}

Node notice_sheet(const Sight& sight, const Event& event) {
  const Line line = line_for(sight, event);
  const std::string kind = name_of(event.what);
  const bool is_threat =
      event.what == Happening::threat_nears || event.what == Happening::threat_rose;
  Node text = box("groups", {sentence("", line.text)});
  if (is_threat) {
    text.add(sentence("remark", sight.say("defence." + event.about)));
  } else if (event.what == Happening::died) {
    text.add(sentence("remark", sight.say("notice.remains")));
  }
  return sheet(sight.words, sight.say("notice." + kind), sight.send(DismissNotice{}),
               {box("about-it whole-width", {picture(line.sprite, "large"), text}),
                button("button go centred whole-width", sight.send(DismissNotice{}),
                       {span("label", sight.say("notice.go_on"))})});
}

}  // namespace lw::island
