#pragma once

#include <span>
#include <string_view>

#include "http/message.hpp"

namespace lw::http {

/// A file of the client, compressed at build time. An encoding that would not help is empty.
struct Asset {
  std::string_view name;
  std::string_view content_type;
  std::string_view hash;
  std::string_view plain;
  std::string_view gzip;
  std::string_view brotli;
};

inline constexpr std::string_view front_page = "index.html";

/// build/web/, as the build compiled it in.
std::span<const Asset> embedded_client();

Response serve_asset(const Asset& asset, const Request& request);

}  // namespace lw::http
