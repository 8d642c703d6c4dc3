#pragma once

#include "store/worker.hpp"
#include "store/world_log.hpp"
#include "sync/room.hpp"

namespace lw::relay {

/// A room's journal in the database. Its writes fail once the world has been replaced.
class StoredJournal final : public sync::Journal {
 public:
  StoredJournal(store::Worker& worker, store::WorldKey key, sync::Life life)
      : worker_(worker), key_(key), life_(life) {}

  void append(sync::Epoch epoch, const sync::Entry& entry, Done done) override;
  void keep(const sync::Snapshot& snapshot, Done done) override;
  void adopt(sync::Life life, const sync::Snapshot& snapshot, Done done) override;
  void fold(Tick tick, Done done) override;
  sync::Minute minute_now() const override { return store::minute_now(); }

  sync::Life life() const { return life_; }

 private:
  using Kind = store::Worker::Kind;

  void write(Kind kind, std::function<void(store::WorldLog&)> change, Done done);

  store::Worker& worker_;
  store::WorldKey key_;
  sync::Life life_;
};

}  // namespace lw::relay
