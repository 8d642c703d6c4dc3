// How far a player has come.
#include "client/coast/naming.hpp"
#include "client/coast/panels.hpp"
#include "client/coast/rows.hpp"
#include "coast/ground.hpp"
#include "coast/quests.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

using namespace ui;

Node entry_row(const Sight& sight, const Entry& entry) {
  const Quest* quest = entry.aim == Aim::quest ? find_quest(entry.id) : nullptr;
  const std::string title = quest == nullptr
                                ? sight.say("aim." + name_of(entry.aim) + "." + entry.id)
                                : sight.name(entry.id);
  const std::string& person = quest == nullptr ? entry.id : quest->giver;
  const Node icon = picture(picture_of(entry.id));
  if (entry.is_done) {
    return box("thing past",
               {icon, span("label", title),
                box("", {picture("icon-done")}).attribute("role", "img").label(sight.say("done"))});
  }
  const Zone& zone = zone_of(sight.player());
  const Thing* here = zone.find(person);
  const Tile way = here == nullptr ? zone.find(jetty)->at : here->at;
  return button("thing", sight.send(Visit{way}),
                {icon, span("label", title),
                 picture(here == nullptr ? "coast-icon-sail" : picture_of(person)),
                 picture("icon-next", "arrow")});
}

Node skill_rows(const Sight& sight, const std::string& skill) {
  constexpr int full_bar = 100;
  const std::vector<int>& begins = rules().level_xp;
  const int level = level_in(sight.player(), skill);
  const std::string title =
      sight.say("level", {{"name", sight.name(skill)}, {"n", std::to_string(level)}});
  const int into_level = value_or_zero(sight.player().xp, skill) - nth(begins, level - 1);
  const int percent = level == length(begins)
                          ? full_bar
                          : full_bar * into_level / (nth(begins, level) - nth(begins, level - 1));
  Node rows = box("rows tight", {prompt(picture_of(skill), title), progress_bar(percent, title)});
  for (int next = level + 1; next <= length(begins); ++next) {
    const std::vector<std::string> items = opened_by(skill, next);
    if (items.empty()) {
      continue;
    }
    Node chips =
        box("chips wanted", {span("remark", sight.say("at_level", {{"n", std::to_string(next)}}))});
    for (const std::string& item : items) {
      chips.add(chip("", picture_of(item), "", sight.name(item)));
    }
    return rows.add(chips);
  }
  return rows;
}

/// Each that is still to be found has its place waiting.
Node keepsake_shelf(const Sight& sight, const std::string& skill, const std::string& shown) {
  Node shelf = box("pocket shelf").attribute("role", "group").label(sight.say("keepsakes"));
  for (const Keepsake& keepsake : rules().keepsakes) {
    if (keepsake.skill != skill) {
      continue;
    }
    if (!has_found(sight.player(), keepsake)) {
      shelf.add(box("stack empty", {picture(picture_of(keepsake.id), "icon to-find")}));
      continue;
    }
    shelf.add(
        button("stack", sight.send(OpenKeepsakes{keepsake.id}), {picture(picture_of(keepsake.id))})
            .label(sight.name(keepsake.id))
            .attribute("aria-pressed", keepsake.id == shown ? "true" : "false"));
  }
  return shelf;
}

}  // namespace

Node journal_card(const Sight& sight) {
  std::vector<Entry> entries = journal(sight.world, sight.role);
  std::stable_partition(entries.begin(), entries.end(),
                        [](const Entry& entry) { return !entry.is_done; });
  Node list = box("journal");
  for (const Entry& entry : entries) {
    list.add(entry_row(sight, entry));
  }
  const std::string chapter = has_boat(sight.world) ? "chapter.town" : "chapter.training";
  return card(sight, "journal", {"coast-icon-journal", sight.say("journal"), sight.say(chapter)},
              {list});
}

Node skills_card(const Sight& sight) {
  std::vector<Node> rows;
  for (const std::string& skill : rules().skills) {
    rows.push_back(skill_rows(sight, skill).add(keepsake_shelf(sight, skill, "")));
  }
  return card(sight, "skills", {"coast-icon-level-up", sight.say("skills")}, rows);
}

Node keepsakes_card(const Sight& sight, const std::string& shown) {
  return card(sight, "keepsakes",
              {picture_of(shown), sight.name(shown), sight.say("about." + shown)},
              {keepsake_shelf(sight, find_keepsake(shown)->skill, shown)});
}

std::vector<std::string> opened_by(const std::string& skill, int level) {
  std::vector<std::string> items;
  for (const NodeRules& node : rules().nodes) {
    if (skill_of(node) == skill && node.level == level && !node.needs_wielding) {
      items.push_back(node.gives);
    }
  }
  for (const craft::Recipe& recipe : rules().recipes) {
    if (recipe.skill == skill && recipe.level == level && !recipe.station.empty()) {
      items.push_back(recipe.gives);
    }
  }
  if (skill == skill_behind(rules().traps.gives) && contains(rules().traps.levels, level)) {
    items.push_back(rules().traps.item);
  }
  return items;
}

}  // namespace lw::coast
