#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "http/site.hpp"
#include "limits/addresses.hpp"
#include "relay/housekeeping.hpp"

namespace lw::net {

/// What connections are handed to.
struct Services {
  http::Site& site;
  relay::Hub& hub;
  limits::Gate& gate;
  limits::TrustedProxies proxies;
};

/// The sockets and the I/O thread. Beast and Asio are compiled in this folder and nowhere else.
class Listener {
 public:
  /// Throws std::runtime_error with a sentence if the address cannot be had. Port 0 takes any.
  Listener(const std::string& host, std::uint16_t port);
  ~Listener();

  std::uint16_t port() const;

  /// Runs a function on the I/O thread. Any thread may call this.
  void post(std::function<void()> function);

  /// Serves until SIGINT or SIGTERM, and returns once every open world is on disk.
  void run(Services& services, relay::Housekeeping& housekeeping);

 private:
  struct Sockets;
  std::unique_ptr<Sockets> sockets_;
};

}  // namespace lw::net
