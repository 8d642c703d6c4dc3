// What stays on the screen.
#include "client/coast/naming.hpp"
#include "client/coast/panels.hpp"
#include "client/coast/rows.hpp"
#include "coast/quests.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

using namespace ui;

constexpr int places_on_the_strip = 3;

/// What the player holds counts as well as what was brought, so that each catch shows.
Node step_chip(const Sight& sight, const std::string& item, int have, int need) {
  const std::string count = std::to_string(std::min(have, need)) + "/" + std::to_string(need);
  return box(item == sight.advice.item ? "guide-step mine" : "guide-step",
             {picture(picture_of(item)), have >= need ? picture("icon-done", "done") : Node{},
              span("", count)});
}

Node steps_of(const Sight& sight, const Entry& entry) {
  Node steps = box("guide-steps");
  const Goods wanted = entry.aim == Aim::quest    ? find_quest(entry.id)->costs
                       : entry.aim == Aim::lesson ? find_person(entry.id)->lesson->needs
                                                  : Goods{};
  const Goods brought = value_or_zero(sight.world.brought, entry.id);
  for (const auto& [item, need] : wanted) {
    steps.add(step_chip(sight, item, value_or_zero(brought, item) + sight.held(item), need));
  }
  return wanted.empty() ? Node{} : steps;
}

Node strip_button(const Sight& sight, const std::string& item) {
  const std::string count = std::to_string(sight.held(item));
  // A new count is a new element, which makes it pop.
  return button("good", sight.send(OpenItem{item}),
                {picture(picture_of(item)), span("count pop", count).key(item + "-" + count)})
      .label(sight.say("so_many", {{"name", sight.name(item)}, {"n", count}}));
}

}  // namespace

Node guide_sign(const Sight& sight) {
  const auto& [entry, item, move] = sight.advice;
  const Deed deed = move ? deed_of(sight, move->action) : Deed{"icon-hourglass", sight.say("wait")};
  const Node way = box("way", {picture(deed.sprite), picture("icon-next", "arrow")});
  const Node line =
      box("guide-line", {picture(picture_of(entry.id), "face"), span("label", deed.text), way});
  return button("pill guide", sight.send(FollowGuide{}), {line, steps_of(sight, entry)})
      .key("guide")
      .label(deed.text + ". " + sight.words("guide.show"));
}

Node levels_button(const Sight& sight) {
  Node levels = button("pill levels", sight.send(OpenSkills{}), {});
  std::string name;
  for (const std::string& skill : rules().skills) {
    const std::string level = std::to_string(level_in(sight.player(), skill));
    levels.add(picture(picture_of(skill))).add(span("count pop", level).key(skill + "-" + level));
    name += sight.say("level", {{"name", sight.name(skill)}, {"n", level}}) + ". ";
  }
  return levels.label(name);
}

Node map_buttons(const Sight& sight) {
  return box(
      "map-buttons",
      {button("round", sight.send(OpenJournal{}), {picture("coast-icon-journal")})
           .label(sight.say("journal")),
       button("round", sight.send(OpenList{}), {picture("icon-list")}).label(sight.say("things"))});
}

Node pack_strip(const Sight& sight, const std::vector<std::string>& latest) {
  std::vector<std::string> shown;
  for (const std::string& item : latest) {
    if (find_item(item)->stack > 1 && sight.held(item) > 0 && length(shown) < places_on_the_strip) {
      shown.push_back(item);
    }
  }
  Node strip = box("pill goods snug").attribute("role", "group").label(sight.words("goods.yours"));
  // In the catalogue's order, so that they do not change places with every catch.
  for (const craft::Item& item : rules().pack.items) {
    if (item.id == coin || contains(shown, item.id)) {
      strip.add(strip_button(sight, item.id));
    }
  }
  const Words::Values room{
      {"have", std::to_string(craft::slots_used(rules().pack, sight.player().kit.pack))},
      {"need", std::to_string(rules().pack.slots)},
      {"good", sight.say("pocket.pack")}};
  return strip
      .add(button(
               "good opens-bag", sight.send(OpenPack{}),
               {picture("coast-icon-pack"), span("count", room.at("have") + "/" + room.at("need"))})
               .label(sight.words("have_need", room)))
      .key("goods");
}

Node work_sign(const Sight& sight, const Thing& thing) {
  return button(
      "pill note", sight.send(Visit{thing.at}),
      {picture(picture_of(thing.id)), span("label", sight.name(thing.id)), picture("icon-find")});
}

}  // namespace lw::coast
