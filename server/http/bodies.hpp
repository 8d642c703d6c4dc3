#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/basics.hpp"
#include "core/json.hpp"
#include "store/world_log.hpp"

// The JSON of the directory's routes. These field lists are a public interface: add, never rename.
namespace lw::http {

struct WorldBody {
  std::string name;
  std::string emoji;
  std::string animal;
  std::string scenario;
  std::int64_t created = 0;
  std::int64_t seen = 0;
  Roles roles;
  Roles taken;
  Roles free;
  bool started = false;
  bool listed = false;
  bool listable = false;
};
BOOST_DESCRIBE_STRUCT(WorldBody, (),
                      (name, emoji, animal, scenario, created, seen, roles, taken, free, started,
                       listed, listable))

struct OneWorld {
  WorldBody world;
};
BOOST_DESCRIBE_STRUCT(OneWorld, (), (world))

struct WorldList {
  std::vector<WorldBody> worlds;
};
BOOST_DESCRIBE_STRUCT(WorldList, (), (worlds))

struct SeatAnswer {
  WorldBody world;
  std::optional<Role> role;
  bool full = false;
  /// Told only to a device that has a seat.
  std::optional<std::string> id;
};
BOOST_DESCRIBE_STRUCT(SeatAnswer, (), (world, role, full, id))

struct SnapshotBody {
  std::int64_t seq = 0;
  Tick tick = 0;
  RawJson world;
};
BOOST_DESCRIBE_STRUCT(SnapshotBody, (), (seq, tick, world))

struct FromDevice {
  std::string device;
};
BOOST_DESCRIBE_STRUCT(FromDevice, (), (device))

struct JoinRequest : FromDevice {
  std::optional<Role> role;
};
BOOST_DESCRIBE_STRUCT(JoinRequest, (FromDevice), (role))

struct CreateRequest : JoinRequest {
  std::optional<std::string> scenario;
  std::optional<bool> listed;
  std::optional<std::string> id;
  std::optional<std::string> name;
  std::optional<RawJson> save;
  /// Given by a device that had a seat in this world: it takes `role` or no seat at all.
  std::optional<store::LogPosition> returning;
  /// The role that gets the founding seat, whenever it comes back.
  std::optional<Role> founder;
  std::optional<bool> untrained;
};
BOOST_DESCRIBE_STRUCT(CreateRequest, (JoinRequest),
                      (scenario, listed, id, name, save, returning, founder, untrained))

struct KnockRequest : FromDevice {
  Role role = Role::builder;
};
BOOST_DESCRIBE_STRUCT(KnockRequest, (FromDevice), (role))

struct KnockAnswer : SeatAnswer {
  /// Until the device has its seat.
  std::optional<std::string> animal;
  bool declined = false;
};
BOOST_DESCRIBE_STRUCT(KnockAnswer, (SeatAnswer), (animal, declined))

struct AdmitRequest : FromDevice {
  std::int64_t knock = 0;
  bool allow = false;
};
BOOST_DESCRIBE_STRUCT(AdmitRequest, (FromDevice), (knock, allow))

struct KnockList {
  std::vector<sync::Knock> knocks;
};
BOOST_DESCRIBE_STRUCT(KnockList, (), (knocks))

struct SettingsRequest : FromDevice {
  std::optional<bool> listed;
  std::optional<Role> add_role;
  std::optional<Role> free_role;
};
BOOST_DESCRIBE_STRUCT(SettingsRequest, (FromDevice), (listed, add_role, free_role))

struct StartOverRequest : FromDevice {
  /// An earlier life to go back to, in place of a new world.
  std::optional<std::int64_t> life;
  /// Or a save to go on from.
  std::optional<RawJson> save;
};
BOOST_DESCRIBE_STRUCT(StartOverRequest, (FromDevice), (life, save))

struct LifeList {
  std::vector<store::EarlierLife> lives;
};
BOOST_DESCRIBE_STRUCT(LifeList, (), (lives))

struct ReplaceRequest : FromDevice, SnapshotBody {};
BOOST_DESCRIBE_STRUCT(ReplaceRequest, (FromDevice, SnapshotBody), ())

}  // namespace lw::http
