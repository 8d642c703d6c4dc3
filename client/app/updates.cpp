#include "client/app/updates.hpp"

#include <utility>

#include "core/fields.hpp"

namespace lw::app {
namespace {

const std::string reloaded_key = "reloaded-for";

struct ClientFile {
  std::string client;
};
BOOST_DESCRIBE_STRUCT(ClientFile, (), (client))

}  // namespace

void Updates::update(sync::Millis now) {
  looked_at_ = looked_at_.value_or(now);
  if (now - *looked_at_ >= (is_curious_ ? look_at_most_every_ms : look_every_ms)) {
    looked_at_ = now;
    is_curious_ = false;
    request_ = browser_.fetch("client.json", "");
  }
}

void Updates::receive(const Fetched& fetched) {
  if (fetched.id != request_) {
    return;
  }
  const auto site = try_decode<ClientFile>(fetched.body, ignoring_extras);
  const bool differs = site && site->client != browser_.client_version();
  newer_ = differs ? std::optional(site->client) : std::nullopt;
}

void Updates::reload_if_outdated() {
  // Once for each version: a cache that still serves the old page must not cause an endless loop.
  const std::optional<std::string> version = std::exchange(newer_, std::nullopt);
  sync::Storage& tab = browser_.tab_storage();
  if (version && tab.get(reloaded_key) != version && tab.set(reloaded_key, *version)) {
    browser_.reload();
  }
}

}  // namespace lw::app
