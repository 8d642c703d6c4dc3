#include "http/version.hpp"

namespace lw {

const std::string_view release_version = LITTLEWORLD_VERSION;

}  // namespace lw
