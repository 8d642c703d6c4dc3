#include "sync/records.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "sync/holding_storage.hpp"
#include "sync/outbox.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/memory_storage.hpp"

namespace lw::test {
namespace {

using namespace sync;

constexpr std::array<RecordMigration, 2> two_record_steps{
    [](std::string_view /*key*/, nlohmann::json& value) { value = value.get<int>() * 10; },
    [](std::string_view key, nlohmann::json& value) { value = value.get<int>() + key.size(); }};

int migrated(std::string_view text) {
  JsonDocument record(text);
  migrate_record("key", record, two_record_steps);
  return decode<int>(record.root().required_member("value"));
}

TEST(Records, RunTheMigrationsThatTheyHaveNotHad) {
  EXPECT_EQ(migrated(R"({"format":1,"value":4})"), 43);
  EXPECT_EQ(migrated(R"({"format":2,"value":40})"), 43);
  EXPECT_EQ(migrated(R"({"format":3,"value":43})"), 43);
  EXPECT_THROW(migrated(R"({"format":4,"value":43})"), BadInput);
  EXPECT_THROW(migrated(R"({"format":1,"value":"four"})"), BadInput);
}

TEST(Records, OfALaterReleaseStayInTheOutboxUntouched) {
  MemoryStorage storage;
  const std::string later = R"({"format":9999,"value":{}})";
  storage.set("outbox/device/stream/1", later);
  Outbox outbox(storage, "device", "other");
  outbox.pick_up();
  outbox.settle({.streams = {{"stream", 1}}}, 1);
  EXPECT_EQ(storage.get("outbox/device/stream/1"), later);
}

TEST(HoldingStorage, StoresWhatItHoldsAsSoonAsAnythingElseFits) {
  MemoryStorage device;
  HoldingStorage storage(device);
  device.is_full = true;
  storage.set("first", "1");
  device.is_full = false;
  storage.set("second", "2");
  EXPECT_EQ(device.get("first"), "1");
  EXPECT_FALSE(storage.is_holding());
}

}  // namespace
}  // namespace lw::test
