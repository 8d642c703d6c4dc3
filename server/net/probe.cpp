#include "net/probe.hpp"

#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <iterator>

namespace lw::net {

std::optional<std::string> fetch(const std::string& host, std::uint16_t port,
                                 const std::string& path) {
  constexpr std::chrono::seconds patience{4};
  constexpr std::string_view end_of_headers = "\r\n\r\n";
  boost::asio::ip::tcp::iostream server;
  server.expires_after(patience);
  server.connect(host, std::to_string(port));
  // In HTTP/1.0 the answer simply ends with the connection.
  server << "GET " << path << " HTTP/1.0" << end_of_headers << std::flush;
  const std::string answer(std::istreambuf_iterator<char>(server), {});
  const std::size_t headers = answer.find(end_of_headers);
  if (headers == std::string::npos) {
    return std::nullopt;
  }
  return answer.substr(headers + end_of_headers.size());
}

}  // namespace lw::net
