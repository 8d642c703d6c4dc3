#include "client/ui/widgets.hpp"
#include "client/village/naming.hpp"
#include "client/village/panels.hpp"
#include "client/village/sprites.hpp"
#include "core/fields.hpp"
#include "village/content.hpp"

namespace lw::village {
namespace {

using namespace ui;

Node picture_of(const Sight& sight, const Mission& mission) {
  if (const VillagerPlan* plan =
          find_by(scenario_of(sight.world).villagers, &VillagerPlan::id, mission.about)) {
    return box("about", {picture(plan->look, "")});
  }
  return picture(mission.about.empty() ? tool_for(mission.goal.action) : "icon-sheep");
}

std::string sentence_of(const Sight& sight, const Mission& mission) {
  const Named named = named_in(mission.goal.action);
  if (named.station) {
    return hint_of(sight.words, mission.goal.action);
  }
  if (named.dish) {
    return sight.words("mission." + *named.dish);
  }
  Words::Values values;
  if (!mission.about.empty()) {
    values["name"] = own_name_of(sight.words, sight.world, mission.about);
  }
  if (named.keepsake) {
    values["thing"] = sight.words("an_ornament." + *named.keepsake);
  }
  if (mission.goal.action.type() == FurnishHouse::action_type) {
    values["piece"] =
        sight.words("a_piece." + decode<FurnishHouse>(mission.goal.action.arguments()).piece);
  }
  return sight.words("mission." + mission.id, values);
}

std::string name_of_step(const Sight& sight, const Step& step) {
  const std::string what =
      step.good.empty() ? deed_of(sight.words, step.deed) : sight.words("good." + step.good);
  const Words::Values values{
      {"good", what}, {"have", std::to_string(step.have)}, {"need", std::to_string(step.need)}};
  return sight.words("role." + name_of(step.who)) + ", " + sight.words("have_need", values) + ". ";
}

Node step_chip(const Sight& sight, const Step& step) {
  const std::string sprite = step.good.empty() ? tool_for(step.deed) : sprite_of_good(step.good);
  const std::string count = std::to_string(step.have) + "/" + std::to_string(step.need);
  return box(step.who == sight.role ? "guide-step mine" : "guide-step",
             {portrait(step.who, "who"), picture(sprite),
              step.is_done() ? picture("icon-done", "done") : Node{}, span("", count)});
}

}  // namespace

Node guide_sign(const Sight& sight) {
  const auto& [mission, other_half, next, is_side_job] = sight.guidance;
  const std::string text =
      is_side_job ? hint_of(sight.words, next->action) : sentence_of(sight, mission);

  Node steps = box("guide-steps");
  std::string name = text + " ";
  for (const Step& step : is_side_job ? std::vector{Step{.who = sight.role, .deed = next->action}}
                                      : sight.guidance.steps()) {
    steps.add(step_chip(sight, step));
    name += name_of_step(sight, step);
  }
  const Offer& goal = next.value_or(mission.goal);
  const Node way = box("way", {picture(tool_for(goal.action)), picture("icon-next", "arrow")});
  const Node line =
      box("guide-line", {is_side_job ? portrait(sight.role, "icon") : picture_of(sight, mission),
                         span("label", text), way});
  return button("pill guide", sight.send(GoTo{goal}), {line, steps})
      .key("guide")
      .label(name + sight.words("guide.show"));
}

}  // namespace lw::village
