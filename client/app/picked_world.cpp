#include "client/app/picked_world.hpp"

#include <charconv>

#include "places/world_file.hpp"

namespace lw::app {
namespace {

/// Boost's `unhex` would bring iostreams and locales into the wasm module.
std::string bytes_of(std::string_view hex) {
  constexpr int base = 16;
  constexpr std::size_t digits_per_byte = 2;
  std::string bytes;
  for (; hex.size() >= digits_per_byte; hex.remove_prefix(digits_per_byte)) {
    unsigned char byte = 0;
    std::from_chars(hex.data(), hex.data() + digits_per_byte, byte, base);
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

}  // namespace

PickedWorld open_picked_file(const FilePicked& file) {
  try {
    return {.game = load_world_file(bytes_of(file.hex))};
  } catch (const BadWorldFile& error) {
    if (error.fault() == FileFault::left_out) {
      return {.trouble = Trouble::bad_save, .is_of_a_place_left_out = true};
    }
    return {.trouble = value_named<Trouble>("file_" + name_of(error.fault()))};
  }
}

}  // namespace lw::app
