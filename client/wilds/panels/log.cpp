// The log and the hint in plain words.
#include "client/board/frame.hpp"
#include "client/wilds/panels.hpp"
#include "wilds/party.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

/// A saved log may be about anything, so each id is looked up before it is shown.
template <class Enum>
std::optional<Enum> value_about(const Event& event) {
  const std::vector<Enum> values = all_values<Enum>();
  const Enum* found = first_in(values, [&](Enum value) { return name_of(value) == event.about; });
  return found == nullptr ? std::nullopt : std::optional(*found);
}

struct Teller {
  const Sight& sight;
  const Event& event;

  /// The words of `log.KEY`.
  Line tell(const std::string& sprite, const std::string& key, const std::string& what = "") const {
    const std::string who = event.who ? sight.say("who." + name_of(*event.who)) : "";
    return {sprite, sight.say("log." + key,
                              {{"what", what}, {"who", who}, {"n", std::to_string(event.number)}})};
  }
  /// The same, with one form for the player and one for the partner.
  Line tell_of_one(const std::string& sprite, const std::string& what = "") const {
    return tell(sprite, name_of(event.what) + (event.who == sight.role ? ".me" : ".partner"), what);
  }

  Line of_goods() const {
    if (event.goods.empty()) {
      return tell_of_one("wilds-item-stew", sight.name("stew"));
    }
    const std::optional<Raw> raw = as<Raw>(event.goods.begin()->first);
    if (raw && kind_of(raw->specimen).monster) {
      return tell(sprite_of(raw->specimen), "beaten");
    }
    return tell_of_one(sprite_of_item(event.goods.begin()->first), listed(sight, event.goods));
  }

  Line of_failure() const {
    if (const std::optional<Specimen> specimen = specimen_named(event.about)) {
      const bool is_creature = family_of(*specimen).tools.empty();
      return tell(sprite_of(*specimen), is_creature ? "got_away" : "barren",
                  name_of_specimen(sight, *specimen));
    }
    const bool is_known = contains(
        std::vector{Fish::action_type, Extract::action_type, Brew::action_type}, event.about);
    return is_known ? tell(icon("nothing"), "in_vain." + event.about) : Line{};
  }

  Line of_discovery() const {
    const bool is_known =
        value_about<Landmark>(event) || value_about<Shop>(event) || value_about<Service>(event);
    return is_known ? tell(icon(event.about), "discovered", sight.name(event.about)) : Line{};
  }

  Line of_lesson() const {
    const std::optional<Specimen> specimen = specimen_named(event.about);
    const std::vector<Effect> known = value_or_zero(sight.world.notebook.effects, event.about);
    if (!specimen || event.number < 1 || event.number > length(known)) {
      return {};
    }
    const Effect effect = nth(known, event.number - 1);
    return {sprite_of(effect),
            sight.say("log.learnt", {{"what", name_of_specimen(sight, *specimen)},
                                     {"effect", sight.name(name_of(effect))}})};
  }

  Line of_tool() const {
    const std::optional<ToolKind> kind = value_about<ToolKind>(event);
    if (!kind) {
      return {};
    }
    const std::string& ingot = tool_of(sight.world, *kind).ingot;
    return tell_of_one(sprite_of(*kind, ingot), name_of_tool(sight, *kind, ingot));
  }
};

/// From `first` towards `end`, in either direction.
Node lines_between(const Sight& sight, int first, int end, const std::string& classes) {
  Node lines = box(classes);
  for (int index = first; index != end; index += first < end ? 1 : -1) {
    const Line line = line_for(sight, nth(sight.world.log.events, index));
    lines.add(line.text.empty() ? Node{} : line_view(line));
  }
  return lines;
}

int count_before_news(const Sight& sight) {
  return std::max(0, length(sight.world.log.events) - sight.model.news.lines());
}

Node hint_view(const Sight& sight, const Hint& hint) {
  const std::string name =
      hint.feature
          ? name_of_specimen(sight, *nth(sight.world.room().features, *hint.feature).specimen)
          : "";
  return line_view({hint.sprite, sight.say("hint." + hint.key, {{"name", name}})});
}

}  // namespace

Line line_for(const Sight& sight, const Event& event) {
  const Teller teller{sight, event};
  switch (event.what) {
    case Happening::gained:
    case Happening::ate:
    case Happening::drank:
      return teller.of_goods();
    case Happening::in_vain:
      return teller.of_failure();
    case Happening::too_late:
      return teller.tell_of_one(icon("time"));
    case Happening::discovered:
      return teller.of_discovery();
    case Happening::trapped:
      return contains(rules().landmarks.mansions.traps, event.about)
                 ? teller.tell(icon(event.about), "trap." + event.about)
                 : Line{};
    case Happening::forced_out:
      return teller.tell(icon("leave"), "forced_out");
    case Happening::fire_went_out:
      return teller.tell(icon("put-out"), "fire_went_out");
    case Happening::hit:
    case Happening::forged:
    case Happening::repaired:
      return teller.of_tool();
    case Happening::was_hit:
      return teller.tell_of_one(icon("damage"));
    case Happening::avoided:
      return teller.tell_of_one(icon("dodged"));
    case Happening::learnt:
      break;
  }
  return teller.of_lesson();
}

Node news_view(const Sight& sight) {
  const int count = length(sight.world.log.events);
  const int older = count_before_news(sight);
  return older == count ? Node{}
                        : lines_between(sight, older, count, "fresh").attribute("role", "status");
}

Node log_view(const Sight& sight, const Hint& hint) {
  const Node opener = button("why", sight.send(OpenSheet{OpenLog{}}), {picture(icon("hint"))})
                          .label(sight.say("log"));
  return log_strip(hint_view(sight, hint), news_view(sight),
                   lines_between(sight, count_before_news(sight) - 1, -1, "earlier"), opener);
}

Node log_sheet(const Sight& sight, const Hint& hint) {
  return sheet(sight.words, sight.say("log"), sight.send(OpenSheet{}),
               {box("inset whole-width", {hint_view(sight, hint)}),
                lines_between(sight, length(sight.world.log.events) - 1, -1, "facts whole-width")});
}

}  // namespace lw::wilds
