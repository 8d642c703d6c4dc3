// What a chart shows to be wrong with its rules.
#include <set>

#include "charts/atlas.hpp"
#include "core/lists.hpp"

namespace lw::charts {
namespace {

using Ids = std::set<std::string>;

/// A thing has to come from somewhere, and a deed only needs what goes into it.
bool is_thing(const Box& box) {
  return box.kind == Kind::good || box.kind == Kind::state || box.kind == Kind::creature;
}

bool can_be_had(const Chart& chart, const Box& box, const Ids& had) {
  bool has_choice = is_thing(box);
  bool has_one_of_them = false;
  for (const Arrow& arrow : chart.arrows) {
    if (arrow.to != box.id || arrow.link == Link::leads) {
      continue;
    }
    const bool is_required = arrow.link == Link::costs || arrow.link == Link::needs;
    if (is_required && !had.contains(arrow.from)) {
      return false;
    }
    has_choice = has_choice || !is_required;
    has_one_of_them = has_one_of_them || (!is_required && had.contains(arrow.from));
  }
  return !has_choice || has_one_of_them;
}

Ids all_that_can_be_had(const Chart& chart) {
  Ids had;
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const Box& box : chart.boxes) {
      if (!had.contains(box.id) && can_be_had(chart, box, had)) {
        has_grown = had.insert(box.id).second;
      }
    }
  }
  return had;
}

/// Nearly anything can be sold, so that is no use.
bool has_use(const Chart& chart, const Box& box) {
  return any_in(chart.arrows, [&](const Arrow& arrow) {
    return arrow.from == box.id && arrow.link != Link::sells;
  });
}

}  // namespace

std::vector<std::string> faults_of(const Chart& chart) {
  std::vector<std::string> faults;
  for (const Arrow& arrow : chart.arrows) {
    for (const std::string& end : {arrow.from, arrow.to}) {
      if (find_by(chart.boxes, &Box::id, end) == nullptr) {
        faults = joined(std::move(faults), {end + " has an arrow and no box"});
      }
    }
  }
  const Ids had = all_that_can_be_had(chart);
  for (const Box& box : chart.boxes) {
    if (!had.contains(box.id)) {
      faults.push_back(box.id + " cannot be had");
    }
    if (is_thing(box) && !has_use(chart, box)) {
      faults.push_back(box.id + " has no use");
    }
  }
  return faults;
}

}  // namespace lw::charts
