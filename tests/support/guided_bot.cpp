#include "tests/support/guided_bot.hpp"

#include <utility>

#include "core/action_table.hpp"
#include "core/notices.hpp"
#include "village/actions.hpp"
#include "village/day.hpp"
#include "village/housing.hpp"

namespace lw::test {

using namespace village;

namespace {

/// Reading the guide, and finding the place and its button.
constexpr int seconds_to_find = 4;
constexpr int seconds_per_minute = 60;

Action with_sagging_piers(const Action& action) {
  auto build = decode<BuildBridge>(action.arguments());
  build.piers = {4, 8};
  return make_action(build);
}

/// Another house or another chair is more of the same, and does not count.
int count_things_met(const World& world) {
  std::set<std::string> things(world.regions.begin(), world.regions.end());
  for (const Project& project : world.projects) {
    things.insert(project.is_built ? project.id : "");
  }
  for (const Station& station : world.stations) {
    things.insert(station.is_tried ? station.kind : "");
  }
  int wishes = 0;
  for (const Villager& villager : world.villagers) {
    wishes += villager.wishes_granted;
  }
  things.erase("");
  return length(things) + length(world.villagers) + wishes;
}

}  // namespace

int hands_on_seconds(const Offer& offer) {
  constexpr int tap = 2;
  constexpr int drag = 6;
  static const std::map<std::string, int> minigames{
      {"fell", 7},  {"saw", 10}, {"mill", 8},     {"bridge", 11},  {"furnish", 25}, {"plant", 12},
      {"fish", 19}, {"care", 7}, {"together", 9}, {"measure", 10}, {"pattern", 10}};
  if (!offer.minigame.empty()) {
    return minigames.at(offer.minigame);
  }
  constexpr std::array dragged{LayRoad::action_type, LeadSheep::action_type,
                               RaiseHouse::action_type};
  return contains(dragged, offer.action.type()) ? drag : tap;
}

GuidedBot::GuidedBot(World world, bool is_shaky_builder, Goal goal)
    : game_(game_of(std::move(world))), is_shaky_builder_(is_shaky_builder), goal_(goal) {}

void GuidedBot::sit(const Roles& present, int minutes) {
  game_->perform(std::nullopt, as_action(Presence{present}));
  std::map<Role, Hands> hands;
  for (int second = 0; second < minutes * seconds_per_minute; ++second, ++seconds_) {
    if (!finish_ && second % seconds_to_find == 0 && unfinished().empty()) {
      finish_ = Finish{world().day, longest_idle_seconds_};
    }
    if (const int met = count_things_met(world()); std::exchange(things_met_, met) < met) {
      days_with_news_.insert(world().day);
    }
    if (finish_ && stops_when_finished) {
      return;
    }
    if (is_day_over(world())) {
      game_->perform(present.front(), make_action(BeginDay{world().day + 1}));
    }
    for (const Role role : present) {
      play_one_second(role, hands[role]);
    }
    game_->run_to(game_->tick() + ticks_per_second);
  }
}

void GuidedBot::stay_away(int minutes) {
  const std::int64_t from = world().away_until_minute;
  game_->perform(std::nullopt, as_action(TimeAway{from, from + minutes}));
}

std::vector<std::string> GuidedBot::unfinished() const {
  const World& village = world();
  std::vector<std::string> lacking;
  const auto lacks = [&](const std::string& what, bool is_there) {
    if (!is_there) {
      lacking.push_back(what);
    }
  };
  lacks("a sturdy bridge", village.bridge.state == BridgeState::sturdy);
  constexpr int first_villagers = 10;
  constexpr int first_projects = 5;
  const Scenario& scenario = scenario_of(village);
  const bool is_all = goal_ == Goal::everything;
  lacks("newcomers",
        length(village.villagers) >= (is_all ? length(scenario.villagers) : first_villagers));
  for (int index = 0; index < (is_all ? length(scenario.projects) : first_projects); ++index) {
    const std::string& id = nth(scenario.projects, index).id;
    const Project* project = find_by(village.projects, &Project::id, id);
    lacks(id, project != nullptr && project->is_built);
  }
  for (const Villager& villager : village.villagers) {
    lacks("a bed for " + villager.id, villager.home.has_value());
    lacks("a wish of " + villager.id,
          !is_all || villager.wishes_granted == length(plan_of(village, villager).wishes));
  }
  for (const Station& station : village.stations) {
    lacks(station.kind, !is_all || any_in(village.stations, [&](const Station& each) {
            return each.kind == station.kind && each.is_tried;
          }));
  }
  lacks("regions", !is_all || village.regions.size() == scenario.regions.size());
  lacks("a supper", !contains(village.roles, Role::cook) || village.supper_day > 0);
  for (const FurnitureRules& piece : rules().furniture) {
    lacks(piece.id, any_in(village.buildings,
                           [&](const Building& house) { return has_piece(house, piece.id); }));
  }
  return lacking;
}

void GuidedBot::play_one_second(Role role, Hands& hands) {
  Record& record = records_.at(role);
  if (hands.action && elapse(hands.seconds_left)) {
    const int held = total_of(world().players.at(role).stock);
    // The partner may have been quicker, as happens to people.
    game_->perform(role, *hands.action);
    if (total_of(world().players.at(role).stock) > held && !record.first_gain_second) {
      record.first_gain_second = seconds_;
    }
    hands.action.reset();
  }
  if (hands.action) {
    return;
  }
  const Guidance guidance = guide(world(), role);
  if (observer) {
    observer(world(), role, guidance);
  }
  if (guidance.next) {
    take_up(role, hands, *guidance.next);
  } else {
    longest_idle_seconds_ = std::max(longest_idle_seconds_, ++hands.idle_seconds);
  }
}

void GuidedBot::take_up(Role role, Hands& hands, const Offer& offer) {
  Record& record = records_.at(role);
  const bool sags = is_shaky_builder_ && offer.action.type() == BuildBridge::action_type;
  hands = {.action = sags ? with_sagging_piers(offer.action) : offer.action,
           .seconds_left = seconds_to_find + hands_on_seconds(offer)};
  record.hands_on_seconds += hands_on_seconds(offer);
  if (!offer.minigame.empty() && !record.first_minigame_second) {
    record.first_minigame_second = seconds_ + seconds_to_find;
  }
}

}  // namespace lw::test
