// One connection for as long as it speaks HTTP.
#include "net/relay_link.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

namespace lw::net {
namespace {

namespace beast = boost::beast;
using beast::http::field;
using limits::Limit;
using WireResponse = beast::http::response<beast::http::string_body>;
using Parser = beast::http::request_parser<beast::http::string_body>;

constexpr std::chrono::seconds linger_time{2};

limits::Address address_of(const Socket& socket) {
  const asio::ip::address peer = socket.remote_endpoint().address();
  return peer.is_v6() ? peer.to_v6().to_bytes()
                      : make_address_v6(asio::ip::v4_mapped, peer.to_v4()).to_bytes();
}

/// Several lines of one header are one list.
std::string forwarded_for(const WireRequest& request) {
  std::string hops;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line) {
    hops.append(line->value()).append(",");
  }
  return hops;
}

/// A failed write or shutdown throws, which ends this connection and nothing else.
class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Socket socket, Services& services)
      : services_(services), socket_(std::move(socket)), deadline_(socket_.get_executor()) {}

  Task<void> serve(std::shared_ptr<HttpSession> /*keep_alive*/) {
    socket_.set_option(tcp::no_delay(true));
    peer_ = address_of(socket_);
    if (const std::optional<Limit> passed = take_places()) {
      co_await respond(http::error_response(*passed));
    } else {
      while (co_await serve_request()) {
        co_await wait_for_next_request();
      }
    }
    if (socket_.is_open()) {
      co_await linger();
    }
  }

 private:
  /// A proxy's connections are everybody's. They count for an address once they are WebSockets.
  std::optional<Limit> take_places() {
    if (!keep(services_.gate.take_place_on_server())) {
      return Limit::connections;
    }
    if (!is_proxy() && !keep(services_.gate.take_place_of(limits::visitor_at(peer_)))) {
      return Limit::connections_per_address;
    }
    return std::nullopt;
  }

  bool keep(limits::Gate::Place place) { return places_.emplace_back(std::move(place)) != nullptr; }
  bool is_proxy() const { return services_.proxies.has(peer_); }

  /// Says whether the connection goes on.
  Task<bool> serve_request() {
    Parser parser;
    const ErrorCode error = co_await read_request(parser);
    if (error) {
      if (std::optional<http::Response> complaint = complaint_about(error, parser.got_some())) {
        co_await respond(std::move(*complaint));
      }
      co_return false;
    }
    WireRequest request = parser.release();
    const limits::Visitor visitor =
        limits::visitor_at(services_.proxies.client_of(peer_, forwarded_for(request)));
    const std::optional<std::string> world = beast::websocket::is_upgrade(request)
                                                 ? http::Site::relayed_world(request.target())
                                                 : std::nullopt;
    http::Response response;
    if (!services_.gate.take(visitor, Limit::requests)) {
      response = http::error_response(Limit::requests);
    } else if (!world) {
      response = co_await ask_site(request, visitor);
    } else if (is_proxy() && !keep(services_.gate.take_place_of(visitor))) {
      response = http::error_response(Limit::connections_per_address);
    } else {
      start_relay_link(
          {std::move(socket_), std::move(request), visitor, *world, std::move(places_)}, services_);
      co_return false;
    }
    const bool keep_alive = request.keep_alive() && !world;
    co_await respond(std::move(response), keep_alive, request.method() == beast::http::verb::head);
    co_return keep_alive;
  }

  Task<void> wait_for_next_request() {
    if (buffer_.size() == 0) {
      stop_after(limits::idle_time, Socket::shutdown_both);
      co_await socket_.async_wait(Socket::wait_read, or_throw);
    }
  }

  Task<ErrorCode> read_request(Parser& parser) {
    parser.header_limit(limits::header_bytes);
    parser.body_limit(limits::body_bytes);
    stop_after(limits::header_time, Socket::shutdown_receive);
    const auto [header_error, header_size] =
        co_await beast::http::async_read_header(socket_, buffer_, parser, with_error);
    if (header_error || parser.is_done()) {
      co_return header_error;
    }
    if (beast::iequals(parser.get()[field::expect], "100-continue")) {
      http::Response go_on{.status = http::Status::go_on};
      co_await respond(std::move(go_on), true);
    }
    stop_after(limits::transfer_time, Socket::shutdown_receive);
    const auto [error, size] =
        co_await beast::http::async_read(socket_, buffer_, parser, with_error);
    co_return error;
  }

  /// What to tell a client whose request could not be read. Nothing if it has simply gone.
  std::optional<http::Response> complaint_about(ErrorCode error, bool has_begun) {
    using Fault = beast::http::error;
    const auto past = [this](Limit limit) {
      services_.gate.note_refusal(limit);
      return http::error_response(limit);
    };
    if (is_late_ && has_begun) {
      return past(Limit::request_time);
    }
    if (error == Fault::body_limit || error == Fault::header_limit) {
      return past(error == Fault::body_limit ? Limit::body_size : Limit::header_size);
    }
    const bool is_syntax = error.category() == make_error_code(Fault::bad_method).category();
    if (is_syntax && error != Fault::end_of_stream && error != Fault::partial_message) {
      return http::error_response(http::Refused(http::Status::bad_request, "bad_request",
                                                "This is not a valid HTTP request."));
    }
    return std::nullopt;
  }

  Task<http::Response> ask_site(WireRequest& wire, const limits::Visitor& visitor) {
    const http::Request request{.visitor = visitor,
                                .method = wire.method_string(),
                                .target = wire.target(),
                                .body = std::move(wire.body()),
                                .accept_encoding = wire[field::accept_encoding],
                                .if_none_match = wire[field::if_none_match]};
    // With no deadline to keep, the timer is something to wait on until the reply is in.
    deadline_.expires_at(Timer::time_point::max());
    std::optional<http::Response> response;
    services_.site.answer(request, [&](http::Response reply) {
      response = std::move(reply);
      deadline_.cancel();
    });
    if (!response) {
      co_await deadline_.async_wait(with_error);
    }
    co_return std::move(*response);
  }

  Task<void> respond(http::Response response, bool keep_alive = false, bool headers_only = false) {
    WireResponse wire;
    wire.result(static_cast<unsigned>(response.status));
    wire.set("X-Content-Type-Options", "nosniff");
    wire.set("Referrer-Policy", "no-referrer");
    for (const auto& [name, value] : response.headers) {
      wire.set(name, value);
    }
    wire.keep_alive(keep_alive);
    if (response.status != http::Status::not_modified && response.status != http::Status::go_on) {
      wire.content_length(response.body.size());
    }
    if (!headers_only) {
      wire.body() = std::move(response.body);
    }
    stop_after(limits::transfer_time, Socket::shutdown_both);
    co_await beast::http::async_write(socket_, wire, or_throw);
  }

  /// Closing with input unread would reset the connection, and the client would miss the answer.
  Task<void> linger() {
    socket_.shutdown(Socket::shutdown_send);
    stop_after(linger_time, Socket::shutdown_both);
    for (;;) {
      buffer_.clear();
      co_await socket_.async_read_some(buffer_.prepare(limits::header_bytes), or_throw);
    }
  }

  /// Shutting one direction down ends whatever waits on it, and leaves the other for an answer.
  void stop_after(std::chrono::seconds time, Socket::shutdown_type direction) {
    deadline_.expires_after(time);
    deadline_.async_wait([session = weak_from_this(), direction](ErrorCode error) {
      const std::shared_ptr<HttpSession> self = session.lock();
      if (!error && self && self->deadline_.expiry() <= Timer::clock_type::now()) {
        self->is_late_ = true;
        self->socket_.shutdown(direction, error);
      }
    });
  }

  Services& services_;
  Socket socket_;
  Timer deadline_;
  bool is_late_ = false;
  beast::flat_buffer buffer_;
  limits::Address peer_{};
  std::vector<limits::Gate::Place> places_;
};

}  // namespace

void start_http_session(Socket socket, Services& services) {
  const Executor executor = socket.get_executor();
  const auto session = std::make_shared<HttpSession>(std::move(socket), services);
  asio::co_spawn(executor, session->serve(session), asio::detached);
}

}  // namespace lw::net
