#pragma once

#include <functional>
#include <vector>

#include "sync/local/tabs.hpp"
#include "sync/replica.hpp"
#include "sync/shelf.hpp"

namespace lw::sync {

/// The record in the tabs' store. It is always a whole snapshot, so no log waits there for other
/// rules to replay it.
struct LocalWorld {
  KeptWorld kept;
  Minute played = 0;
};
BOOST_DESCRIBE_STRUCT(LocalWorld, (), (kept, played))

/// A Room in a tab, under one claim.
///
/// A write that the store fails still counts as saved, because each peer puts the world on its
/// shelf before it empties its outbox. If that fails too, the page says so.
class LocalRoom final : private Outlet, private Journal {
 public:
  /// It must not come back into the room before it returns.
  using Reply = std::function<void(const FromRoom&)>;

  /// Without a claim nothing is written. Throws BadInput if the world does not load.
  LocalRoom(const LocalWorld& world, std::optional<Claim> claim, LoadGame load, Tabs& tabs,
            Reply reply);

  void receive(const ToRoom& message, Millis now);
  void update(Millis now);
  /// The store has answered this room's write, and the claim still stands.
  void write_ended();

 private:
  void send(ConnectionId connection, const std::string& frame) override;
  void close(ConnectionId connection) override { reply_({connection}); }

  void append(Epoch epoch, const Entry& entry, Done done) override;
  void keep(const Snapshot& snapshot, Done done) override;
  void adopt(Life life, const Snapshot& snapshot, Done done) override;
  void fold(Tick tick, Done done) override;
  Minute minute_now() const override { return tabs_.minute_now(); }

  void write_what_waits();

  std::optional<Claim> claim_;
  LoadGame load_;
  Tabs& tabs_;
  Reply reply_;
  Life life_;
  Minute played_;
  Replica world_;
  /// Changes that arrive during a write share the next one.
  std::vector<Done> waiting_;
  std::vector<Done> being_written_;
  Room room_;
};

}  // namespace lw::sync
