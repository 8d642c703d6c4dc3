#include "tests/support/test_page.hpp"

namespace lw::test {

using namespace sync;

void TestPage::load_page() {
  close_page();
  const int load = ++device_.page_loads;
  const PeerSetup setup{.world_id = test_world_id,
                        .device = name_of(role_),
                        .role = role_,
                        .stream = name_of(role_) + std::to_string(load),
                        .jitter_seed = static_cast<std::uint32_t>(load),
                        .visible = is_visible_,
                        .load = load_};
  storage_.emplace(device_.storage);
  peer.emplace(setup, make_socket(setup, *storage_), *storage_);
}

void TestPage::close_page() {
  peer.reset();
  is_frozen = false;
}

void TestPage::update(Millis now) {
  if (peer && !is_frozen) {
    storage_->retry();
    peer->update(now);
    deliver(now);
  }
}

void TestPage::show(bool visible, Millis now) {
  is_visible_ = visible;
  is_frozen = false;
  if (peer) {
    tell_visibility(now);
  }
}

}  // namespace lw::test
