#include "store/database.hpp"

#include <chrono>

#include "store/schema.hpp"

namespace lw::store {
namespace {

constexpr int busy_timeout_ms = 5'000;

constexpr const char* settings = R"sql(
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    -- The name of a forgotten world must not linger in a free page.
    PRAGMA secure_delete = ON;
    -- Savepoints would otherwise spill into a file.
    PRAGMA temp_store = MEMORY;
    -- 32 MB each: the pages of some thousand worlds that are being played.
    PRAGMA cache_size = -32000;
    PRAGMA wal_autocheckpoint = 8000;
    PRAGMA journal_size_limit = 40000000;
)sql";

}  // namespace

Timestamp timestamp_now() {
  using std::chrono::milliseconds;
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<milliseconds>(since_1970).count();
}

std::int64_t minute_now() {
  return timestamp_now() / ms_per_minute;
}

Database::Database(const std::string& path, int flags)
    : SQLite::Database(path, flags | SQLite::OPEN_NOMUTEX, busy_timeout_ms) {}

Query::Query(Database& database, const char* sql) : database_(database) {
  Database::Statements& idle = database.idle_statements_;
  auto found = idle.find(std::string_view(sql));
  if (found == idle.end()) {
    found = idle.try_emplace(sql, database, sql).first;
  }
  // Taken out while in use, so that a query within its own loop gets a statement of its own.
  statement_ = idle.extract(found);
}

Query::~Query() {
  if (statement_) {
    statement().tryReset();
    database_.idle_statements_.insert(std::move(statement_));
  }
}

Database open_database(const std::string& path) {
  Database database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  // This comes first, because even the settings would write to a newer release's file.
  version_of(database);
  database.exec(settings);
  migrate(database);
  return database;
}

}  // namespace lw::store
