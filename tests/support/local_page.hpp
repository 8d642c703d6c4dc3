#pragma once

#include <deque>
#include <functional>

#include "sync/local/local_link.hpp"
#include "tests/support/test_page.hpp"

namespace lw::test {

class LocalPage;

/// One browser's IndexedDB and BroadcastChannel, for one world. Both take the device's delay.
struct TestTabs {
  TestTabs(TestDevice& device, const Game& game, LoadGame load);

  /// Runs the transactions that are due, in order.
  void update(sync::Millis time);
  /// What a tab would find after every other one has been killed.
  std::unique_ptr<Game> saved_game() const;

  TestDevice& device;
  LoadGame load;
  sync::Millis now = 0;
  std::vector<LocalPage*> pages;

  sync::Claim claim = 0;
  std::string record;
  std::deque<std::pair<sync::Millis, std::function<void()>>> transactions;
  bool is_store_broken = false;
};

/// A page whose world lives in its browser.
class LocalPage final : public TestPage, private sync::Tabs {
 public:
  LocalPage(TestTabs& tabs, Role role);
  ~LocalPage() override;

  bool is_shared() const { return link_->is_shared(); }

 private:
  /// Of one page load. What is sent to an earlier one is lost.
  using Inbox = std::deque<std::pair<sync::Millis, std::function<void(sync::LocalLink&)>>>;

  sync::Socket& make_socket(const sync::PeerSetup& setup, sync::Storage& storage) override;
  void deliver(sync::Millis now) override;
  void tell_visibility(sync::Millis now) override;

  void claim() override;
  void write(sync::Claim claim, const std::string& record) override;
  void announce(const std::string& message) override;
  sync::Minute minute_now() const override { return tabs_.now / 60'000; }

  TestTabs& tabs_;
  std::optional<sync::LocalLink> link_;
  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
};

}  // namespace lw::test
