#include "village/book.hpp"

#include <charconv>

#include "core/writer.hpp"
#include "village/ground.hpp"
#include "village/regions.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

using Marks = std::vector<Mark>;

const std::string road = "road";
const std::string bridge = "bridge";
const std::string house_prefix = "house-";

// Where somebody in a picture would hide something, or be hidden.
constexpr Area before_the_subject{{-2, -3}, {2, 1}};
constexpr Area before_a_station{{-1, 0}, {1, 1}};
constexpr Area behind_a_crown{{-1, -2}, {1, 0}};
constexpr Area before_and_behind{{0, -1}, {0, 1}};
/// Where a crown would hide what a page is about, or the front row.
constexpr Area glade{{-3, 0}, {3, 4}};

std::string text_of(const Mark& mark) {
  return mark.what + "@" + std::to_string(mark.at.x) + "," + std::to_string(mark.at.y);
}

/// All that the players can add or move. Whoever has no fixed place is marked at 0,0.
Marks marks_of(const World& world) {
  Marks marks;
  for (const Tile tile : world.map.area().tiles()) {
    if (world.map[tile] == Terrain::road && !is_clouded(world, tile)) {
      marks.push_back({road, tile});
    }
  }
  for (const Building& building : world.buildings) {
    marks.push_back(
        {is_house(building) ? house_prefix + building.roof : name_of(building.kind), building.at});
  }
  for (const Project& project : world.projects) {
    if (project.is_built) {
      marks.push_back({project.id, project.at});
    }
  }
  for (const Ornament& ornament : world.ornaments) {
    if (ornament.is_placed) {
      marks.push_back({ornament.kind, ornament.at});
    }
  }
  if (world.bridge.state != BridgeState::planned) {
    marks.push_back({bridge, world.bridge.at});
  }
  for (const std::string& region : world.regions) {
    marks.push_back({region});
  }
  for (const Villager& villager : world.villagers) {
    marks.push_back({villager.id});
  }
  return marks;
}

Marks without(Marks marks, const Marks& others) {
  std::erase_if(marks, [&](const Mark& mark) { return contains(others, mark); });
  return marks;
}

Marks marks_on_page(const World& world, int last_page) {
  Marks marks;
  for (int index = 0; index <= last_page; ++index) {
    const Page& page = nth(world.book, index);
    marks = without(std::move(marks), page.gone);
    marks.insert(marks.end(), page.added.begin(), page.added.end());
  }
  return marks;
}

/// Takes away all that a page's marks put back, and all that they say was not there yet.
void clear_for(World& world, const Marks& marks) {
  const auto lacks = [&](const std::string& what) {
    return find_by(marks, &Mark::what, what) == nullptr;
  };
  std::erase_if(world.regions, lacks);
  const auto is_hidden = [&](const auto& thing) { return is_clouded(world, thing.at); };
  for (const Tile tile : world.map.area().tiles()) {
    if (world.map[tile] == Terrain::road) {
      world.map[tile] = Terrain::grass;
    }
  }
  if (lacks(bridge)) {
    world.bridge.state = BridgeState::planned;
  }
  std::erase_if(world.trees, is_hidden);
  std::erase_if(world.rocks, is_hidden);
  std::erase_if(world.ornaments,
                [&](const Ornament& each) { return each.is_placed || is_hidden(each); });
  std::erase_if(world.stations, [&](const Station& station) {
    const bool is_project = find_by(world.projects, &Project::id, station.kind) != nullptr;
    const bool is_cooks = rules_of(station).who == Skill::cooking;
    return is_hidden(station) || (is_project && lacks(station.kind)) ||
           (is_cooks && lacks(name_of(BuildingKind::kitchen)));
  });
  std::erase_if(world.projects, [&](const Project& project) { return lacks(project.id); });
  std::erase_if(world.villagers, [&](const Villager& villager) { return lacks(villager.id); });
  if (lacks(name_of(BuildingKind::kitchen))) {
    world.players.erase(Role::cook);
  }
  world.buildings.clear();
}

void put_back(World& world, const Mark& mark) {
  if (mark.what == road) {
    world.map[mark.at] = Terrain::road;
  } else if (mark.what.starts_with(house_prefix)) {
    world.buildings.push_back({.at = mark.at, .roof = mark.what.substr(house_prefix.size())});
  } else if (const std::optional<BuildingKind> kind = value_named<BuildingKind>(mark.what)) {
    world.buildings.push_back({.kind = *kind, .at = mark.at});
  } else if (find_ornament(mark.what) != nullptr) {
    world.ornaments.push_back({mark.what, mark.at, true});
  }
}

/// Everybody stands in rows in front of what the page is about, and whoever it is about in the
/// middle.
void gather_for_picture(World& world, const Page& page) {
  Costs costs = walking_costs(world);
  const auto keep_clear = [&](Area area, Tile at) {
    for (const Tile tile : area.moved(at).tiles()) {
      if (costs.contains(tile)) {
        costs[tile] = impassable;
      }
    }
  };
  keep_clear(before_the_subject, page.at);
  for (const Station& station : world.stations) {
    keep_clear(before_a_station, station.at);
  }
  for (const Tree& tree : world.trees) {
    if (tree.stage == TreeStage::grown) {
      keep_clear(behind_a_crown, tree.at);
    }
  }
  int count = 0;
  const auto next_place = [&] {
    constexpr int row_length = 11;
    const int seat = count % row_length;
    const Tile wish{seat % 2 == 0 ? seat / 2 : -(seat + 1) / 2, 2 + 2 * (count / row_length)};
    ++count;
    const Tile place = nearest_open(costs, page.at + wish);
    keep_clear(before_and_behind, place);
    return Walker{.at = place};
  };
  std::stable_partition(world.villagers.begin(), world.villagers.end(),
                        [&](const Villager& villager) { return villager.id == page.about; });
  for (Villager& villager : world.villagers) {
    villager = {.id = villager.id, .walker = next_place(), .errand = Errand::admire};
  }
  for (auto& [role, player] : world.players) {
    player = {.walker = next_place()};
  }
  world.present = world.roles;
  world.deer.reset();
}

void let_everything_flourish(World& world, const Page& page) {
  for (Tree& tree : world.trees) {
    tree.stage = glade.moved(page.at).contains(tree.at) ? TreeStage::sapling : TreeStage::grown;
  }
  for (Plot& plot : world.plots) {
    plot.stage = PlotStage::ripe;
  }
  for (Rock& rock : world.rocks) {
    rock.stones = rules().rocks.stones;
  }
  for (Station& station : world.stations) {
    station.ticks_left = 0;
  }
}

bool is_known(const World& world, const Page& page) {
  switch (page.milestone) {
    case Milestone::project:
      return find_by(world.projects, &Project::id, page.about) != nullptr;
    case Milestone::region:
      return contains(world.regions, page.about);
    case Milestone::newcomer:
      return find_by(world.villagers, &Villager::id, page.about) != nullptr;
    default:
      return page.about.empty();
  }
}

}  // namespace

Mark Mark::read_from(const JsonNode& node) {
  const std::string& text = node.text();
  const std::size_t sign = text.find('@');
  const std::size_t comma = text.find(',', sign);
  Mark mark{text.substr(0, sign)};
  if (comma != std::string::npos) {
    std::from_chars(&text[sign + 1], &text[comma], mark.at.x);
    std::from_chars(&text[comma + 1], &text[text.size()], mark.at.y);
  }
  if (text_of(mark) != text) {
    node.fail("must be like \"bench@3,4\"");
  }
  return mark;
}

void Mark::write_to(Writer& out) const {
  out.text(text_of(*this));
}

void add_page(World& world, Milestone milestone, Tile at, const std::string& about) {
  const Marks before = marks_on_page(world, length(world.book) - 1);
  const Marks now = marks_of(world);
  world.book.push_back(
      {milestone, about, world.day, at, without(now, before), without(before, now)});
}

void add_page_once(World& world, Milestone milestone, Tile at) {
  if (find_by(world.book, &Page::milestone, milestone) == nullptr) {
    add_page(world, milestone, at);
  }
}

World village_on_page(const World& world, int page) {
  const Marks marks = marks_on_page(world, page);
  World past = world;
  clear_for(past, marks);
  for (const Mark& mark : marks) {
    put_back(past, mark);
  }
  let_everything_flourish(past, nth(world.book, page));
  gather_for_picture(past, nth(world.book, page));
  past.dishes.clear();
  if (nth(world.book, page).milestone == Milestone::supper) {
    past.dishes = world.served;
  }
  return past;
}

void validate_book(const World& world) {
  constexpr int max_pages = 500;
  constexpr int max_marks = 20'000;
  require(length(world.book) <= max_pages, "book is too long.");
  int marks = 0;
  for (const Page& page : world.book) {
    require(is_known(world, page), "book holds a page about something unknown.");
    const auto is_off_map = [&](const Mark& mark) { return !world.map.contains(mark.at); };
    require(world.map.contains(page.at) && !any_in(page.added, is_off_map),
            "book holds a tile that is off the map.");
    marks += length(page.added) + length(page.gone);
  }
  require(marks <= max_marks, "book is too long.");
}

}  // namespace lw::village
