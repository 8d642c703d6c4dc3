#include "tests/support/local_page.hpp"

#include "sync/records.hpp"

namespace lw::test {

using namespace sync;

TestTabs::TestTabs(TestDevice& device, const Game& game, LoadGame load)
    : device(device), load(load) {
  Shelf(device.storage, test_world_id).keep_latest({.snapshot = Replica(game.clone()).snapshot()});
}

void TestTabs::update(Millis time) {
  now = time;
  while (!transactions.empty() && transactions.front().first <= now) {
    transactions.front().second();
    transactions.pop_front();
  }
}

std::unique_ptr<Game> TestTabs::saved_game() const {
  return load(decode_record<LocalWorld>("local", record).value().kept.snapshot.save.text);
}

LocalPage::LocalPage(TestTabs& tabs, Role role)
    : TestPage(tabs.device, role, tabs.load), tabs_(tabs) {
  tabs.pages.push_back(this);
}

LocalPage::~LocalPage() {
  close_page();
  std::erase(tabs_.pages, this);
}

Socket& LocalPage::make_socket(const PeerSetup& setup, Storage& storage) {
  inbox_ = std::make_shared<Inbox>();
  Tabs& tabs = *this;
  return link_.emplace(setup, tabs, storage);
}

void LocalPage::deliver(Millis now) {
  link_->deliver(*peer, now);
  while (!inbox_->empty() && inbox_->front().first <= now) {
    inbox_->front().second(*link_);
    inbox_->pop_front();
    peer->update(now);
    link_->deliver(*peer, now);
  }
}

void LocalPage::tell_visibility(Millis now) {
  link_->set_visible(*peer, is_visible(), now);
  peer->probe(now);
}

void LocalPage::claim() {
  tabs_.transactions.emplace_back(tabs_.now + device().delay, [&tabs = tabs_, inbox = inbox_] {
    if (tabs.is_store_broken) {
      inbox->emplace_back(0,
                          [](LocalLink& link) { link.claim_ended(StoreOutcome::failed, 0, ""); });
      return;
    }
    inbox->emplace_back(0, [claim = ++tabs.claim, record = tabs.record](LocalLink& link) {
      link.claim_ended(StoreOutcome::done, claim, record);
    });
  });
}

void LocalPage::write(Claim claim, const std::string& record) {
  const auto transaction = [&tabs = tabs_, inbox = inbox_, claim, record] {
    StoreOutcome outcome = claim == tabs.claim ? StoreOutcome::done : StoreOutcome::overtaken;
    if (tabs.is_store_broken) {
      outcome = StoreOutcome::failed;
    }
    if (outcome == StoreOutcome::done) {
      tabs.record = record;
    }
    inbox->emplace_back(0, [outcome, claim](LocalLink& link) { link.write_ended(outcome, claim); });
  };
  tabs_.transactions.emplace_back(tabs_.now + device().delay, transaction);
}

void LocalPage::announce(const std::string& message) {
  for (LocalPage* page : tabs_.pages) {
    if (page != this) {
      page->inbox_->emplace_back(tabs_.now + device().delay,
                                 [message](LocalLink& link) { link.hear(message); });
    }
  }
}

}  // namespace lw::test
