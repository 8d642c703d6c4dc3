#include "client/village/guide_watch.hpp"

#include "client/village/sprites.hpp"
#include "core/lists.hpp"

namespace lw::village {

void GuideWatch::advance(const World& world, Role role, const std::vector<Figure>& figures,
                         float seconds) {
  constexpr float seconds_between_asks = 0.5F;
  seconds_until_due_ -= seconds;
  if (seconds_until_due_ > 0) {
    return;
  }
  seconds_until_due_ = seconds_between_asks;
  guidance_ = guide(world, role);
  const Figure* next = guidance_.next ? figure_for(figures, *guidance_.next) : nullptr;
  next_thing_ = next == nullptr ? std::nullopt : std::optional(next->thing);
  next_tool_ = next == nullptr ? "" : icon_for(guidance_.next->action);
}

const Offer* GuideWatch::next_of_type(std::string_view action_type) const {
  const std::optional<Offer>& next = guidance_.next;
  return next && next->action.type() == action_type ? &*next : nullptr;
}

MapMarks GuideWatch::marks(const std::vector<Figure>& figures) const {
  MapMarks marks{.next = next_thing_, .next_tool = next_tool_};
  const Figure* concerned = first_in(figures, [&](const Figure& figure) {
    return figure.thing.walks() && figure.thing.id == guidance_.mission.about;
  });
  if (concerned != nullptr && !guidance_.is_side_job) {
    marks.concerned = concerned->thing;
  }
  return marks;
}

}  // namespace lw::village
