#include "tests/shared/sync/audit.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "places/places.hpp"
#include "tests/shared/sync/garden.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/test_coast.hpp"
#include "tests/support/test_island.hpp"
#include "tests/support/test_wilds.hpp"

namespace lw::test {
namespace {

constexpr std::uint32_t usual_seeds = 300;
constexpr std::uint32_t seeds_for_each_place = 25;

std::uint32_t setting(const char* name, std::uint32_t otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : static_cast<std::uint32_t>(std::stoul(text));
}

std::optional<Action> offered_action(const Game& game, Role role, Random& random, int /*serial*/) {
  const std::optional<Offer> offer = random_offer(game, role, random);
  return offer ? std::optional(offer->action) : std::nullopt;
}

std::vector<std::string> faults_of_page(const Game& saved, const sync::Peer& peer) {
  if (!peer.checkpoint() || peer.mode() == sync::Peer::Mode::cut_off) {
    return {"never got back in."};
  }
  std::vector<std::string> faults;
  if (!peer.outbox().is_empty()) {
    faults.emplace_back("has unsaved actions.");
  }
  if (peer.resyncs() > 0) {
    faults.emplace_back("had to resync.");
  }
  const std::unique_ptr<Game> at_beat = saved.clone();
  at_beat->run_to(peer.checkpoint()->tick);
  if (at_beat->hash() != peer.checkpoint()->hash) {
    faults.emplace_back("has another world than the one that is saved.");
  }
  return faults;
}

std::string type_of(const Action& action) {
  const std::string& type = action.type();
  return type.starts_with(sync::withdrawn) ? type.substr(sync::withdrawn.size()) : type;
}

const Workload garden{create_garden, load_garden, garden_action, garden_deed};
const Workload village{[](std::uint32_t seed) { return lw::create_game("village", seed); },
                       load_game, offered_action, type_of};
const Workload seaside{seasoned_coast, lw::load_game, offered_action, type_of};
const Workload wreck{settled_island, lw::load_game, offered_action, type_of};
const Workload wander{well_stocked_wilds, lw::load_game, offered_action, type_of};

}  // namespace

const Workload& workload_for(std::uint32_t seed) {
  const std::uint32_t turn = seed % seeds_for_each_place;
  const std::array places{&village, &seaside, &wreck, &wander};
  return turn < places.size() ? *places.at(turn) : garden;
}

void try_seeds(const std::function<std::vector<std::string>(std::uint32_t seed)>& faults_of) {
  const std::uint32_t first = setting("FIRST_SEED", 1);
  for (std::uint32_t seed = first; seed < first + setting("SEEDS", usual_seeds); ++seed) {
    std::vector<std::string> faults;
    try {
      faults = faults_of(seed);
    } catch (const std::exception& error) {
      faults = {error.what()};
    }
    ASSERT_EQ(faults, std::vector<std::string>{})
        << "Seed " << seed << " fails. To run it alone, set FIRST_SEED=" << seed << " SEEDS=1.";
  }
}

void Audit::play(TestPage& page, Random& random) {
  if (!page.peer || !page.peer->has_world() || page.is_frozen || !page.is_visible() ||
      page.peer->ending()) {
    return;
  }
  sync::Peer& peer = *page.peer;
  const std::optional<Action> action =
      workload_.choose(peer.world(), peer.role(), random, actions_);
  if (action && !peer.act(*action)) {
    ++actions_;
    ++tallies_[{peer.role(), workload_.deed_of(*action)}].done;
  }
}

void Audit::listen(TestPage& page) {
  if (!page.peer) {
    return;
  }
  for (const sync::Letdown& letdown : page.peer->take_letdowns()) {
    if (!letdown.item) {
      ++losses_told_;
    } else if (told_.emplace(letdown.item->id.stream, letdown.item->id.n).second) {
      ++tallies_[{page.peer->role(), workload_.deed_of(letdown.item->action)}].told;
    }
  }
}

void Audit::note_warning(const TestPage& page) {
  if (page.peer && page.cannot_save()) {
    for (const sync::Item& item : page.peer->outbox().items_of(page.peer->life())) {
      ++tallies_[{page.peer->role(), workload_.deed_of(item.action)}].warned;
    }
  }
}

std::vector<std::string> Audit::faults(const Game& saved,
                                       const std::vector<TestPage*>& pages) const {
  std::vector<std::string> faults;
  if (losses_told_ > 0) {
    faults.emplace_back("Something that was called saved got lost.");
  }
  for (const auto& [deed, tally] : tallies_) {
    const int found = saved.base().times_done(deed.first, deed.second);
    if (found > tally.done - tally.told || found < tally.done - tally.told - tally.warned) {
      faults.push_back("The " + name_of(deed.first) + " did " + deed.second + " " +
                       std::to_string(tally.done) + " times, was told of " +
                       std::to_string(tally.told) + " refusals, and it is there " +
                       std::to_string(found) + " times.");
    }
  }
  for (const TestPage* page : pages) {
    for (const std::string& fault : faults_of_page(saved, *page->peer)) {
      faults.push_back("The " + name_of(page->peer->role()) + "'s page " + fault);
    }
  }
  return faults;
}

}  // namespace lw::test
