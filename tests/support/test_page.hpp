#pragma once

#include "sync/holding_storage.hpp"
#include "sync/peer.hpp"
#include "tests/support/memory_storage.hpp"

namespace lw::test {

inline const std::string test_world_id = "test-world";

/// What the pages of one browser share.
struct TestDevice {
  MemoryStorage storage;
  /// Offline, a socket swallows frames and still looks open.
  bool is_online = true;
  sync::Millis delay = 0;
  int page_loads = 0;
};

/// A browser's tab with a real Peer in it. What lies behind its socket is for a subclass to say.
class TestPage {
 public:
  TestPage(TestDevice& device, Role role, LoadGame load)
      : device_(device), role_(role), load_(load) {}
  virtual ~TestPage() = default;

  void load_page();
  /// As if the browser had been killed: the peer gets no last word.
  void close_page();
  void update(sync::Millis now);
  void show(bool visible, sync::Millis now);

  TestDevice& device() const { return device_; }
  bool is_visible() const { return is_visible_; }
  /// Whether the screen would say so.
  bool cannot_save() const { return storage_ && storage_->is_holding(); }

  std::optional<sync::Peer> peer;
  /// Nothing runs, and what arrives piles up.
  bool is_frozen = false;

 protected:
  virtual sync::Socket& make_socket(const sync::PeerSetup& setup, sync::Storage& storage) = 0;
  virtual void deliver(sync::Millis now) = 0;
  virtual void tell_visibility(sync::Millis now) { peer->set_visible(is_visible_, now); }

 private:
  TestDevice& device_;
  Role role_;
  LoadGame load_;
  bool is_visible_ = true;
  std::optional<sync::HoldingStorage> storage_;
};

}  // namespace lw::test
