#include "sync/shelf.hpp"

#include <tuple>

#include "sync/records.hpp"

namespace lw::sync {

bool KeptWorld::is_older_than(const KeptWorld& other) const {
  return std::tie(saved.seq, snapshot.seq, snapshot.tick) <
         std::tie(other.saved.seq, other.snapshot.seq, other.snapshot.tick);
}

Shelf::Shelf(Storage& storage, const std::string& world_id)
    : storage_(storage),
      world_id_(world_id),
      latest_key_("world/" + world_id),
      copy_prefix_("copy/" + world_id + "/") {}

std::optional<KeptWorld> Shelf::latest() const {
  return read_record<KeptWorld>(storage_, latest_key_);
}

void Shelf::keep_latest(const KeptWorld& world) {
  const std::optional<KeptWorld> kept = latest_or_make_way();
  if (!kept || !world.is_older_than(*kept)) {
    storage_.set(latest_key_, encode_record(world));
  }
}

void Shelf::restart_from(const KeptWorld& world) {
  const std::optional<KeptWorld> kept = latest_or_make_way();
  if (!kept || world.saved.seq >= kept->saved.seq) {
    storage_.set(latest_key_, encode_record(world));
  }
}

std::optional<KeptWorld> Shelf::latest_or_make_way() {
  std::optional<KeptWorld> kept = latest();
  if (!kept) {
    set_latest_aside();
  }
  return kept;
}

void Shelf::set_latest_aside() {
  if (const std::optional<std::string> unreadable = storage_.get(latest_key_)) {
    storage_.set("unreadable-" + latest_key_ + "/" + hash_of(*unreadable), *unreadable);
    forget_latest();
  }
}

std::vector<KeptCopy> Shelf::copies() const {
  std::vector<KeptCopy> copies;
  for (const std::string& key : storage_.keys_starting_with(copy_prefix_)) {
    if (const auto save = read_record<RawJson>(storage_, key)) {
      copies.push_back({key, *save});
    }
  }
  return copies;
}

void Shelf::keep_copy(const RawJson& save) {
  storage_.set(copy_prefix_ + hash_of(save), encode_record(save));
}

void Shelf::keep_draft(Role role, const RawJson& save) {
  storage_.set(draft_key(role), encode_record(save));
}

bool Shelf::make_draft_a_copy(Role role) {
  const std::optional<RawJson> draft = read_record<RawJson>(storage_, draft_key(role));
  if (draft) {
    keep_copy(*draft);
    drop_draft(role);
  }
  return draft.has_value();
}

}  // namespace lw::sync
