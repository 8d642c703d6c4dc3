// Finds figures: those in a view, the one under a finger, and the one that an offer is about.
#include <algorithm>

#include "client/village/things.hpp"
#include "core/fields.hpp"
#include "core/lists.hpp"
#include "village/actions.hpp"

namespace lw::village {
namespace {

using namespace draw;

/// A tap that hits nothing goes to a thing this close.
constexpr float tap_slack = 14;

float depth_of(const Figure& figure) {
  return figure.is_flat ? figure.body().top_left.y : figure.foot.y;
}

/// Lower is better: 0 at a thing's middle, and 1 at its edge. A player or a wild animal that
/// happens to stand there gives way to anything with work to do.
float tap_score(const Figure& figure, Vec point, bool is_favoured) {
  const Vec offset = point - figure.body().centre();
  const float edgeness =
      2 * std::max(std::abs(offset.x) / figure.size.x, std::abs(offset.y) / figure.size.y);
  const bool is_bystander =
      figure.thing.kind == ThingKind::player || figure.thing.kind == ThingKind::critter;
  return edgeness + (is_favoured ? -0.5F : is_bystander ? 1 : figure.thing.walks() ? 0.2F : 0);
}

}  // namespace

std::vector<const Figure*> back_to_front(const std::vector<Figure>& figures, Rect view) {
  // No sprite goes further from its foot than this.
  constexpr float sideways = 110;
  constexpr float up = 200;
  constexpr float down = 40;
  const Rect reach{view.top_left - Vec{sideways, down}, view.bottom_right + Vec{sideways, up}};
  std::vector<std::pair<float, const Figure*>> by_depth;
  for (const Figure& figure : figures) {
    if (!figure.is_hidden && reach.contains(figure.foot)) {
      by_depth.emplace_back(depth_of(figure), &figure);
    }
  }
  std::sort(by_depth.begin(), by_depth.end());
  std::vector<const Figure*> sorted;
  sorted.reserve(by_depth.size());
  for (const auto& [depth, figure] : by_depth) {
    sorted.push_back(figure);
  }
  return sorted;
}

const Figure* figure_at(const std::vector<Figure>& figures, Vec point,
                        const std::optional<Thing>& favoured) {
  const auto score = [&](const Figure& figure) {
    return tap_score(figure, point, figure.thing == favoured);
  };
  const Figure* best = nullptr;
  for (const Figure& figure : figures) {
    const bool is_hit = figure.thing.kind != ThingKind::ornament && !figure.is_hidden &&
                        figure.body().grown(tap_slack).contains(point);
    if (is_hit && (best == nullptr || score(figure) <= score(*best))) {
      best = &figure;
    }
  }
  return best;
}

const Figure* figure_for(const std::vector<Figure>& figures, const Offer& offer) {
  if (offer.action.type() == TeachSkill::action_type) {
    const std::string pupil = name_of(decode<TeachSkill>(offer.action.arguments()).to);
    return find_by(figures, &Figure::thing, Thing{.kind = ThingKind::player, .id = pupil});
  }
  return first_in(figures, [&](const Figure& figure) {
    return figure.thing.kind != ThingKind::ornament && figure.thing.subject() == offer.at;
  });
}

}  // namespace lw::village
