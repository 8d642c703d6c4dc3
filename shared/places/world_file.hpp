#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/game.hpp"

// A world file is a save, indented, and read back whatever an editor or a mail program did to it.
namespace lw {

inline constexpr std::size_t max_world_file_bytes = std::size_t{8} * 1024 * 1024;

BOOST_DEFINE_ENUM_CLASS(FileFault, empty, cut_off, foreign, too_new, damaged, left_out)

class BadWorldFile : public BadInput {
 public:
  BadWorldFile(FileFault fault, const std::string& sentence) : BadInput(sentence), fault_(fault) {}
  FileFault fault() const { return fault_; }

 private:
  FileFault fault_;
};

std::string world_file_of(const Game& game);

/// Takes UTF-8 and UTF-16, with or without a byte-order mark. Throws BadWorldFile.
std::unique_ptr<Game> load_world_file(std::string_view bytes);

}  // namespace lw
