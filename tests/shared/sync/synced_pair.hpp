// Two real Peers and the real Room, joined by a network that a test can cut.
#pragma once

#include "core/action_table.hpp"
#include "places/places.hpp"
#include "sync/peer.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/relayed_page.hpp"

namespace lw::test {

inline constexpr sync::Millis fine_step_ms = 50;
inline constexpr sync::Millis second = 1000;
/// Long enough for the slowest retry and for the outbox to be saved.
inline constexpr sync::Millis reconnect_ms =
    sync::Line::open_within_ms + sync::Line::slowest_retry_ms + 2 * second;

/// A device with one tab.
struct PairDevice : TestDevice {
  PairDevice(TestRelay& relay, Role role) : page(relay, *this, role) {}

  template <class Arguments>
  std::string act(const Arguments& arguments) {
    return outcome(peer->act(make_action(arguments)));
  }

  RelayedPage page;
  std::optional<sync::Peer>& peer = page.peer;
};

/// The builder arrives first, and so hosts.
template <class Device>
class SyncedPair : public testing::Test {
 protected:
  explicit SyncedPair(std::unique_ptr<Game> game, LoadGame load = load_game)
      : relay(std::move(game), load) {
    builder.page.load_page();
    pass(second);
    keeper.page.load_page();
    pass(second);
  }

  void pass(sync::Millis duration) {
    for (const sync::Millis end = now + duration; now < end;) {
      now += fine_step_ms;
      relay.update(now);
      builder.page.update(now);
      keeper.page.update(now);
    }
  }

  void expect_agreement() {
    pass(reconnect_ms);
    for (const Device* device : {&builder, &keeper}) {
      EXPECT_TRUE(device->peer->outbox().is_empty());
      EXPECT_EQ(device->peer->resyncs(), 0);
      const sync::Checkpoint& beat = device->peer->checkpoint().value();
      const std::unique_ptr<Game> from_disk = relay.saved_game();
      from_disk->run_to(beat.tick);
      EXPECT_EQ(beat.hash, from_disk->hash());
    }
  }

  TestRelay relay;
  Device builder{relay, Role::builder};
  Device keeper{relay, Role::keeper};
  sync::Millis now = 0;
};

}  // namespace lw::test
