// Real Peers and the real Room under faults. One seed picks the place, the play and the faults.
#include <gtest/gtest.h>

#include "tests/shared/sync/audit.hpp"
#include "tests/support/relayed_page.hpp"

namespace lw::test {
namespace {

using namespace sync;

constexpr Millis step_ms = 100;
constexpr Millis stormy_ms = 120'000;
/// For dead sockets to time out and for the slowest retry.
constexpr Millis calming_ms = 30'000;
constexpr int steps_for_each_action = 10;

enum class Cast { both_act, one_is_alone, one_acts_and_one_watches };

/// One person's browser. The second tab is a duplicate of the first, and mostly closed.
struct Person {
  Person(TestRelay& relay, Role role)
      : tabs{RelayedPage(relay, device, role), RelayedPage(relay, device, role)} {}

  RelayedPage& front() { return tabs.at(front_index); }
  RelayedPage& back() { return tabs.at(1 - front_index); }

  TestDevice device;
  std::array<RelayedPage, 2> tabs;
  std::size_t front_index = 0;
};

class Storm {
 public:
  Storm(std::uint32_t seed, Cast cast)
      : cast_(cast),
        random_(Random::seeded(seed)),
        audit_(workload_for(seed)),
        relay_(workload_for(seed).create(seed), workload_for(seed).load) {}

  std::vector<std::string> faults() {
    for (Person* person : people()) {
      person->front().load_page();
    }
    const int steps_for_each_fault = random_.between(5, 60);
    while (now_ < stormy_ms) {
      play();
      if (random_.one_in(steps_for_each_fault)) {
        strike(*random_.pick(people()));
      }
      step();
    }
    calm_down();
    return verdict();
  }

 private:
  std::vector<Person*> people() {
    return cast_ == Cast::one_is_alone ? std::vector{&keeper_} : std::vector{&builder_, &keeper_};
  }

  void play() {
    for (Person* person : people()) {
      const bool acts = cast_ == Cast::both_act || person == &keeper_;
      if (acts && random_.one_in(steps_for_each_action)) {
        audit_.play(person->front(), random_);
      }
    }
  }

  void step() {
    now_ += step_ms;
    relay_.update(now_);
    for (Person* person : people()) {
      for (RelayedPage& tab : person->tabs) {
        tab.update(now_);
        audit_.listen(tab);
      }
    }
  }

  void strike(Person& person) {
    RelayedPage& page = person.front();
    TestDevice& device = person.device;
    const std::vector<std::function<void()>> faults{
        [&] { device.delay = random_.one_in(2) ? 0 : random_.between(0, 1'500); },
        [&] { device.is_online = !device.is_online; },
        [&] { page.cut_socket(now_); },
        [&] { page.kill_socket(); },
        [&] { page.is_frozen = !page.is_frozen; },
        [&] { page.show(!page.is_visible(), now_); },
        [&] { reload(page); },
        [&] { switch_tabs(person); },
        [&] { close(person.back()); },
        // What a device could not store goes with its page, and later actions may have built on it.
        [&] { device.storage.is_full = cast_ == Cast::both_act && random_.one_in(3); },
        [&] { relay_.is_disk_slow = random_.one_in(3); },
        [&] { relay_.is_disk_broken = random_.one_in(3); },
        [&] { relay_.crash(); },
        [&] { mend(person); },
        [&] { mend_server(); },
    };
    random_.pick(faults)();
  }

  void close(RelayedPage& page) {
    audit_.note_warning(page);
    page.close_page();
  }

  void reload(RelayedPage& page) {
    close(page);
    page.load_page();
  }

  void switch_tabs(Person& person) {
    person.front().show(false, now_);
    person.front().is_frozen = random_.one_in(2);
    person.front_index = 1 - person.front_index;
    look_at(person.front());
  }

  void look_at(RelayedPage& page) const {
    page.show(true, now_);
    if (!page.peer) {
      page.load_page();
    } else if (page.peer->ending()) {
      page.peer->resume();
    }
  }

  void mend(Person& person) {
    person.device.is_online = true;
    person.device.storage.is_full = false;
    person.device.delay = 0;
    look_at(person.front());
  }

  void mend_server() {
    relay_.is_disk_slow = false;
    relay_.is_disk_broken = false;
  }

  void calm_down() {
    mend_server();
    for (Person* person : people()) {
      close(person->back());
    }
    // Twice, because a displacement may be on its way the first time.
    for (int round = 0; round < 2; ++round) {
      for (Person* person : people()) {
        mend(*person);
      }
      for (const Millis end = now_ + calming_ms; now_ < end;) {
        step();
      }
    }
  }

  std::vector<std::string> verdict() {
    std::vector<TestPage*> pages;
    for (Person* person : people()) {
      pages.push_back(&person->front());
    }
    std::vector<std::string> faults = audit_.faults(*relay_.saved_game(), pages);
    faults.insert(faults.end(), relay_.complaints().begin(), relay_.complaints().end());
    if (cast_ != Cast::both_act && audit_.refusals() > 0) {
      faults.emplace_back("The only one who acted was refused.");
    }
    return faults;
  }

  Cast cast_;
  Random random_;
  Audit audit_;
  TestRelay relay_;
  Person builder_{relay_, Role::builder};
  Person keeper_{relay_, Role::keeper};
  Millis now_ = 0;
};

TEST(Faults, WhenBothActEachActionIsThereOnceOrWasToldOf) {
  try_seeds([](std::uint32_t seed) { return Storm(seed, Cast::both_act).faults(); });
}

TEST(Faults, APlayerWhoIsAloneIsNeverRefused) {
  try_seeds([](std::uint32_t seed) { return Storm(seed, Cast::one_is_alone).faults(); });
}

TEST(Faults, NorIsOneWhosePartnerOnlyWatches) {
  try_seeds(
      [](std::uint32_t seed) { return Storm(seed, Cast::one_acts_and_one_watches).faults(); });
}

}  // namespace
}  // namespace lw::test
