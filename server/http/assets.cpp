#include "http/assets.hpp"

#include <sstream>

namespace lw::http {
namespace {

constexpr std::string_view content_security_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'";

/// A policy means nothing to a browser on any other file.
bool can_run_scripts(const Asset& asset) {
  return asset.name.ends_with(".html") || asset.name.ends_with(".js") ||
         asset.name.ends_with(".svg");
}

/// Whether a header such as "gzip, br;q=0" names the coding and does not rule it out.
bool accepts(std::string header, std::string_view coding) {
  std::erase(header, ' ');
  std::istringstream list(header);
  for (std::string item; std::getline(list, item, ',');) {
    const std::size_t weight = item.find(';');
    if (item.substr(0, weight) == coding) {
      return weight == std::string::npos ||
             item.find_first_of("123456789", weight) != std::string::npos;
    }
  }
  return false;
}

}  // namespace

Response serve_asset(const Asset& asset, const Request& request) {
  std::string coding;
  std::string_view body = asset.plain;
  if (!asset.brotli.empty() && accepts(request.accept_encoding, "br")) {
    coding = "br";
    body = asset.brotli;
  } else if (!asset.gzip.empty() && accepts(request.accept_encoding, "gzip")) {
    coding = "gzip";
    body = asset.gzip;
  }

  // A file with its hash in its name is never asked about again.
  const bool is_hashed = asset.name.find('-') != std::string_view::npos;
  const std::string etag = "\"" + std::string(asset.hash) + coding + "\"";
  Response response{.headers = {
                        {"ETag", etag},
                        {"Vary", "Accept-Encoding"},
                        {"Cache-Control", is_hashed ? "max-age=31536000, immutable" : "no-cache"},
                    }};
  if (can_run_scripts(asset)) {
    response.headers["Content-Security-Policy"] = content_security_policy;
  }
  if (request.if_none_match.find(etag) != std::string::npos || request.if_none_match == "*") {
    response.status = Status::not_modified;
    return response;
  }
  response.headers["Content-Type"] = asset.content_type;
  if (!coding.empty()) {
    response.headers["Content-Encoding"] = coding;
  }
  response.body = body;
  return response;
}

}  // namespace lw::http
