#include "store/tally.hpp"

#include <algorithm>

#include "core/fields.hpp"
#include "core/lists.hpp"
#include "places/places.hpp"
#include "store/counts.hpp"
#include "store/secrets.hpp"

namespace lw::store {
namespace {

/// A save can claim anything, and one of them must not drown everybody else's counts.
constexpr Tick most_ticks_at_once = ms_per_day / ms_per_tick;
constexpr std::int64_t most_deeds_at_once = 10'000;

/// The highest figures that have been counted of the world's present life.
struct Marks {
  std::uint32_t seed = 0;
  Tick tick = 0;
  std::map<std::string, std::int64_t> deeds;
  std::map<Role, std::int64_t> actions;
};
BOOST_DESCRIBE_STRUCT(Marks, (), (seed, tick, deeds, actions))

/// This field list is stored.
struct Tally {
  std::string place;
  /// A world that was brought in may be a copy, so it stays out of the funnel and the medians.
  bool began_here = false;
  Marks marks;
  std::vector<std::string> steps;
  int day_reached = 0;
  std::optional<Day> last_played;
  std::optional<Day> last_played_together;
  /// Who has acted on the day last played.
  Roles actors;
};
BOOST_DESCRIBE_STRUCT(Tally, (),
                      (place, began_here, marks, steps, day_reached, last_played,
                       last_played_together, actors))

/// Raises the mark to the figure, and says by how much.
std::int64_t raise(std::int64_t& mark, std::int64_t figure) {
  const std::int64_t gain = std::max<std::int64_t>(0, figure - mark);
  mark += gain;
  return gain;
}

std::int64_t actions_of(const WorldBase& world, Role role) {
  std::int64_t actions = 0;
  for (const auto& [type, count] : value_or_zero(world.deeds, role)) {
    actions += count;
  }
  return actions;
}

/// The counters that a world is in for now.
std::vector<Counter> standing_of(const Tally& tally) {
  const std::string day_reached = tally.began_here ? std::to_string(tally.day_reached) : "";
  std::vector<Counter> counters;
  if (tally.last_played) {
    counters.push_back({Measure::last_played, *tally.last_played, tally.place, day_reached});
  }
  if (tally.last_played && tally.began_here) {
    counters.push_back(
        {.measure = Measure::day_reached, .place = tally.place, .item = day_reached});
  }
  if (tally.last_played_together) {
    counters.push_back({Measure::last_played_together, *tally.last_played_together});
  }
  return counters;
}

/// One state of one world, on its way into the counts.
class Counting {
 public:
  Counting(Database& database, WorldKey key, const Game& game)
      : database_(database), key_(key), world_(game.base()), progress_(progress_of(game)) {
    auto row = query(
        database, "SELECT id, created, played, imported, was_full FROM worlds WHERE key = ?", key);
    row.next_row();
    id_hash_ = hash_secret(row.column("id").getString());
    created_on_ = day_of(row.column("created").getInt64());
    played_on_ = day_of(row.column("played").getInt64() * ms_per_minute);
    is_imported_ = row.column("imported").getInt() != 0;
    has_partner_ = row.column("was_full").getInt() != 0;

    auto stored = query(database, "SELECT tally FROM tallies WHERE id_hash = ?", id_hash_);
    is_first_ = !stored.next_row();
    tally_ = is_first_ ? Tally{.place = progress_.place}
                       : decode<Tally>(stored.column(0).getString(), with_defaults);
    standing_before_ = standing_of(tally_);
  }

  void as_played() {
    // A world from before the counts existed has no tally, and all of it is still to be counted.
    if (is_first_ && !is_imported_) {
      start(created_on_);
    }
    const bool is_same_life = (!is_first_ || tally_.began_here) && tally_.marks.seed == world_.seed;
    is_same_life ? add_gains() : pass_over();
    store();
  }

  void as_given() {
    if (is_first_ && !is_imported_ && world_.tick == 0) {
      start(played_on_);
    }
    pass_over();
    store();
  }

 private:
  void start(Day day) {
    tally_.began_here = true;
    tally_.marks.seed = world_.seed;
    add_to(database_, {Measure::started, day}, 1);
    reach(started_step);
    note_day_of_play();
  }

  void add_gains() {
    const Tick ticks = raise(tally_.marks.tick, world_.tick);
    if (ticks > 0) {
      note_day_of_play();
      add_to(database_, {Measure::ticks, played_on_}, std::min(ticks, most_ticks_at_once));
    }
    for (const Role role : world_.roles) {
      if (raise(tally_.marks.actions[role], actions_of(world_, role)) > 0) {
        note_actor(role);
      }
    }
    for (const auto& [id, count] : progress_.deeds) {
      add_to(database_, {.measure = Measure::deed, .place = tally_.place, .item = id},
             std::min(raise(tally_.marks.deeds[id], count), most_deeds_at_once));
    }
    if (has_partner_) {
      reach(partner_step);
    }
    for (const auto& [id, is_reached] : progress_.milestones) {
      if (is_reached) {
        reach(id);
      }
    }
  }

  void pass_over() {
    tally_.marks = {.seed = world_.seed, .tick = world_.tick};
    for (const Role role : world_.roles) {
      tally_.marks.actions[role] = actions_of(world_, role);
    }
    for (const auto& [id, count] : progress_.deeds) {
      tally_.marks.deeds[id] = count;
    }
    for (const auto& [id, is_reached] : progress_.milestones) {
      if (is_reached && !contains(tally_.steps, id)) {
        tally_.steps.push_back(id);
      }
    }
  }

  void note_day_of_play() {
    tally_.day_reached = std::max(tally_.day_reached, progress_.day);
    if (tally_.last_played < played_on_) {
      tally_.last_played = played_on_;
      tally_.actors.clear();
      add_to(database_, {Measure::played, played_on_}, 1);
    }
  }

  void note_actor(Role role) {
    note_day_of_play();
    if (!contains(tally_.actors, role)) {
      tally_.actors.push_back(role);
    }
    if (tally_.actors.size() > 1 && tally_.last_played_together < played_on_) {
      tally_.last_played_together = played_on_;
      add_to(database_, {Measure::played_together, played_on_}, 1);
    }
  }

  void reach(const std::string& step) {
    if (tally_.began_here && !contains(tally_.steps, step)) {
      tally_.steps.push_back(step);
      add_to(database_, {.measure = Measure::step, .place = tally_.place, .item = step}, 1);
    }
  }

  void store() {
    if (const std::vector<Counter> standing = standing_of(tally_); standing != standing_before_) {
      for (const Counter& counter : standing) {
        add_to(database_, counter, 1);
      }
      for (const Counter& counter : standing_before_) {
        add_to(database_, counter, -1);
      }
    }
    execute(database_, R"sql(
        INSERT INTO tallies (id_hash, tally) VALUES (?, ?)
        ON CONFLICT DO UPDATE SET tally = excluded.tally)sql",
            id_hash_, encode(tally_));
    if (progress_.has_built) {
      execute(database_, "UPDATE worlds SET built = 1 WHERE key = ? AND NOT built", key_);
    }
  }

  Database& database_;
  WorldKey key_;
  const WorldBase& world_;
  Progress progress_;

  std::string id_hash_;
  Day created_on_ = 0;
  Day played_on_ = 0;
  bool is_imported_ = false;
  bool has_partner_ = false;

  bool is_first_ = false;
  Tally tally_;
  std::vector<Counter> standing_before_;
};

}  // namespace

void count_play(Database& database, WorldKey key, const Game& game) {
  Counting(database, key, game).as_played();
}

void count_from(Database& database, WorldKey key, const Game& game) {
  Counting(database, key, game).as_given();
}

}  // namespace lw::store
