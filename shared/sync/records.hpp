#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/fields.hpp"
#include "sync/storage.hpp"

// What a device stores is a record: `{"format": N, "value": …}`.
namespace lw::sync {

/// The format that this build writes. To raise it, add a step to the migrations in records.cpp.
extern const int record_format;

/// Edits the value of a record of one format into that of the next. The key says what it is.
using RecordMigration = void (*)(std::string_view key, nlohmann::json& value);

/// Brings a record up to this build's format. Throws BadInput if it is damaged or newer.
void migrate_record(std::string_view key, JsonDocument& record);
/// `steps[0]` leads from format 1 to 2, and so on.
void migrate_record(std::string_view key, JsonDocument& record,
                    std::span<const RecordMigration> steps);

template <class Value>
std::string encode_record(const Value& value) {
  return R"({"format":)" + std::to_string(record_format) + R"(,"value":)" + encode(value) + "}";
}

/// Nothing if this build cannot read it. The caller must then leave it as it is.
template <class Value>
std::optional<Value> decode_record(std::string_view key, std::string_view text) {
  try {
    JsonDocument record(text);
    migrate_record(key, record);
    return decode<Value>(record.root().required_member("value"));
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

template <class Value>
std::optional<Value> read_record(const Storage& storage, const std::string& key) {
  const std::optional<std::string> text = storage.get(key);
  return text ? decode_record<Value>(key, *text) : std::nullopt;
}

}  // namespace lw::sync
