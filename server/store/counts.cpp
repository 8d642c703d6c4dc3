#include "store/counts.hpp"

namespace lw::store {

void add_to(Database& database, const Counter& counter, std::int64_t change) {
  if (change == 0) {
    return;
  }
  const std::string measure = name_of(counter.measure);
  execute(database, R"sql(
      INSERT INTO counts (measure, day, place, item, count) VALUES (?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET count = count + excluded.count)sql",
          measure, counter.day, counter.place, counter.item, change);
  if (change < 0) {
    execute(database, R"sql(
        DELETE FROM counts
        WHERE measure = ? AND day = ? AND place = ? AND item = ? AND count = 0)sql",
            measure, counter.day, counter.place, counter.item);
  }
}

std::int64_t count_of(Database& database, const Counter& counter) {
  return query_number(
      database, "SELECT count FROM counts WHERE measure = ? AND day = ? AND place = ? AND item = ?",
      name_of(counter.measure), counter.day, counter.place, counter.item);
}

std::vector<Count> counts_of(Database& database, Measure measure, Day since) {
  auto rows = query(
      database,
      "SELECT day, place, item, count FROM counts WHERE measure = ? AND day >= ? ORDER BY day",
      name_of(measure), since);
  std::vector<Count> counts;
  while (rows.next_row()) {
    counts.push_back({{.measure = measure,
                       .day = rows.column("day").getInt64(),
                       .place = rows.column("place").getString(),
                       .item = rows.column("item").getString()},
                      rows.column("count").getInt64()});
  }
  return counts;
}

}  // namespace lw::store
