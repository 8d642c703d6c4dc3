#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

#include <cstdint>
#include <map>
#include <string>

namespace lw::store {

/// A world's row. Unlike its id, it never leaves the server.
using WorldKey = std::int64_t;

/// Milliseconds since 1970.
using Timestamp = std::int64_t;
inline constexpr Timestamp ms_per_minute = 60'000;
inline constexpr Timestamp ms_per_day = ms_per_minute * 60 * 24;

Timestamp timestamp_now();
/// Minutes since 1970.
std::int64_t minute_now();

/// A connection for one thread at a time. It keeps its statements, because compiling one takes
/// longer than running it.
class Database : public SQLite::Database {
 public:
  Database(const std::string& path, int flags);

 private:
  friend class Query;
  using Statements = std::map<std::string, SQLite::Statement, std::less<>>;

  Statements idle_statements_;
};

/// Opens or creates the file, with a write-ahead log and full sync, and brings its tables up to
/// date. Throws if it cannot, or if the file is from a newer release.
Database open_database(const std::string& path);

/// A statement on loan from its database.
class Query {
 public:
  Query(Database& database, const char* sql);
  Query(Query&&) = default;
  ~Query();

  SQLite::Statement& statement() { return statement_.mapped(); }
  bool next_row() { return statement().executeStep(); }
  SQLite::Column column(int index) { return statement().getColumn(index); }
  SQLite::Column column(const char* name) { return statement().getColumn(name); }

 private:
  Database& database_;
  Database::Statements::node_type statement_;
};

/// Binds the values, which never become part of the SQL.
template <class... Values>
Query query(Database& database, const char* sql, const Values&... values) {
  Query bound(database, sql);
  if constexpr (sizeof...(values) > 0) {
    SQLite::bind(bound.statement(), values...);
  }
  return bound;
}

/// Returns the number of rows changed.
template <class... Values>
int execute(Database& database, const char* sql, const Values&... values) {
  return query(database, sql, values...).statement().exec();
}

/// The first column of the first row, or 0 if there is no row.
template <class... Values>
std::int64_t query_number(Database& database, const char* sql, const Values&... values) {
  Query rows = query(database, sql, values...);
  return rows.next_row() ? rows.column(0).getInt64() : 0;
}

}  // namespace lw::store
