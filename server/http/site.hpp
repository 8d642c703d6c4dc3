#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "http/assets.hpp"
#include "http/invite.hpp"
#include "http/message.hpp"
#include "http/status_routes.hpp"
#include "http/world_routes.hpp"
#include "relay/hub.hpp"
#include "store/worker.hpp"

namespace lw::http {

/// Answers every HTTP request: the client's files, the directory and the status routes.
class Site {
 public:
  struct Options {
    Addresses addresses;
    bool has_metrics = false;
  };

  Site(store::Worker& worker, relay::Hub& hub, limits::Gate& gate, std::span<const Asset> assets,
       Options options);

  /// Calls `reply` exactly once, now or later, on the I/O thread.
  void answer(const Request& request, const Reply& reply);

  /// The world whose relay a target names, if it names one.
  static std::optional<std::string> relayed_world(const std::string& target);

 private:
  struct Exchange {
    const Request& request;
    Target target;
    const Reply& reply;
  };
  using Handler = std::function<void(const Exchange&)>;

  void add_directory_routes();
  void add_status_routes(bool has_metrics);
  void add_asset_routes(std::span<const Asset> assets);

  Handler on_store(Answer (*route)(Call&));
  /// Takes from the visitor's allowance, and gives it back unless the answer has that status.
  Handler limited(limits::Limit limit, Status costly, Handler handler);

  store::Worker& worker_;
  relay::Hub& hub_;
  limits::Gate& gate_;
  Addresses addresses_;
  /// By path, then by method.
  std::map<std::string, std::map<std::string, Handler>> routes_;
  SharedAnswer health_;
  SharedAnswer stats_;
};

}  // namespace lw::http
