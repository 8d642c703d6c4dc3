#include "relay/admission.hpp"

#include "places/places.hpp"
#include "store/directory.hpp"
#include "store/world_log.hpp"

namespace lw::relay {

using sync::Ending;

Admission decide_admission(store::Database& database, const std::string& world_name,
                           const sync::Hello& hello) {
  store::Directory directory(database, store::timestamp_now());
  const std::optional<store::WorldRow> row = directory.find_by_name(world_name);
  if (!row || hello.world.value_or(row->id) != row->id) {
    return {.refusal = {{Ending::no_world, "There is no world of that name."}}};
  }
  const std::optional<Role> role = directory.seat_of(row->key, hello.device);
  if (!role && hello.world && !directory.was_freed(row->key, hello.device)) {
    return {.refusal = {{Ending::no_world, "The server has forgotten this seat."}}};
  }
  if (!role) {
    return {.refusal = {{Ending::no_seat, "This device has no seat in that world."}}};
  }
  directory.note_use(row->key, *role);
  store::WorldLog log(database, row->key);
  if (!row->started) {
    log.begin(create_game(row->scenario, row->seed), 0);
  }
  try {
    return {.key = row->key, .role = *role, .taken = row->taken, .world = log.open()};
  } catch (const BadInput& error) {
    return {.refusal = {{Ending::unreadable, error.what()}}};
  }
}

}  // namespace lw::relay
