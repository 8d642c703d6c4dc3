#include "relay/stored_journal.hpp"

namespace lw::relay {

void StoredJournal::append(sync::Epoch epoch, const sync::Entry& entry, Done done) {
  write(
      Kind::record,
      [life = life_, epoch, entry](store::WorldLog& log) { log.append(life, epoch, entry); },
      std::move(done));
}

void StoredJournal::keep(const sync::Snapshot& snapshot, Done done) {
  write(
      Kind::record, [life = life_, snapshot](store::WorldLog& log) { log.keep(life, snapshot); },
      std::move(done));
}

void StoredJournal::adopt(sync::Life life, const sync::Snapshot& snapshot, Done done) {
  write(
      Kind::errand,
      [before = life_, life, snapshot](store::WorldLog& log) { log.adopt(before, life, snapshot); },
      [this, life, done = std::move(done)](bool is_on_disk) {
        life_ = is_on_disk ? life : life_;
        done(is_on_disk);
      });
}

void StoredJournal::fold(Tick tick, Done done) {
  write(
      Kind::errand, [life = life_, tick](store::WorldLog& log) { log.fold(life, tick); },
      std::move(done));
}

void StoredJournal::write(Kind kind, std::function<void(store::WorldLog&)> change, Done done) {
  worker_.run(
      [key = key_, change = std::move(change)](store::Database& database) {
        store::WorldLog log(database, key);
        change(log);
      },
      [done = std::move(done)](const std::exception_ptr& failure) { done(!failure); }, kind);
}

}  // namespace lw::relay
