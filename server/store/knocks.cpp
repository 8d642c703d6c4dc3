#include "store/knocks.hpp"

#include "core/lists.hpp"
#include "places/names.hpp"
#include "store/directory.hpp"
#include "store/secrets.hpp"
#include "sync/room.hpp"

namespace lw::store {
namespace {

std::string animal_unlike(const std::vector<sync::Knock>& others) {
  std::vector<Animal> animals = name_words().animals;
  std::erase_if(animals, [&](const Animal& animal) {
    return find_by(others, &sync::Knock::animal, animal.id) != nullptr;
  });
  return Random::seeded(random_seed()).pick(animals).id;
}

}  // namespace

std::optional<KnockState> Knocks::knock(std::string_view device, Role role) {
  const std::string hash = hash_secret(device);
  execute(database_, "DELETE FROM knocks WHERE asked < ?", now_ - remembered_ms);
  // A yes must be for the seat that was shown, so asking for another one is a new knock.
  execute(database_,
          "DELETE FROM knocks WHERE world = ? AND hash = ? AND role != ? AND NOT declined", key_,
          hash, name_of(role));
  const int renewed = execute(database_, "UPDATE knocks SET asked = ? WHERE world = ? AND hash = ?",
                              now_, key_, hash);
  if (renewed == 0) {
    const std::vector<sync::Knock> others = waiting();
    if (length(others) >= max_waiting) {
      return std::nullopt;
    }
    execute(database_,
            "INSERT INTO knocks (world, hash, role, animal, asked) VALUES (?, ?, ?, ?, ?)", key_,
            hash, name_of(role), animal_unlike(others), now_);
  }
  auto row = query(database_, "SELECT animal, declined FROM knocks WHERE world = ? AND hash = ?",
                   key_, hash);
  row.next_row();
  return KnockState{row.column("animal").getString(), row.column("declined").getInt() != 0};
}

std::vector<sync::Knock> Knocks::waiting() {
  auto rows = query(database_, R"sql(
      SELECT key, role, animal FROM knocks WHERE world = ? AND NOT declined AND asked >= ?
      ORDER BY key LIMIT ?)sql",
                    key_, now_ - sync::Room::knock_lasts_ms, max_waiting);
  std::vector<sync::Knock> knocks;
  while (rows.next_row()) {
    knocks.push_back({.id = rows.column("key").getInt64(),
                      .role = value_named<Role>(rows.column("role").getString()).value(),
                      .animal = rows.column("animal").getString()});
  }
  return knocks;
}

bool Knocks::answer(std::int64_t id, bool allow) {
  auto row = query(database_, R"sql(
      SELECT hash, role FROM knocks WHERE key = ? AND world = ? AND NOT declined AND asked >= ?)sql",
                   id, key_, now_ - remembered_ms);
  if (!row.next_row()) {
    return false;
  }
  if (allow) {
    Directory(database_, now_)
        .seat_hashed_device(key_, row.column("hash").getString(),
                            value_named<Role>(row.column("role").getString()).value());
  } else {
    execute(database_, "UPDATE knocks SET declined = 1 WHERE key = ?", id);
  }
  return true;
}

}  // namespace lw::store
