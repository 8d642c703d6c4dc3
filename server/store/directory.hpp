#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/basics.hpp"
#include "store/database.hpp"

namespace lw::store {

struct WorldRow {
  WorldKey key = 0;
  std::string id;
  std::string name;
  std::string animal;
  std::string scenario;
  std::uint32_t seed = 0;
  Roles roles;
  /// In the order they were taken, so the founding seat comes first.
  Roles taken;
  Timestamp created = 0;
  Timestamp seen = 0;
  /// Whether it is on the public list right now.
  bool listed = false;
  /// Whether it would be, if its players wished.
  bool listable = false;
  /// Whether anybody has played in it.
  bool started = false;

  Roles free() const;
};

struct NewWorld {
  std::string id;
  /// Kept if it is well formed and free.
  std::optional<std::string> name;
  std::string scenario;
  std::uint32_t seed = 0;
  Roles roles;
  bool listed = true;
  bool imported = false;
  /// Without one, the oldest seat is the founding seat.
  std::optional<Role> founder;
};

/// Which worlds exist, and who sits in them, at one moment.
class Directory {
 public:
  static constexpr Timestamp listed_for_ms = ms_per_day;
  static constexpr int max_listed = 24;
  /// After this long with every seat unused, the world's name alone opens a seat.
  static constexpr Timestamp resting_after_ms = 7 * ms_per_day;

  Directory(Database& database, Timestamp now) : database_(database), now_(now) {}

  std::optional<WorldRow> find_by_name(std::string_view name);
  std::optional<WorldRow> find_by_id(const std::string& id);
  WorldRow get(WorldKey key);
  /// Newest first.
  std::vector<WorldRow> listed();
  /// Most recently opened first.
  std::vector<WorldKey> all();

  WorldRow create(const NewWorld& world);
  /// Removes the world with its name, seats and saves. What was counted of it stays.
  void forget(WorldKey key);
  void set_listed(WorldKey key, bool listed);
  /// Gives the world a free seat for each of these that it lacks. It never loses one.
  void add_roles(WorldKey key, const Roles& roles);

  std::optional<Role> seat_of(WorldKey key, std::string_view device);
  /// The device's own seat, else the wished one if it is free, else any free one, else the wished
  /// one if the world is resting.
  std::optional<Role> join(WorldKey key, std::string_view device, std::optional<Role> wish);
  /// The device's own seat, else that very seat if it is free or the world is resting.
  std::optional<Role> return_to(WorldKey key, std::string_view device, Role role);
  /// Takes the seat if it is free, and otherwise shares it. It evicts nobody.
  void seat_hashed_device(WorldKey key, const std::string& hash, Role role);
  void free_seat(WorldKey key, Role role);
  bool was_freed(WorldKey key, std::string_view device);
  void note_use(WorldKey key, Role role);

 private:
  bool is_resting(WorldKey key);
  std::optional<WorldRow> get_if_found(WorldKey key);

  Database& database_;
  Timestamp now_;
};

}  // namespace lw::store
