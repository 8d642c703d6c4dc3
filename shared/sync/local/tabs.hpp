#pragma once

#include <optional>
#include <string>
#include <variant>

#include "sync/room.hpp"

// A local world has no server. The tab that was shown last runs its Room, and the other tabs reach
// that room through a channel.
namespace lw::sync {

/// Counts how often a tab has taken over a world's room. Only the newest claim may write.
using Claim = std::int64_t;

BOOST_DEFINE_ENUM_CLASS(StoreOutcome, done, overtaken, failed)

/// What the tabs of one browser share for one world. The store answers later, and in order.
class Tabs {
 public:
  virtual ~Tabs() = default;

  /// One transaction, which raises the claim and reads the record.
  virtual void claim() = 0;
  /// One transaction, which replaces the record if the claim is still the newest.
  virtual void write(Claim claim, const std::string& record) = 0;
  /// To every other tab.
  virtual void announce(const std::string& message) = 0;
  virtual Minute minute_now() const = 0;
};

struct RoomTaken {
  static constexpr std::string_view tag = "room_taken";
  Claim claim = 0;
  Role role = Role::builder;
  std::string rules;
};
BOOST_DESCRIBE_STRUCT(RoomTaken, (), (claim, role, rules))

/// The room's tab is hidden, and may be frozen at any moment.
struct RoomHidden {
  static constexpr std::string_view tag = "room_hidden";
  Claim claim = 0;
};
BOOST_DESCRIBE_STRUCT(RoomHidden, (), (claim))

/// Without a frame, it ends the connection.
struct ToRoom {
  static constexpr std::string_view tag = "to_room";
  Claim claim = 0;
  ConnectionId connection = 0;
  Role role = Role::builder;
  std::optional<std::string> frame;
};
BOOST_DESCRIBE_STRUCT(ToRoom, (), (claim, connection, role, frame))

/// Without a frame, it ends the connection.
struct FromRoom {
  static constexpr std::string_view tag = "from_room";
  ConnectionId connection = 0;
  std::optional<std::string> frame;
};
BOOST_DESCRIBE_STRUCT(FromRoom, (), (connection, frame))

using TabMessage = std::variant<RoomTaken, RoomHidden, ToRoom, FromRoom>;

}  // namespace lw::sync
