#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sync/log.hpp"
#include "sync/storage.hpp"

namespace lw::sync {

/// How much the relay has called saved.
struct SavedPoint {
  Seq seq = 0;
  StreamMarks streams;
};
BOOST_DESCRIBE_STRUCT(SavedPoint, (), (seq, streams))

/// The snapshot may reach beyond the saved point.
struct KeptWorld {
  Life life = 1;
  SavedPoint saved;
  Snapshot snapshot;

  bool is_older_than(const KeptWorld& other) const;
};
BOOST_DESCRIBE_STRUCT(KeptWorld, (), (life, saved, snapshot))

/// A world as this device had it, set aside because the shared one turned out differently.
struct KeptCopy {
  std::string key;
  RawJson save;
};

/// What a browser keeps of one world, for all its tabs and seats: the latest state, to play on with
/// when it is cut off, and any copies.
class Shelf {
 public:
  Shelf(Storage& storage, const std::string& world_id);

  std::optional<KeptWorld> latest() const;
  /// Declines if the shelf holds a newer one, as it does for a tab that has just woken up.
  void keep_latest(const KeptWorld& world);
  /// Declines only if the shelf holds more that is saved. After a failed commit the relay's clock
  /// goes back, and the next actions would not replay the same on a later world.
  void restart_from(const KeptWorld& world);
  void forget_latest() { storage_.remove(latest_key_); }
  /// Moves a latest world that this build cannot open out of the way of the next one.
  void set_latest_aside();

  std::vector<KeptCopy> copies() const;
  void keep_copy(const RawJson& save);
  void remove_copy(const std::string& key) { storage_.remove(key); }

  /// A draft is a seat's own version, until it is known whether all of it fits the shared world.
  bool has_draft(Role role) const { return storage_.get(draft_key(role)).has_value(); }
  void keep_draft(Role role, const RawJson& save);
  void drop_draft(Role role) { storage_.remove(draft_key(role)); }
  /// False if there is no draft.
  bool make_draft_a_copy(Role role);

 private:
  std::optional<KeptWorld> latest_or_make_way();
  std::string draft_key(Role role) const { return "draft/" + world_id_ + "/" + name_of(role); }

  Storage& storage_;
  std::string world_id_;
  std::string latest_key_;
  std::string copy_prefix_;
};

}  // namespace lw::sync
