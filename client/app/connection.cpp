#include "client/app/connection.hpp"

#include "places/places.hpp"

namespace lw::app {
namespace {

sync::PeerSetup setup_for(Browser& browser, const Seat& seat, bool visible) {
  // Streams are in every snapshot for good, and half an id is still unique among one world's.
  constexpr std::size_t stream_digits = 16;
  return {.world_id = seat.world_id,
          .device = seat.device,
          .role = seat.role,
          .stream = browser.random_id().substr(0, stream_digits),
          .jitter_seed = random_seed(browser),
          .visible = visible,
          .load = load_game};
}

}  // namespace

Connection::Connection(Browser& browser, const Seat& seat, bool visible)
    : browser_(browser),
      seat_(seat),
      setup_(setup_for(browser, seat, visible)),
      local_(seat.is_local ? std::make_unique<sync::LocalLink>(setup_, static_cast<Tabs&>(*this),
                                                               browser.device_storage())
                           : nullptr),
      peer_(setup_, local_ ? *local_ : static_cast<Socket&>(*this), browser.device_storage()) {}

void Connection::update(sync::Millis now) {
  peer_.update(now);
  if (local_) {
    local_->deliver(peer_, now);
  }
}

void Connection::set_visible(bool visible, sync::Millis now) {
  local_ ? local_->set_visible(peer_, visible, now) : peer_.set_visible(visible, now);
  peer_.probe(now);
}

void Connection::receive(const FromSocket& news, sync::Millis now) {
  switch (news.news) {
    case SocketNews::opened:
      peer_.socket_opened(now);
      break;
    case SocketNews::frame:
      peer_.receive(news.frame, now);
      break;
    case SocketNews::closed:
      peer_.socket_closed(now);
      break;
  }
}

void Connection::receive(const FromStore& news, sync::Millis now) {
  if (local_ && news.world == seat_.world_id) {
    news.record ? local_->claim_ended(news.outcome, news.claim, *news.record)
                : local_->write_ended(news.outcome, news.claim);
    update(now);
  }
}

void Connection::receive(const FromTab& news, sync::Millis now) {
  if (local_ && news.world == seat_.world_id) {
    local_->hear(news.message);
    update(now);
  }
}

void Connection::open() {
  browser_.open_socket("relay/" + url_encode(seat_.world.name));
}

void Connection::write(sync::Claim claim, const std::string& record) {
  browser_.write_world(seat_.world_id, claim, record);
}

void Connection::announce(const std::string& message) {
  browser_.tell_other_tabs(seat_.world_id, message);
}

}  // namespace lw::app
