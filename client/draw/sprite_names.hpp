// Display lists name sprites by number. A name gets its number when it is first drawn, and keeps
// it, so that it crosses to JavaScript only once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lw::draw {

int sprite_number(std::string_view name);
/// By number. The list only grows.
const std::vector<std::string>& sprite_names();

}  // namespace lw::draw
