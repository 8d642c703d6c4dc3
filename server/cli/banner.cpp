#include "cli/banner.hpp"

#include "core/lists.hpp"
#include "net/lan.hpp"

namespace lw::cli {
namespace {

constexpr int quiet_border = 2;
constexpr std::string_view white_on_black = "\x1b[97;40m";
constexpr std::string_view default_colours = "\x1b[0m";

std::string address_of(const std::string& host, std::uint16_t port) {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return "http://" + (is_ipv6 ? "[" + host + "]" : host) + ":" + std::to_string(port) + "/";
}

/// Two rows of the code make one line of text. The blocks draw its light squares.
std::string draw_qr_code(const std::string& text, bool in_colour) {
  const std::vector<std::string> rows = http::qr_code(text);
  const int size = length(rows);
  const auto is_light = [&](int x, int y) {
    return x < 0 || y < 0 || x >= size || y >= size || nth(nth(rows, y), x) == '0';
  };
  std::string drawing;
  for (int y = -quiet_border; y < size + quiet_border; y += 2) {
    drawing.append("  ").append(in_colour ? white_on_black : "");
    for (int x = -quiet_border; x < size + quiet_border; ++x) {
      if (is_light(x, y)) {
        drawing += is_light(x, y + 1) ? "█" : "▀";
      } else {
        drawing += is_light(x, y + 1) ? "▄" : " ";
      }
    }
    drawing.append(in_colour ? default_colours : "").append("\n");
  }
  return drawing;
}

}  // namespace

std::string banner(const std::string& host, std::uint16_t port, const http::Addresses& addresses,
                   bool in_colour) {
  std::string shared = address_of(net::is_every_interface(host) ? "localhost" : host, port);
  std::string text = "\nLittle World is ready.\n\n  On this computer:  " + shared + "\n";
  if (addresses.lan_host) {
    shared = address_of(*addresses.lan_host, port);
    text += "  On this Wi-Fi:     " + shared + "\n";
  } else {
    text += "  On this Wi-Fi:     no address, so other devices cannot join directly\n";
  }
  if (addresses.public_url) {
    shared = *addresses.public_url;
    text += "  In invites:        " + shared + "\n";
  }
  return text + "\n" + draw_qr_code(shared, in_colour) + "\nPress Ctrl+C to stop.\n";
}

}  // namespace lw::cli
