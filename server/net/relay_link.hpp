#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/sockets.hpp"

namespace lw::net {

using WireRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// A connection that has asked for a world's relay.
struct Upgrade {
  Socket socket;
  WireRequest request;
  limits::Visitor visitor;
  std::string world_name;
  std::vector<limits::Gate::Place> places;
};

/// Accepts the WebSocket, and passes its frames to and from the hub until it closes.
void start_relay_link(Upgrade upgrade, Services& services);

}  // namespace lw::net
