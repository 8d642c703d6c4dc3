#include "store/world_log.hpp"

#include "core/fields.hpp"
#include "core/save.hpp"
#include "core/version.hpp"
#include "places/places.hpp"
#include "store/directory.hpp"
#include "store/tally.hpp"

namespace lw::store {

struct WorldLog::Rebuilt {
  sync::History history;
  sync::Replica world;
  bool is_from_newest = true;
};

sync::Life WorldLog::life() {
  return query_number(database_, "SELECT life FROM worlds WHERE key = ?", key_);
}

sync::Seq WorldLog::last_seq() {
  return query_number(database_, "SELECT seq FROM worlds WHERE key = ?", key_);
}

sync::StoredWorld WorldLog::open() {
  Rebuilt rebuilt = rebuild().value();
  const bool has_older_rules =
      query_number(database_, "SELECT count(*) FROM log WHERE world = ? AND seq > ? AND rules != ?",
                   key_, rebuilt.history.snapshot.seq, std::string(rules_version)) > 0;
  if (has_older_rules || !rebuilt.is_from_newest) {
    keep_original();
    rebuilt.history = {.snapshot = rebuilt.world.snapshot(), .tick = rebuilt.history.tick};
    insert(rebuilt.history.snapshot);
  }
  return {.life = life(),
          .epoch = query_number(database_, "SELECT epoch FROM worlds WHERE key = ?", key_),
          .history = std::move(rebuilt.history),
          .played = query_number(database_, "SELECT played FROM worlds WHERE key = ?", key_)};
}

std::optional<sync::Snapshot> WorldLog::current() {
  const std::optional<Rebuilt> rebuilt = rebuild();
  return rebuilt ? std::optional(rebuilt->world.snapshot()) : std::nullopt;
}

void WorldLog::append(sync::Life life, sync::Epoch epoch, const sync::Entry& entry) {
  const auto [snapshot_seq, snapshot_tick] = newest_snapshot();
  require(entry.seq - snapshot_seq <= sync::max_log_entries &&
              entry.tick - snapshot_tick <= sync::max_log_ticks,
          "The log has run too far beyond its snapshot.");
  const int moved = execute(database_, R"sql(
      UPDATE worlds SET seq = ?1, epoch = ?2, played = ?5
      WHERE key = ?3 AND life = ?4 AND seq = ?1 - 1 AND epoch <= ?2)sql",
                            entry.seq, epoch, key_, life, minute_now());
  require(moved == 1, "The entry does not follow the last one.");
  execute(database_, "INSERT INTO log (world, seq, epoch, rules, entry) VALUES (?, ?, ?, ?, ?)",
          key_, entry.seq, epoch, std::string(rules_version), encode(entry));
}

void WorldLog::keep(sync::Life life, const sync::Snapshot& snapshot) {
  require_life(life);
  require(snapshot.seq == last_seq(), "The snapshot is not at the last saved entry.");
  const std::unique_ptr<Game> game = load_game(snapshot.save.text);
  const bool is_this_world =
      query_number(database_, "SELECT scenario = ? AND seed = ? FROM worlds WHERE key = ?",
                   game->base().scenario, game->base().seed, key_) != 0;
  require(is_this_world && game->tick() == snapshot.tick, "The snapshot is not what it claims.");
  insert(snapshot);
  note_play();
  count_play(database_, key_, *game);
}

void WorldLog::fold(sync::Life life, Tick tick) {
  require_life(life);
  Rebuilt rebuilt = rebuild().value();
  if (!rebuilt.history.log.empty() || tick > rebuilt.history.snapshot.tick) {
    rebuilt.world.run_to(std::min(tick, rebuilt.history.snapshot.tick + sync::max_log_ticks));
    insert(rebuilt.world.snapshot());
  }
  count_play(database_, key_, rebuilt.world.game());
}

void WorldLog::adopt(sync::Life life, sync::Life own_life, const sync::Snapshot& snapshot) {
  require_life(life);
  require(snapshot.seq > last_seq() && own_life >= life, "Neither seq nor life may go back.");
  const sync::Replica own(sync::History{.snapshot = snapshot}, load_game);
  const Rebuilt present = rebuild().value();
  const WorldBase& ours = present.world.game().base();
  const WorldBase& theirs = own.game().base();
  require(theirs.scenario == ours.scenario && theirs.tick == snapshot.tick,
          "The snapshot is not what it claims.");
  count_play(database_, key_, present.world.game());
  // After a restore, one number can stand for two different lives.
  if (own_life > life || theirs.seed != ours.seed) {
    put_life_aside(present.world.snapshot());
  }
  move_to(own_life, own);
  count_play(database_, key_, own.game());
}

void WorldLog::begin(std::unique_ptr<Game> game, sync::Seq seq) {
  sync::Life next_life = life();
  sync::Ledger ledger;
  if (const std::optional<Rebuilt> old = rebuild()) {
    count_play(database_, key_, old->world.game());
    put_life_aside(old->world.snapshot());
    ++next_life;
    ledger = old->world.ledger();
  }
  const sync::Replica next(std::move(game), seq, ledger);
  move_to(next_life, next);
  count_from(database_, key_, next.game());
}

void WorldLog::resume(std::unique_ptr<Game> game, const LogPosition& position) {
  const sync::Replica world(std::move(game), position.seq, position.ledger);
  move_to(position.life, world);
  count_play(database_, key_, world.game());
}

void WorldLog::step_back() {
  const std::optional<sync::Snapshot> present = current();
  require(present.has_value(), "The world has not been played.");
  auto row = query(database_, R"sql(
      SELECT save FROM snapshots WHERE world = ? AND (seq < ? OR tick < ?)
      ORDER BY key DESC LIMIT 1)sql",
                   key_, present->seq, present->tick);
  require(row.next_row(), "The world has no earlier snapshot.");
  begin(load_game(row.column(0).getString()), present->seq);
}

std::vector<EarlierLife> WorldLog::earlier_lives() {
  auto rows =
      query(database_, "SELECT life, tick FROM replaced WHERE world = ? ORDER BY life DESC", key_);
  std::vector<EarlierLife> lives;
  while (rows.next_row()) {
    lives.push_back({rows.column("life").getInt64(), rows.column("tick").getInt64()});
  }
  return lives;
}

void WorldLog::bring_back(sync::Life earlier) {
  auto row =
      query(database_, "SELECT save FROM replaced WHERE world = ? AND life = ?", key_, earlier);
  require(row.next_row(), "life must be one of the world's earlier lives.");
  begin(load_game(row.column(0).getString()), last_seq());
  execute(database_, "DELETE FROM replaced WHERE world = ? AND life = ?", key_, earlier);
}

/// From the newest snapshot that loads. Throws BadInput if none does.
std::optional<WorldLog::Rebuilt> WorldLog::rebuild() {
  auto keys = query(database_, "SELECT key FROM snapshots WHERE world = ? ORDER BY key DESC", key_);
  std::optional<std::string> complaint;
  while (keys.next_row()) {
    try {
      sync::History history = history_from(keys.column(0).getInt64());
      sync::Replica world(history, load_game);
      return Rebuilt{std::move(history), std::move(world), !complaint};
    } catch (const SaveTooNew&) {
      throw;
    } catch (const BadInput& error) {
      complaint = complaint.value_or(error.what());
    }
  }
  require(!complaint, "The stored world does not load. " + complaint.value_or(""));
  return std::nullopt;
}

sync::History WorldLog::history_from(std::int64_t snapshot_key) {
  auto row =
      query(database_, "SELECT seq, tick, ledger, save FROM snapshots WHERE key = ?", snapshot_key);
  row.next_row();
  sync::History history;
  history.snapshot = {.seq = row.column("seq").getInt64(),
                      .tick = row.column("tick").getInt64(),
                      .ledger = decode<sync::Ledger>(row.column("ledger").getString()),
                      .save = {row.column("save").getString()}};
  auto entries = query(database_, "SELECT entry FROM log WHERE world = ? AND seq > ? ORDER BY seq",
                       key_, history.snapshot.seq);
  while (entries.next_row()) {
    history.log.push_back(decode<sync::Entry>(entries.column(0).getString()));
  }
  require(history.snapshot.seq + std::ssize(history.log) == last_seq(), "Its log has a gap.");
  history.tick = history.last_written_tick();
  return history;
}

std::pair<sync::Seq, Tick> WorldLog::newest_snapshot() {
  auto row = query(
      database_, "SELECT seq, tick FROM snapshots WHERE world = ? ORDER BY key DESC LIMIT 1", key_);
  require(row.next_row(), "The world is gone.");
  return {row.column(0).getInt64(), row.column(1).getInt64()};
}

void WorldLog::keep_original() {
  execute(database_, R"sql(
      INSERT INTO originals (world, rules, save, log)
      SELECT world, rules, save,
             (SELECT coalesce(group_concat(entry, char(10)), '')
              FROM (SELECT entry FROM log WHERE world = ?1 AND seq > newest.seq ORDER BY seq))
      FROM snapshots AS newest WHERE world = ?1 ORDER BY key DESC LIMIT 1)sql",
          key_);
}

void WorldLog::put_life_aside(const sync::Snapshot& last) {
  const sync::Life unused =
      1 + query_number(database_, "SELECT max(life) FROM replaced WHERE world = ?", key_);
  execute(database_, "INSERT INTO replaced (world, life, tick, save) VALUES (?, ?, ?, ?)", key_,
          std::max(life(), unused), last.tick, last.save.text);
  execute(database_, "DELETE FROM snapshots WHERE world = ?", key_);
  execute(database_, "DELETE FROM log WHERE world = ?", key_);
}

void WorldLog::move_to(sync::Life life, const sync::Replica& world) {
  const WorldBase& base = world.game().base();
  execute(database_, "UPDATE worlds SET life = ?, seq = ?, scenario = ?, seed = ? WHERE key = ?",
          life, world.seq(), base.scenario, base.seed, key_);
  Directory(database_, timestamp_now()).add_roles(key_, base.roles);
  insert(world.snapshot());
  note_play();
}

/// A fold does not count, because it may come long after the clock last ran.
void WorldLog::note_play() {
  execute(database_, "UPDATE worlds SET played = ? WHERE key = ?", minute_now(), key_);
}

void WorldLog::require_life(sync::Life expected) {
  require(life() == expected, "The world has been replaced.");
}

void WorldLog::insert(const sync::Snapshot& snapshot) {
  execute(database_, R"sql(
      INSERT INTO snapshots (world, seq, tick, rules, ledger, save) VALUES (?, ?, ?, ?, ?, ?))sql",
          key_, snapshot.seq, snapshot.tick, std::string(rules_version), encode(snapshot.ledger),
          snapshot.save.text);
  execute(database_, R"sql(
      DELETE FROM snapshots WHERE world = ?1 AND key NOT IN
        (SELECT key FROM snapshots WHERE world = ?1 ORDER BY key DESC LIMIT ?2))sql",
          key_, snapshots_kept);
  // The log reaches back to the oldest snapshot, so each one kept can rebuild the present.
  execute(database_, R"sql(
      DELETE FROM log WHERE world = ?1
        AND seq <= (SELECT min(seq) FROM snapshots WHERE world = ?1))sql",
          key_);
}

}  // namespace lw::store
