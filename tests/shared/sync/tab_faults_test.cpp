// A world without a server, in three tabs that are hidden, frozen, reloaded and closed at random.
#include <gtest/gtest.h>

#include "tests/shared/sync/audit.hpp"
#include "tests/support/local_page.hpp"

namespace lw::test {
namespace {

using namespace sync;

constexpr Millis tab_step_ms = 100;
constexpr Millis tab_storm_ms = 90'000;
constexpr Millis tab_calming_ms = 20'000;
constexpr int tab_steps_for_each_action = 8;

class TabStorm {
 public:
  explicit TabStorm(std::uint32_t seed)
      : random_(Random::seeded(seed)),
        audit_(workload_for(seed)),
        tabs_(device_, *workload_for(seed).create(seed), workload_for(seed).load) {}

  std::vector<std::string> faults() {
    look_only_at(builder_);
    const int steps_for_each_fault = random_.between(5, 60);
    while (tabs_.now < tab_storm_ms) {
      for (LocalPage* page : tabs_.pages) {
        if (random_.one_in(tab_steps_for_each_action)) {
          audit_.play(*page, random_);
        }
      }
      if (random_.one_in(steps_for_each_fault)) {
        strike(*random_.pick(tabs_.pages));
      }
      pass(tab_step_ms);
    }
    calm_down();
    return audit_.faults(*tabs_.saved_game(), {&builder_, &keeper_});
  }

 private:
  void pass(Millis duration) {
    for (const Millis end = tabs_.now + duration; tabs_.now < end;) {
      tabs_.update(tabs_.now + tab_step_ms);
      for (LocalPage* page : tabs_.pages) {
        page->update(tabs_.now);
        audit_.listen(*page);
      }
    }
  }

  void strike(LocalPage& page) {
    const std::vector<std::function<void()>> faults{
        [&] { look_only_at(page); },
        [&] { look_only_at(page); },
        // Two windows side by side.
        [&] { look_at(page); },
        [&] { page.show(false, tabs_.now); },
        [&] { page.is_frozen = !page.is_frozen; },
        [&] { page.load_page(); },
        [&] { page.close_page(); },
        [&] { device_.delay = random_.one_in(2) ? 0 : random_.between(0, 500); },
    };
    random_.pick(faults)();
  }

  void look_only_at(LocalPage& page) {
    for (LocalPage* other : tabs_.pages) {
      if (other != &page && other->is_visible()) {
        other->show(false, tabs_.now);
        other->is_frozen = random_.one_in(2);
      }
    }
    look_at(page);
  }

  void look_at(LocalPage& page) const {
    page.show(true, tabs_.now);
    if (!page.peer) {
      page.load_page();
    } else if (page.peer->ending()) {
      page.peer->resume();
    }
  }

  void calm_down() {
    device_.delay = 0;
    duplicate_.close_page();
    for (LocalPage* page : {&builder_, &keeper_, &builder_, &keeper_}) {
      look_at(*page);
      pass(tab_calming_ms);
    }
  }

  Random random_;
  Audit audit_;
  TestDevice device_;
  TestTabs tabs_;
  LocalPage builder_{tabs_, Role::builder};
  LocalPage keeper_{tabs_, Role::keeper};
  LocalPage duplicate_{tabs_, Role::keeper};
};

TEST(Faults, WithoutAServerEachActionIsThereOnceOrWasToldOf) {
  try_seeds([](std::uint32_t seed) { return TabStorm(seed).faults(); });
}

}  // namespace
}  // namespace lw::test
