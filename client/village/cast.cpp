#include "client/village/cast.hpp"

#include <span>

#include "core/lists.hpp"
#include "village/ground.hpp"

namespace lw::village {
namespace {

void add_changed(std::span<const Figure> before, const std::vector<Figure>& now,
                 std::vector<Figure>& changed) {
  for (std::size_t index = 0; index < now.size(); ++index) {
    const Figure& figure = now[index];
    if (figure.thing.walks() || figure.thing.kind == ThingKind::ornament) {
      continue;
    }
    // Most things keep their place in the order, which saves searching for them.
    const bool is_in_place = index < before.size() && before[index].thing == figure.thing;
    const Figure* earlier =
        is_in_place ? &before[index] : find_by(before, &Figure::thing, figure.thing);
    if (earlier == nullptr || earlier->sprite != figure.sprite) {
      changed.push_back(figure);
    }
  }
}

bool looks_the_same(const Tree& one, const Tree& other) {
  return one.stage == other.stage && one.at == other.at && one.kind == other.kind;
}

bool looks_the_same(const Ornament& one, const Ornament& other) {
  return one.at == other.at && one.kind == other.kind;
}

bool looks_the_same(const Building& one, const Building& other) {
  return one.at == other.at && one.kind == other.kind && one.roof == other.roof;
}

bool looks_the_same(const Project& one, const Project& other) {
  return one.at == other.at && one.is_built == other.is_built && one.id == other.id;
}

/// A project that is a station shows its rest, and stations decide which regions are marked out.
bool looks_the_same(const Station& one, const Station& other) {
  return one.at == other.at && (one.ticks_left > 0) == (other.ticks_left > 0);
}

template <class Thing>
bool look_the_same(const std::vector<Thing>& ones, const std::vector<Thing>& others) {
  return std::equal(
      ones.begin(), ones.end(), others.begin(), others.end(),
      [](const Thing& one, const Thing& other) { return looks_the_same(one, other); });
}

bool have_same_roots(const World& one, const World& other) {
  return look_the_same(one.trees, other.trees) && look_the_same(one.ornaments, other.ornaments) &&
         look_the_same(one.buildings, other.buildings) &&
         look_the_same(one.projects, other.projects) &&
         look_the_same(one.stations, other.stations) && one.regions == other.regions;
}

}  // namespace

std::vector<Figure> Cast::update(const World& world, float into_tick) {
  const std::span<const Figure> before(figures_);
  std::vector<Figure> lively = lively_figures(world, into_tick, house_site_in(world));
  std::vector<Figure> changed;
  if (!before.empty()) {
    add_changed(before.subspan(rooted_count_), lively, changed);
  }
  if (have_same_roots(roots_, world)) {
    figures_.resize(rooted_count_);
  } else {
    std::vector<Figure> rooted = rooted_figures(world);
    if (!before.empty()) {
      add_changed(before.first(rooted_count_), rooted, changed);
    }
    figures_ = std::move(rooted);
    rooted_count_ = figures_.size();
    roots_ = world;
  }
  std::move(lively.begin(), lively.end(), std::back_inserter(figures_));
  return changed;
}

/// It is looked for again after each action, and else once a second.
std::optional<Tile> Cast::house_site_in(const World& world) {
  const Tick second = world.tick / ticks_per_second;
  if (!house_site_ || house_site_->second != second || house_site_->deeds != world.deeds) {
    house_site_ = HouseSite{next_house_site(world), second, world.deeds};
  }
  return house_site_->at;
}

}  // namespace lw::village
