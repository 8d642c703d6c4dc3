#pragma once

#include <memory>
#include <optional>

#include "core/game.hpp"
#include "store/database.hpp"
#include "sync/replica.hpp"
#include "sync/room.hpp"

namespace lw::store {

struct EarlierLife {
  sync::Life life = 0;
  Tick tick = 0;
};
BOOST_DESCRIBE_STRUCT(EarlierLife, (), (life, tick))

/// Where a world stood in its log, for a device that brings it back after it was forgotten.
struct LogPosition {
  sync::Life life = 1;
  sync::Seq seq = 0;
  sync::Ledger ledger;
};
BOOST_DESCRIBE_STRUCT(LogPosition, (), (life, seq, ledger))

/// One world's snapshots and log. A write that would damage them throws BadInput instead.
class WorldLog {
 public:
  static constexpr int snapshots_kept = 3;

  WorldLog(Database& database, WorldKey key) : database_(database), key_(key) {}

  sync::Life life();
  sync::Seq last_seq();

  /// For a room. A log from other rules is replayed once here, and a damaged snapshot is mended
  /// from an older one. Both keep the original. The world must have been played.
  sync::StoredWorld open();
  /// The world with every saved action in it. Nothing if it is unplayed.
  std::optional<sync::Snapshot> current();

  void append(sync::Life life, sync::Epoch epoch, const sync::Entry& entry);
  /// Loads the snapshot with the engine before keeping it.
  void keep(sync::Life life, const sync::Snapshot& snapshot);
  void fold(sync::Life life, Tick tick);
  /// Puts a seat's own version in the place of the log. It may be of a later life.
  void adopt(sync::Life life, sync::Life own_life, const sync::Snapshot& snapshot);

  /// Gives the world its first state or, if it has one, a new life. The old save is kept.
  void begin(std::unique_ptr<Game> game, sync::Seq seq);
  /// Gives an unplayed world the state and the position that it once had.
  void resume(std::unique_ptr<Game> game, const LogPosition& position);
  /// Begins a new life from the newest snapshot that is older than the present.
  void step_back();
  /// The most recently replaced comes first.
  std::vector<EarlierLife> earlier_lives();
  /// Changes places with the present world, which becomes an earlier life in its turn.
  void bring_back(sync::Life earlier);

 private:
  struct Rebuilt;

  std::optional<Rebuilt> rebuild();
  sync::History history_from(std::int64_t snapshot_key);
  std::pair<sync::Seq, Tick> newest_snapshot();
  void keep_original();
  void put_life_aside(const sync::Snapshot& last);
  void move_to(sync::Life life, const sync::Replica& world);
  void note_play();
  void require_life(sync::Life expected);
  void insert(const sync::Snapshot& snapshot);

  Database& database_;
  WorldKey key_;
};

}  // namespace lw::store
