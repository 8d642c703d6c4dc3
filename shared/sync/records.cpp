#include "sync/records.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "core/lists.hpp"

namespace lw::sync {
namespace {

constexpr int first_format = 1;

/// One step for each change to what a record holds or means. A released step is never edited.
/// A save inside a record has migrations of its own.
constexpr std::array<RecordMigration, 0> migrations{};

}  // namespace

const int record_format = first_format + static_cast<int>(migrations.size());

void migrate_record(std::string_view key, JsonDocument& record) {
  migrate_record(key, record, migrations);
}

void migrate_record(std::string_view key, JsonDocument& record,
                    std::span<const RecordMigration> steps) {
  const int newest = first_format + length(steps);
  const std::int64_t format = record.root().required_member("format").integer(first_format, newest);
  for (auto from = static_cast<int>(format); from < newest; ++from) {
    try {
      nth(steps, from - first_format)(key, record.edit().at("value"));
    } catch (const nlohmann::json::exception&) {
      throw BadInput("This record does not hold what format " + std::to_string(from) + " should.");
    }
  }
}

}  // namespace lw::sync
