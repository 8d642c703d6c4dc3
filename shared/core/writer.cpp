#include "core/writer.hpp"

#include <climits>

#include "core/json.hpp"

namespace lw {

void JsonWriter::begin_object() {
  open("{");
}

void JsonWriter::key(std::string_view name) {
  text(name);
  json_ += ':';
  needs_comma_ = false;
}

void JsonWriter::end_object() {
  close('}');
}

void JsonWriter::begin_array() {
  open("[");
}

void JsonWriter::end_array() {
  close(']');
}

void JsonWriter::integer(std::int64_t number) {
  literal(std::to_string(number));
}

void JsonWriter::text(std::string_view text) {
  literal(json_quote(text));
}

void JsonWriter::literal(std::string_view json) {
  if (needs_comma_) {
    json_ += ',';
  }
  json_ += json;
  needs_comma_ = true;
}

void JsonWriter::open(std::string_view opening) {
  literal(opening);
  needs_comma_ = false;
}

void JsonWriter::close(char bracket) {
  json_ += bracket;
  needs_comma_ = true;
}

void Hasher::integer(std::int64_t number) {
  auto bits = static_cast<std::uint64_t>(number);
  for (std::size_t byte = 0; byte < sizeof bits; ++byte) {
    mix(static_cast<std::uint8_t>(bits));
    bits >>= CHAR_BIT;
  }
}

void Hasher::text(std::string_view text) {
  integer(static_cast<std::int64_t>(text.size()));
  for (const char letter : text) {
    mix(static_cast<std::uint8_t>(letter));
  }
}

std::string Hasher::to_hex(std::uint64_t number) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  while (hex.size() < 2 * sizeof number) {
    hex.insert(hex.begin(), digits[static_cast<std::size_t>(number % digits.size())]);
    number /= digits.size();
  }
  return hex;
}

}  // namespace lw
