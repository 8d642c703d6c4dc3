#pragma once

// Boost 1.81's coroutine header uses std::exchange without including it.
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "net/listener.hpp"

// Asio's types, for the sources in this folder alone. They name their executor, because Asio's
// default one is type-erased, which every message pays for.
namespace lw::net {

namespace asio = boost::asio;
using asio::ip::tcp;

using Executor = asio::io_context::executor_type;
using Socket = tcp::socket::rebind_executor<Executor>::other;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;
using ErrorCode = boost::system::error_code;

template <class Result>
using Task = asio::awaitable<Result, Executor>;

inline constexpr asio::use_awaitable_t<Executor> or_throw;
/// Errors come back as values: a peer that goes away is no exception.
inline constexpr auto with_error = asio::as_tuple(or_throw);

/// Answers the connection's requests until it ends or becomes a WebSocket.
void start_http_session(Socket socket, Services& services);

}  // namespace lw::net
