#include "client/app/links.hpp"

#include <cctype>
#include <charconv>
#include <map>

namespace lw::app {
namespace {

std::string url_decode(std::string_view text) {
  constexpr std::size_t escape_length = 3;
  constexpr int hex_base = 16;
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_escape =
        text.starts_with('%') && text.size() >= escape_length &&
        std::from_chars(text.data() + 1, text.data() + escape_length, byte, hex_base).ptr ==
            text.data() + escape_length;
    if (is_escape) {
      decoded += static_cast<char>(byte);
    } else {
      decoded += text.front() == '+' ? ' ' : text.front();
    }
    text.remove_prefix(is_escape ? escape_length : 1);
  }
  return decoded;
}

std::map<std::string, std::string> fields_of(std::string_view fragment) {
  std::map<std::string, std::string> fields;
  while (!fragment.empty()) {
    const std::string_view field = fragment.substr(0, fragment.find('&'));
    if (const std::size_t equals = field.find('='); equals != std::string_view::npos) {
      fields.emplace(field.substr(0, equals), url_decode(field.substr(equals + 1)));
    }
    fragment.remove_prefix(std::min(field.size() + 1, fragment.size()));
  }
  return fields;
}

}  // namespace

std::optional<Link> Link::from_fragment(std::string_view fragment) {
  std::map<std::string, std::string> fields = fields_of(fragment);
  if (!fields.contains("world")) {
    return std::nullopt;
  }
  return Link{.world = fields["world"],
              .role = value_named<Role>(fields["role"]),
              .seat = fields.contains("seat") ? std::optional(fields["seat"]) : std::nullopt};
}

std::string Link::fragment() const {
  return "world=" + url_encode(world) + (role ? "&role=" + name_of(*role) : "") +
         (seat ? "&seat=" + url_encode(*seat) : "");
}

std::string url_encode(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isalnum(byte) != 0 || letter == '-') {
      encoded += letter;
    } else {
      encoded += {'%', digits[byte / digits.size()], digits[byte % digits.size()]};
    }
  }
  return encoded;
}

}  // namespace lw::app
