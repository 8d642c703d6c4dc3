#include "net/relay_link.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>
#include <list>
#include <utility>

namespace lw::net {
namespace {

namespace websocket = boost::beast::websocket;

/// Nearly every frame fits, and each idle socket holds this much.
constexpr std::size_t small_read_bytes = 512;
constexpr std::size_t large_read_bytes = 64 * limits::kilobyte;

/// One WebSocket with one bounded queue, because Beast allows a single write at a time.
class RelayLink final : public relay::Link, public std::enable_shared_from_this<RelayLink> {
 public:
  RelayLink(Upgrade& upgrade, Services& services)
      : services_(services),
        places_(std::move(upgrade.places)),
        stream_(std::move(upgrade.socket)),
        watch_(stream_.get_executor()) {
    // Beast's own limit closes with input unread, so that the sender may never hear why.
    stream_.read_message_max(0);
    stream_.auto_fragment(false);
    stream_.control_callback(
        [this](websocket::frame_type /*type*/, auto /*payload*/) { is_heard_ = true; });
  }

  Task<void> serve(std::shared_ptr<RelayLink> /*keep_alive*/, Upgrade upgrade) {
    watch();
    if (const auto [error] = co_await stream_.async_accept(upgrade.request, with_error); !error) {
      upgrade.request = {};
      const sync::ConnectionId id =
          services_.hub.connect(*this, std::move(upgrade.visitor), std::move(upgrade.world_name));
      co_await read_frames(id);
      services_.hub.disconnect(id);
    }
    drop();
  }

  void send(const std::string& frame) override {
    if (is_dropped()) {
      return;
    }
    queued_bytes_ += frame.size();
    if (queued_bytes_ > limits::queued_bytes) {
      // A reader this far behind catches up faster by reconnecting.
      services_.gate.note_refusal(limits::Limit::queue);
      drop();
      return;
    }
    queue_.push_back(frame);
    if (queue_.size() == 1) {
      write_next();
    }
  }

  void close() override {
    is_closing_ = true;
    if (queue_.empty()) {
      write_next();
    }
  }

 private:
  Task<void> read_frames(sync::ConnectionId id) {
    for (boost::beast::flat_buffer frame;;) {
      const std::size_t most = frame.size() == 0 ? small_read_bytes : large_read_bytes;
      const auto [error, size] = co_await stream_.async_read_some(frame, most, with_error);
      if (error) {
        co_return;
      }
      is_heard_ = true;
      if (frame.size() > limits::frame_bytes) {
        services_.gate.note_refusal(limits::Limit::frame_size);
        services_.hub.turn_away(id, {sync::Ending::bad_frame, "The frame is larger than 1 MB."});
      } else if (stream_.is_message_done()) {
        services_.hub.receive(id, {static_cast<const char*>(frame.data().data()), frame.size()});
      } else {
        continue;
      }
      frame.clear();
      if (frame.capacity() > small_read_bytes) {
        frame.shrink_to_fit();
      }
    }
  }

  void write_next() {
    const std::shared_ptr<RelayLink> self = shared_from_this();
    if (!queue_.empty()) {
      stream_.async_write(asio::buffer(queue_.front()), [self](ErrorCode error, std::size_t size) {
        self->queued_bytes_ -= size;
        self->queue_.pop_front();
        error ? self->drop() : self->write_next();
      });
    } else if (is_closing_ && !is_dropped()) {
      stream_.async_close(websocket::close_code::normal, [self](ErrorCode /*error*/) {});
    }
  }

  /// In place of Beast's idle time-out, which sets a timer for every frame.
  void watch() {
    watch_.expires_after(limits::ping_time);
    watch_.async_wait([self = shared_from_this()](ErrorCode error) {
      if (!error && !self->is_dropped()) {
        self->check_pulse();
      }
    });
  }

  void check_pulse() {
    const bool is_alive = std::exchange(is_heard_, false) && !is_closing_;
    if (!is_alive && is_suspect_) {
      drop();
      return;
    }
    is_suspect_ = !is_alive;
    if (is_suspect_ && stream_.is_open() && !is_pinging_) {
      is_pinging_ = true;
      stream_.async_ping(
          {}, [self = shared_from_this()](ErrorCode /*error*/) { self->is_pinging_ = false; });
    }
    watch();
  }

  bool is_dropped() const { return !stream_.next_layer().is_open(); }

  void drop() {
    ErrorCode ignored;
    stream_.next_layer().close(ignored);
    watch_.cancel();
  }

  Services& services_;
  std::vector<limits::Gate::Place> places_;
  /// Without permessage-deflate, which breaks Safari.
  websocket::stream<Socket, false> stream_;
  Timer watch_;

  /// Its first frame is being written.
  std::list<std::string> queue_;
  std::size_t queued_bytes_ = 0;
  bool is_closing_ = false;
  bool is_heard_ = false;
  bool is_suspect_ = false;
  bool is_pinging_ = false;
};

}  // namespace

void start_relay_link(Upgrade upgrade, Services& services) {
  const Executor executor = upgrade.socket.get_executor();
  const auto link = std::make_shared<RelayLink>(upgrade, services);
  asio::co_spawn(executor, link->serve(link, std::move(upgrade)), asio::detached);
}

}  // namespace lw::net
