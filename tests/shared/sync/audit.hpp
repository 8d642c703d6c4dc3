#pragma once

#include <functional>
#include <set>

#include "tests/support/test_page.hpp"

namespace lw::test {

/// A place to play under faults, and how to find an action again in its world.
struct Workload {
  std::unique_ptr<Game> (*create)(std::uint32_t seed);
  LoadGame load;
  std::optional<Action> (*choose)(const Game& game, Role role, Random& random, int serial);
  std::string (*deed_of)(const Action& action);
};

/// Mostly the garden, and now and then one of the four places.
const Workload& workload_for(std::uint32_t seed);

/// Runs seeds until one has faults, and fails the test with that seed. The environment's FIRST_SEED
/// and SEEDS say which.
void try_seeds(const std::function<std::vector<std::string>(std::uint32_t seed)>& faults_of);

/// Plays on pages, and writes down what their players did and were told.
class Audit {
 public:
  explicit Audit(const Workload& workload) : workload_(workload) {}

  void play(TestPage& page, Random& random);
  /// To be called after everything that happens to a page.
  void listen(TestPage& page);
  /// To be called before a page is closed. If it has said that it cannot save, what is in its
  /// outbox may get lost.
  void note_warning(const TestPage& page);

  int actions() const { return actions_; }
  int refusals() const { return static_cast<int>(told_.size()); }

  /// Every action must be in the saved world once, or its player must have been told. Every page
  /// must have that world, and nothing left to send.
  std::vector<std::string> faults(const Game& saved, const std::vector<TestPage*>& pages) const;

 private:
  struct Tally {
    int done = 0;
    int told = 0;
    int warned = 0;
  };
  using Deed = std::pair<Role, std::string>;

  const Workload& workload_;
  std::map<Deed, Tally> tallies_;
  /// Two tabs may tell of the same action.
  std::set<std::pair<std::string, std::int64_t>> told_;
  int actions_ = 0;
  int losses_told_ = 0;
};

}  // namespace lw::test
