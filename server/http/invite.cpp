#include "http/invite.hpp"

#include <array>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>
#include <qrcodegen/qrcodegen.hpp>

#include "core/json.hpp"

namespace lw::http {
namespace {

using boost::urls::host_type;

constexpr std::size_t max_address_length = 500;

struct Network {
  std::uint32_t address;
  std::uint32_t mask;

  bool holds(const boost::urls::url& url) const {
    return url.host_type() == host_type::ipv4 &&
           (url.host_ipv4_address().to_uint() & mask) == address;
  }
};

constexpr Network loopback{0x7f000000, 0xff000000};
/// 10/8, 172.16/12, 192.168/16 and 169.254/16.
constexpr std::array<Network, 4> private_networks{{{0x0a000000, 0xff000000},
                                                   {0xac100000, 0xfff00000},
                                                   {0xc0a80000, 0xffff0000},
                                                   {0xa9fe0000, 0xffff0000}}};
constexpr std::array<std::string_view, 6> local_suffixes{".local",    ".lan",       ".home",
                                                         ".internal", ".home.arpa", ".fritz.box"};
constexpr std::array<std::string_view, 3> local_ipv6_prefixes{"[fc", "[fd", "[fe80"};

bool is_this_device(const boost::urls::url& url) {
  const std::string host = url.host();
  return host == "localhost" || host.ends_with(".localhost") || host == "[::1]" ||
         host == "0.0.0.0" || loopback.holds(url);
}

bool is_local_network(const boost::urls::url& url) {
  const std::string host = url.host();
  const auto any = [](const auto& list, const auto& test) {
    return std::any_of(list.begin(), list.end(), test);
  };
  const bool is_bare_name =
      url.host_type() == host_type::name && host.find('.') == std::string::npos;
  return is_bare_name ||
         any(private_networks, [&](const Network& network) { return network.holds(url); }) ||
         any(local_suffixes, [&](std::string_view suffix) { return host.ends_with(suffix); }) ||
         any(local_ipv6_prefixes,
             [&](std::string_view prefix) { return host.starts_with(prefix); });
}

}  // namespace

bool is_web_address(const std::string& url) {
  const auto parsed = boost::urls::parse_uri(url);
  return url.size() <= max_address_length && parsed.has_value() && !parsed->host().empty() &&
         (parsed->scheme_id() == boost::urls::scheme::http ||
          parsed->scheme_id() == boost::urls::scheme::https);
}

Invite make_invite(const Addresses& addresses, const std::string& page, const std::string& world) {
  const std::string base = addresses.public_url.value_or(page);
  require(is_web_address(base), "page must be the http or https address of the game.");
  boost::urls::url link(base);
  link.normalize_authority();
  link.remove_userinfo();
  link.remove_query();
  if (link.path().empty() || (addresses.public_url && !link.path().ends_with('/'))) {
    link.set_path(link.path() + "/");
  }
  if (!addresses.public_url && addresses.lan_host && is_this_device(link)) {
    link.set_host(*addresses.lan_host);
  }
  link.set_fragment("world=" + world);

  Invite invite{.link = link.buffer()};
  if (is_this_device(link)) {
    invite.reach = Reach::device;
  } else if (is_local_network(link)) {
    invite.reach = Reach::wifi;
  }
  invite.qr = qr_code(invite.link);
  return invite;
}

std::vector<std::string> qr_code(const std::string& text) {
  using qrcodegen::QrCode;
  const QrCode code = QrCode::encodeText(text.c_str(), QrCode::Ecc::LOW);
  std::vector<std::string> rows;
  for (int y = 0; y < code.getSize(); ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < code.getSize(); ++x) {
      row += code.getModule(x, y) ? '1' : '0';
    }
  }
  return rows;
}

}  // namespace lw::http
