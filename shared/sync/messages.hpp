#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "core/notices.hpp"
#include "sync/log.hpp"

// The frames between a peer and the relay. They are internal: both ends have the same rules
// version. Hello and Goodbye are the exception, because they are how two versions find out that
// they differ.
namespace lw::sync {

/// A peer's first frame.
struct Hello {
  static constexpr std::string_view tag = "hello";
  std::string device;
  std::string rules;
  bool visible = true;
  /// The id of the world that the device expects. Another world may have its name by now.
  std::optional<std::string> world;
  /// See Visibility.
  std::optional<Roles> at_hand;
};
BOOST_DESCRIBE_STRUCT(Hello, (), (device, rules, visible, world, at_hand))

struct Visibility {
  static constexpr std::string_view tag = "visibility";
  bool visible = true;
  /// The other seats in this browser. Their tabs may have been frozen the moment this one was
  /// shown, and their players are not gone for that.
  std::optional<Roles> at_hand;
};
BOOST_DESCRIBE_STRUCT(Visibility, (), (visible, at_hand))

/// From a guest to the relay.
struct Act {
  static constexpr std::string_view tag = "act";
  Epoch epoch = 0;
  Item item;
};
BOOST_DESCRIBE_STRUCT(Act, (), (epoch, item))

/// From the relay to the host, with the role stamped from the guest's seat.
struct Request {
  static constexpr std::string_view tag = "request";
  Role role = Role::builder;
  Item item;
};
BOOST_DESCRIBE_STRUCT(Request, (), (role, item))

/// From the host, through the relay, to the guests.
struct Logged {
  static constexpr std::string_view tag = "entry";
  Epoch epoch = 0;
  Entry entry;
};
BOOST_DESCRIBE_STRUCT(Logged, (), (epoch, entry))

/// From the host each second, through the relay, to the guests. It renews the host's lease.
struct Beat {
  static constexpr std::string_view tag = "beat";
  Epoch epoch = 0;
  Seq seq = 0;
  Tick tick = 0;
  std::string hash;
};
BOOST_DESCRIBE_STRUCT(Beat, (), (epoch, seq, tick, hash))

struct Keep {
  static constexpr std::string_view tag = "snapshot";
  Epoch epoch = 0;
  Snapshot snapshot;
};
BOOST_DESCRIBE_STRUCT(Keep, (), (epoch, snapshot))

/// A peer asks for its own version of the world to take the relay's place: see rejoin.hpp.
struct OwnVersion {
  static constexpr std::string_view tag = "own_version";
  /// The actions that the relay had at the start. If it has more by now, it declines.
  StreamMarks replaces;
  Life life = 0;
  Snapshot snapshot;
};
BOOST_DESCRIBE_STRUCT(OwnVersion, (), (replaces, life, snapshot))

/// The own version is on disk, and the next start will hold it. Declining is a goodbye.
struct Adopted {
  static constexpr std::string_view tag = "adopted";
};
BOOST_DESCRIBE_STRUCT(Adopted, (), ())

/// A guest whose hash differs asks for a fresh snapshot, and the relay asks the host.
struct Resync {
  static constexpr std::string_view tag = "resync";
};
BOOST_DESCRIBE_STRUCT(Resync, (), ())

/// The relay echoes it.
struct Ping {
  static constexpr std::string_view tag = "ping";
};
BOOST_DESCRIBE_STRUCT(Ping, (), ())

/// Tells a peer to rebuild its world and resend its outbox.
struct Start {
  static constexpr std::string_view tag = "start";
  Epoch epoch = 0;
  Life life = 0;
  Role role = Role::builder;
  bool hosting = false;
  Seq saved_seq = 0;
  History history;
  /// For a host: the time for which the clock has stood still, if that is long enough to count.
  std::optional<TimeAway> away;
};
BOOST_DESCRIBE_STRUCT(Start, (), (epoch, life, role, hosting, saved_seq, history, away))

/// Every entry up to this one is on the server's disk.
struct Saved {
  static constexpr std::string_view tag = "saved";
  Seq seq = 0;
};
BOOST_DESCRIBE_STRUCT(Saved, (), (seq))

/// Somebody on a new device asks to be let into a taken seat.
struct Knock {
  std::int64_t id = 0;
  Role role = Role::builder;
  /// Shown on both screens, so that the players can tell who is asking.
  std::string animal;

  bool operator==(const Knock&) const = default;
};
BOOST_DESCRIBE_STRUCT(Knock, (), (id, role, animal))

struct Company {
  static constexpr std::string_view tag = "company";
  Roles taken;
  Roles present;
  std::vector<Knock> knocks;

  bool operator==(const Company&) const = default;
};
BOOST_DESCRIBE_STRUCT(Company, (), (taken, present, knocks))

BOOST_DEFINE_ENUM_CLASS(Ending, bad_frame, try_again, no_world, no_seat, displaced, outdated,
                        unreadable)

/// Whether a peer stops reconnecting. A forgotten world can be brought back, and a deploy undone.
inline bool is_final(Ending ending) {
  return ending == Ending::no_seat || ending == Ending::displaced || ending == Ending::unreadable;
}

/// The relay's last frame on a connection.
struct Goodbye {
  static constexpr std::string_view tag = "goodbye";
  Ending error = Ending::try_again;
  std::string message;
};
BOOST_DESCRIBE_STRUCT(Goodbye, (), (error, message))

using PeerMessage =
    std::variant<Hello, Visibility, Act, Logged, Beat, Keep, OwnVersion, Resync, Ping>;
using RelayMessage =
    std::variant<Start, Request, Logged, Beat, Saved, Adopted, Company, Resync, Ping, Goodbye>;

std::string peer_frame(const PeerMessage& message);
std::string relay_frame(const RelayMessage& message);

/// Both throw BadInput.
PeerMessage parse_peer_frame(std::string_view frame);
RelayMessage parse_relay_frame(std::string_view frame);

}  // namespace lw::sync
