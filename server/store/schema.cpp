#include "store/schema.hpp"

#include <SQLiteCpp/Transaction.h>

#include <array>
#include <stdexcept>

#include "core/lists.hpp"

namespace lw::store {
namespace {

/// Step n leads from user_version n to n + 1. A released step is never edited.
constexpr std::array migrations{R"sql(
  CREATE TABLE worlds (
    key      INTEGER PRIMARY KEY AUTOINCREMENT,
    id       TEXT NOT NULL UNIQUE,     -- random; only the world's seats are told
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,     -- the name without case, spaces or dashes
    animal   TEXT NOT NULL,
    scenario TEXT NOT NULL,
    seed     INTEGER NOT NULL,
    roles    TEXT NOT NULL,            -- JSON list
    created  INTEGER NOT NULL,
    seen     INTEGER NOT NULL,
    listed   INTEGER NOT NULL,
    was_full INTEGER NOT NULL DEFAULT 0,
    imported INTEGER NOT NULL,
    founder  TEXT NOT NULL,            -- a role, or '' if the oldest seat is the founding seat
    life     INTEGER NOT NULL DEFAULT 1,
    epoch    INTEGER NOT NULL DEFAULT 0,
    seq      INTEGER NOT NULL DEFAULT 0,
    played   INTEGER NOT NULL DEFAULT 0  -- the minute of the last entry or snapshot
  );
  CREATE INDEX listed_worlds ON worlds (created) WHERE listed AND NOT was_full;

  CREATE TABLE seats (
    key   INTEGER PRIMARY KEY AUTOINCREMENT,
    world INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    role  TEXT NOT NULL,
    used  INTEGER NOT NULL,
    UNIQUE (world, role)
  );

  -- A seat may have several devices.
  CREATE TABLE devices (
    seat INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
    hash TEXT NOT NULL,
    PRIMARY KEY (seat, hash)
  ) WITHOUT ROWID;

  -- Devices whose seat was freed. Any other unknown device has been forgotten, and may come back.
  CREATE TABLE freed_devices (
    world INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    hash  TEXT NOT NULL,
    PRIMARY KEY (world, hash)
  ) WITHOUT ROWID;

  CREATE TABLE knocks (
    key      INTEGER PRIMARY KEY AUTOINCREMENT,
    world    INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    hash     TEXT NOT NULL,
    role     TEXT NOT NULL,
    animal   TEXT NOT NULL,
    asked    INTEGER NOT NULL,
    declined INTEGER NOT NULL DEFAULT 0,
    UNIQUE (world, hash)
  );

  CREATE TABLE snapshots (
    key     INTEGER PRIMARY KEY AUTOINCREMENT,
    world   INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    seq     INTEGER NOT NULL,
    tick    INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    ledger  TEXT NOT NULL,             -- JSON
    save    TEXT NOT NULL              -- JSON
  );
  CREATE INDEX snapshots_by_world ON snapshots (world);

  CREATE TABLE log (
    world INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    seq   INTEGER NOT NULL,
    epoch INTEGER NOT NULL,
    rules TEXT NOT NULL,
    entry TEXT NOT NULL,               -- JSON
    PRIMARY KEY (world, seq)
  ) WITHOUT ROWID;

  -- A snapshot and its log as they were, from before other rules replayed them or an older
  -- snapshot stood in for a damaged one.
  CREATE TABLE originals (
    key   INTEGER PRIMARY KEY AUTOINCREMENT,
    world INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    rules TEXT NOT NULL,
    save  TEXT NOT NULL,
    log   TEXT NOT NULL                -- one entry on each line
  );
  CREATE INDEX originals_by_world ON originals (world);

  -- The last save of each earlier life.
  CREATE TABLE replaced (
    world INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    life  INTEGER NOT NULL,
    tick  INTEGER NOT NULL,
    save  TEXT NOT NULL,
    PRIMARY KEY (world, life)
  );
)sql",
                                R"sql(
  -- Whether any of its lives has had something built in it.
  ALTER TABLE worlds ADD COLUMN built INTEGER NOT NULL DEFAULT 0;
  UPDATE worlds SET built = EXISTS (SELECT 1 FROM replaced WHERE world = worlds.key);
  CREATE INDEX unopened_worlds ON worlds (built, seen);

  -- What has been counted of each world. It outlasts the world, which may be brought back.
  CREATE TABLE tallies (
    id_hash TEXT PRIMARY KEY,
    tally   TEXT NOT NULL              -- JSON
  );

  -- Running totals, so that no request has to look at every world. See counts.hpp.
  CREATE TABLE counts (
    measure TEXT NOT NULL,
    day     INTEGER NOT NULL,
    place   TEXT NOT NULL,
    item    TEXT NOT NULL,
    count   INTEGER NOT NULL,
    PRIMARY KEY (measure, day, place, item)
  ) WITHOUT ROWID;
  INSERT INTO counts SELECT 'stored', 0, '', '', count(*) FROM worlds;

  -- The health check writes here.
  CREATE TABLE health (checks INTEGER NOT NULL);
  INSERT INTO health VALUES (0);
)sql"};

}  // namespace

int newest_version() {
  return length(migrations);
}

int version_of(Database& database) {
  const auto version = static_cast<int>(query_number(database, "PRAGMA user_version"));
  if (version < 0 || version > newest_version()) {
    throw std::runtime_error("it was written by a newer version of Little World");
  }
  return version;
}

void migrate(Database& database) {
  for (int step = version_of(database); step < newest_version(); ++step) {
    SQLite::Transaction transaction(database);
    database.exec(nth(migrations, step));
    database.exec("PRAGMA user_version = " + std::to_string(step + 1));
    transaction.commit();
  }
}

}  // namespace lw::store
