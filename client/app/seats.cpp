#include "client/app/seats.hpp"

#include <algorithm>
#include <set>

#include "places/names.hpp"
#include "sync/records.hpp"
#include "sync/replica.hpp"

namespace lw::app {
namespace {

const std::string seat_prefix = "seat/";
const std::string joining_prefix = "joining/";
const std::string tab_seat_key = "seat";

}  // namespace

NewWorld returning_world(const Seat& seat, const sync::KeptWorld& kept) {
  const Roles& taken = seat.world.taken;
  return {.device = seat.device,
          .role = seat.role,
          .listed = false,
          .id = seat.world_id,
          .save = kept.snapshot.save,
          .name = seat.world.name,
          .returning = {{kept.life, kept.snapshot.seq, kept.snapshot.ledger}},
          .founder = seat.is_local || taken.empty() ? seat.role : taken.front()};
}

std::vector<Seat> Seats::all() const {
  const sync::Storage& storage = browser_.device_storage();
  std::vector<Seat> seats;
  for (const std::string& key : storage.keys_starting_with(seat_prefix)) {
    if (const auto seat = sync::read_record<Seat>(storage, key)) {
      seats.push_back(*seat);
    }
  }
  std::stable_sort(seats.begin(), seats.end(), [](const Seat& left, const Seat& right) {
    return left.recency > right.recency;
  });
  return seats;
}

std::vector<Seat> Seats::one_for_each_world() const {
  std::vector<Seat> seats = with_this_tabs_first();
  std::set<std::string> worlds;
  std::erase_if(seats, [&](const Seat& seat) { return !worlds.insert(seat.world_id).second; });
  return seats;
}

std::vector<Seat> Seats::in_world(const std::string& world_id) const {
  std::vector<Seat> seats = all();
  std::erase_if(seats, [&](const Seat& seat) { return seat.world_id != world_id; });
  return seats;
}

std::optional<Seat> Seats::find(const Link& link) const {
  const std::vector<Seat> seats = with_this_tabs_first();
  const Seat* found = first_in(seats, [&](const Seat& seat) {
    return name_key(seat.world.name) == name_key(link.world) &&
           link.role.value_or(seat.role) == seat.role &&
           link.seat.value_or(seat.device) == seat.device;
  });
  return found == nullptr ? std::nullopt : std::optional(*found);
}

Seat Seats::found_local_world(const Game& game, Role role) {
  Random random = Random::seeded(random_seed(browser_));
  WorldName name = draw_name(random, 0);
  while (find({name.text})) {
    name = draw_name(random, length(all()));
  }
  const WorldBase& base = game.base();
  Seat seat{.world_id = browser_.random_id(),
            .world = {name.text, name.animal, base.scenario, base.roles, base.roles},
            .is_local = true};
  sync::KeptWorld kept;
  kept.snapshot = sync::Replica(game.clone()).snapshot();
  sync::Shelf(browser_.device_storage(), seat.world_id).keep_latest(kept);
  for (const Role each : base.roles) {
    seat.device = browser_.random_id();
    seat.role = each;
    store(seat);
  }
  return find({name.text, role}).value_or(seat);
}

Seat Seats::add_local_seat(const Seat& in_same_world, Role role) {
  Seat added = in_same_world;
  added.device = browser_.random_id();
  added.role = role;
  added.world.taken = added.world.roles = joined(added.world.roles, {role});
  for (Seat seat : in_world(added.world_id)) {
    if (seat.role == role) {
      return seat;
    }
    seat.world = added.world;
    store(seat);
  }
  store(added);
  return added;
}

void Seats::store(const Seat& seat) {
  browser_.device_storage().set(seat_prefix + seat.device, sync::encode_record(seat));
}

void Seats::forget(const Seat& seat) {
  browser_.device_storage().remove(seat_prefix + seat.device);
}

void Seats::sit_in(Seat seat) {
  const std::vector<Seat> seats = all();
  seat.recency = seats.empty() ? 1 : seats.front().recency + 1;
  store(seat);
  browser_.tab_storage().set(tab_seat_key, seat.device);
}

std::string Seats::device_for_joining(std::string_view world_name) {
  const std::string key = joining_prefix + name_key(world_name);
  std::string device = browser_.device_storage().get(key).value_or(browser_.random_id());
  browser_.device_storage().set(key, device);
  return device;
}

void Seats::finish_joining(std::string_view world_name) {
  browser_.device_storage().remove(joining_prefix + name_key(world_name));
}

std::vector<Seat> Seats::with_this_tabs_first() const {
  const std::optional<std::string> tab_device = browser_.tab_storage().get(tab_seat_key);
  std::vector<Seat> seats = all();
  std::stable_partition(seats.begin(), seats.end(),
                        [&](const Seat& seat) { return seat.device == tab_device; });
  return seats;
}

}  // namespace lw::app
