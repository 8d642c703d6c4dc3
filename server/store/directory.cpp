#include "store/directory.hpp"

#include "core/fields.hpp"
#include "core/lists.hpp"
#include "places/names.hpp"
#include "store/counts.hpp"
#include "store/secrets.hpp"

namespace lw::store {
namespace {

Role role_in(const SQLite::Column& column) {
  return value_named<Role>(column.getString()).value();
}

}  // namespace

Roles WorldRow::free() const {
  Roles free = roles;
  std::erase_if(free, [&](Role role) { return contains(taken, role); });
  return free;
}

std::optional<WorldRow> Directory::find_by_name(std::string_view name) {
  return get_if_found(
      query_number(database_, "SELECT key FROM worlds WHERE name_key = ?", name_key(name)));
}

std::optional<WorldRow> Directory::find_by_id(const std::string& id) {
  return get_if_found(query_number(database_, "SELECT key FROM worlds WHERE id = ?", id));
}

WorldRow Directory::get(WorldKey key) {
  auto row = query(database_, R"sql(
      SELECT id, name, animal, scenario, seed, roles, created, seen,
             listed, NOT was_full AND created > ? AS listable,
             EXISTS (SELECT 1 FROM snapshots WHERE world = worlds.key) AS started
      FROM worlds WHERE key = ?)sql",
                   now_ - listed_for_ms, key);
  row.next_row();
  const bool is_listable = row.column("listable").getInt() != 0;
  WorldRow world{.key = key,
                 .id = row.column("id").getString(),
                 .name = row.column("name").getString(),
                 .animal = row.column("animal").getString(),
                 .scenario = row.column("scenario").getString(),
                 .seed = row.column("seed").getUInt(),
                 .roles = decode<Roles>(row.column("roles").getString()),
                 .created = row.column("created").getInt64(),
                 .seen = row.column("seen").getInt64(),
                 .listed = is_listable && row.column("listed").getInt() != 0,
                 .listable = is_listable,
                 .started = row.column("started").getInt() != 0};
  auto seats = query(database_, R"sql(
      SELECT role FROM seats JOIN worlds ON worlds.key = world WHERE world = ?
      ORDER BY role = founder DESC, seats.key)sql",
                     key);
  while (seats.next_row()) {
    world.taken.push_back(role_in(seats.column(0)));
  }
  return world;
}

std::vector<WorldRow> Directory::listed() {
  auto rows = query(database_, R"sql(
      SELECT key FROM worlds WHERE listed AND NOT was_full AND created > ?
      ORDER BY created DESC, key DESC LIMIT ?)sql",
                    now_ - listed_for_ms, max_listed);
  std::vector<WorldRow> worlds;
  while (rows.next_row()) {
    worlds.push_back(get(rows.column(0).getInt64()));
  }
  return worlds;
}

std::vector<WorldKey> Directory::all() {
  auto rows = query(database_, "SELECT key FROM worlds ORDER BY seen DESC");
  std::vector<WorldKey> keys;
  while (rows.next_row()) {
    keys.push_back(rows.column(0).getInt64());
  }
  return keys;
}

WorldRow Directory::create(const NewWorld& world) {
  Random random = Random::seeded(random_seed());
  const std::int64_t names_in_use = count_of(database_, {Measure::stored});
  std::optional<WorldName> name = world.name ? adopt_name(*world.name, random) : std::nullopt;
  while (!name || find_by_name(name->text)) {
    name = draw_name(random, names_in_use);
  }
  execute(database_, R"sql(
      INSERT INTO worlds (id, name, name_key, animal, scenario, seed, roles, created, seen, listed,
                          imported, founder)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))sql",
          world.id, name->text, name_key(name->text), name->animal, world.scenario, world.seed,
          encode(world.roles), now_, now_, world.listed, world.imported,
          world.founder ? name_of(*world.founder) : "");
  const WorldKey key = database_.getLastInsertRowid();
  add_to(database_, {Measure::stored}, 1);
  return get(key);
}

void Directory::forget(WorldKey key) {
  add_to(database_, {Measure::stored},
         -execute(database_, "DELETE FROM worlds WHERE key = ?", key));
}

void Directory::set_listed(WorldKey key, bool listed) {
  execute(database_, "UPDATE worlds SET listed = ? WHERE key = ?", listed, key);
}

void Directory::add_roles(WorldKey key, const Roles& roles) {
  execute(database_, "UPDATE worlds SET roles = ? WHERE key = ?",
          encode(joined(get(key).roles, roles)), key);
}

std::optional<Role> Directory::seat_of(WorldKey key, std::string_view device) {
  auto seat = query(database_, R"sql(
      SELECT role FROM seats JOIN devices ON devices.seat = seats.key
      WHERE world = ? AND hash = ?)sql",
                    key, hash_secret(device));
  return seat.next_row() ? std::optional(role_in(seat.column(0))) : std::nullopt;
}

std::optional<Role> Directory::join(WorldKey key, std::string_view device,
                                    std::optional<Role> wish) {
  const Roles free = get(key).free();
  if (!free.empty() && !(wish && contains(free, *wish))) {
    wish = free.front();
  }
  if (!wish) {
    wish = seat_of(key, device);
  }
  return wish ? return_to(key, device, *wish) : std::nullopt;
}

std::optional<Role> Directory::return_to(WorldKey key, std::string_view device, Role role) {
  if (const std::optional<Role> own = seat_of(key, device)) {
    note_use(key, *own);
    return own;
  }
  if (contains(get(key).taken, role) && !is_resting(key)) {
    return std::nullopt;
  }
  seat_hashed_device(key, hash_secret(device), role);
  return role;
}

void Directory::seat_hashed_device(WorldKey key, const std::string& hash, Role role) {
  execute(database_, "INSERT OR IGNORE INTO seats (world, role, used) VALUES (?, ?, ?)", key,
          name_of(role), now_);
  execute(database_, R"sql(
      INSERT INTO devices (seat, hash) SELECT key, ? FROM seats WHERE world = ? AND role = ?)sql",
          hash, key, name_of(role));
  execute(database_, "DELETE FROM freed_devices WHERE world = ? AND hash = ?", key, hash);
  execute(database_, "DELETE FROM knocks WHERE world = ? AND hash = ?", key, hash);
  execute(database_, "UPDATE worlds SET was_full = was_full OR ? WHERE key = ?",
          get(key).free().empty(), key);
  note_use(key, role);
}

void Directory::free_seat(WorldKey key, Role role) {
  execute(database_, R"sql(
      INSERT OR IGNORE INTO freed_devices (world, hash)
      SELECT world, hash FROM seats JOIN devices ON devices.seat = seats.key
      WHERE world = ? AND role = ?)sql",
          key, name_of(role));
  execute(database_, "DELETE FROM seats WHERE world = ? AND role = ?", key, name_of(role));
  execute(database_, "UPDATE worlds SET founder = '' WHERE key = ? AND founder = ?", key,
          name_of(role));
}

bool Directory::was_freed(WorldKey key, std::string_view device) {
  return query_number(database_, "SELECT 1 FROM freed_devices WHERE world = ? AND hash = ?", key,
                      hash_secret(device)) != 0;
}

void Directory::note_use(WorldKey key, Role role) {
  execute(database_, "UPDATE worlds SET seen = ? WHERE key = ?", now_, key);
  execute(database_, "UPDATE seats SET used = ? WHERE world = ? AND role = ?", now_, key,
          name_of(role));
}

/// A seat is marked as used when it connects, and may have played for long after that.
bool Directory::is_resting(WorldKey key) {
  const Timestamp used =
      query_number(database_, "SELECT max(used) FROM seats WHERE world = ?", key);
  const Timestamp played =
      ms_per_minute * query_number(database_, "SELECT played FROM worlds WHERE key = ?", key);
  return now_ - std::max(used, played) >= resting_after_ms;
}

std::optional<WorldRow> Directory::get_if_found(WorldKey key) {
  return key == 0 ? std::nullopt : std::optional(get(key));
}

}  // namespace lw::store
