#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/app/directory.hpp"
#include "client/app/links.hpp"
#include "core/game.hpp"
#include "sync/shelf.hpp"

namespace lw::app {

/// A seat that this browser holds, as the device stores it.
struct Seat {
  /// The secret that the server knows the seat by. It is made fresh for each seat.
  std::string device;
  Role role = Role::builder;
  std::string world_id;
  /// As it was last heard of.
  WorldInfo world;
  /// Higher for a seat that was played more recently.
  std::int64_t recency = 0;
  /// The world lives in this browser, which holds all its seats, and on no server.
  bool is_local = false;
};
BOOST_DESCRIBE_STRUCT(Seat, (), (device, role, world_id, world, recency, is_local))

/// The request that puts a seat's world on the server, as it is and under its own id.
NewWorld returning_world(const Seat& seat, const sync::KeptWorld& kept);

/// The browser's seats, each under a key of its own.
class Seats {
 public:
  explicit Seats(Browser& browser) : browser_(browser) {}

  /// Most recently played first.
  std::vector<Seat> all() const;
  /// One seat of each world: this tab's, else the one that was played last.
  std::vector<Seat> one_for_each_world() const;
  std::vector<Seat> in_world(const std::string& world_id) const;
  /// The seat that the link asks for, if this browser holds it.
  std::optional<Seat> find(const Link& link) const;

  /// Puts the game on the shelf as a local world, and returns one of its seats.
  Seat found_local_world(const Game& game, Role role);
  /// Gives the local world of a seat one more, and returns that.
  Seat add_local_seat(const Seat& in_same_world, Role role);
  void store(const Seat& seat);
  void forget(const Seat& seat);
  /// Stores it as the most recent, and as this tab's.
  void sit_in(Seat seat);

  /// The device string with which to ask for a seat in a world. It stays the same until the answer
  /// has arrived, so that an answer lost on the way does not leave the seat taken by nobody.
  std::string device_for_joining(std::string_view world_name);
  void finish_joining(std::string_view world_name);

 private:
  std::vector<Seat> with_this_tabs_first() const;

  Browser& browser_;
};

}  // namespace lw::app
