#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lw::store {

/// What the database holds in place of a device string, or of a forgotten world's id.
std::string hash_secret(std::string_view secret);

/// 128 random bits as hex.
std::string random_id();
std::uint32_t random_seed();

}  // namespace lw::store
