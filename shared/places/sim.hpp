#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/game.hpp"

namespace lw {

/// Plays a world by lines of JSON, as docs/api.md describes. `littleworld sim` and the wasm build
/// both expose it, which is how the two are compared.
class Sim {
 public:
  /// Every role is present to begin with.
  explicit Sim(std::unique_ptr<Game> game);

  /// One line in, one line out. A bad line is answered with an error and changes nothing.
  std::string answer(std::string_view line);

 private:
  std::unique_ptr<Game> game_;
};

}  // namespace lw
