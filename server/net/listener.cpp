#include "net/sockets.hpp"

#include <boost/asio/signal_set.hpp>
#include <thread>

namespace lw::net {
namespace {

using Acceptor = tcp::acceptor::rebind_executor<Executor>::other;

constexpr std::chrono::milliseconds update_interval{200};

/// Waking up costs more than forwarding a frame, so a busy server naps and lets a few frames
/// gather.
constexpr std::chrono::milliseconds nap{10};
constexpr std::int64_t crowd_of_worlds = 100;

Task<void> pause_for(std::chrono::milliseconds duration) {
  Timer timer(co_await asio::this_coro::executor, duration);
  co_await timer.async_wait(or_throw);
}

}  // namespace

struct Listener::Sockets {
  /// Other threads only post, so the sockets need no locks.
  asio::io_context io{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  Acceptor acceptor{io};
  asio::signal_set signals{io, SIGINT, SIGTERM};

  Task<void> accept_connections(Services& services) {
    while (acceptor.is_open()) {
      auto [error, socket] = co_await acceptor.async_accept(with_error);
      if (error) {
        // Most likely out of file descriptors, which takes a moment to get better.
        co_await pause_for(update_interval);
      } else {
        start_http_session(std::move(socket), services);
      }
    }
  }

  Task<void> keep_time(relay::Housekeeping& housekeeping) {
    for (housekeeping.update(); !housekeeping.is_finished(); housekeeping.update()) {
      co_await pause_for(update_interval);
    }
    io.stop();
  }
};

Listener::Listener(const std::string& host, std::uint16_t port)
    : sockets_(std::make_unique<Sockets>()) {
  try {
    tcp::resolver resolver(sockets_->io);
    const tcp::endpoint address =
        *resolver.resolve(host, std::to_string(port), tcp::resolver::passive).begin();
    sockets_->acceptor = Acceptor(sockets_->io, address);
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("Cannot listen on " + host + " port " + std::to_string(port) + ": " +
                             error.code().message() + ".");
  }
}

Listener::~Listener() = default;

std::uint16_t Listener::port() const {
  return sockets_->acceptor.local_endpoint().port();
}

void Listener::post(std::function<void()> function) {
  asio::post(sockets_->io, std::move(function));
}

void Listener::run(Services& services, relay::Housekeeping& housekeeping) {
  sockets_->signals.async_wait([&](ErrorCode /*error*/, int /*signal*/) {
    sockets_->acceptor.close();
    housekeeping.shut_down();
  });
  const auto rethrow = [](const std::exception_ptr& failure) {
    if (failure) {
      std::rethrow_exception(failure);
    }
  };
  const Executor executor = sockets_->io.get_executor();
  asio::co_spawn(executor, sockets_->keep_time(housekeeping), rethrow);
  asio::co_spawn(executor, sockets_->accept_connections(services), rethrow);
  while (sockets_->io.run_one() > 0) {
    sockets_->io.poll();
    if (services.hub.open_worlds() >= crowd_of_worlds) {
      std::this_thread::sleep_for(nap);
    }
  }
}

}  // namespace lw::net
