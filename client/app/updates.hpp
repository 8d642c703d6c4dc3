#pragma once

#include <optional>
#include <string>

#include "client/app/browser.hpp"

namespace lw::app {

/// Finds out whether the site has a client other than the one in this page.
class Updates {
 public:
  static constexpr sync::Millis look_every_ms = 300'000;
  static constexpr sync::Millis look_at_most_every_ms = 3'000;

  explicit Updates(Browser& browser) : browser_(browser) {}

  void update(sync::Millis now);
  /// After something that often goes with a deploy, such as a new connection.
  void look_soon() { is_curious_ = true; }
  void receive(const Fetched& fetched);

  /// Does nothing unless there is a new client. The caller picks the moment.
  void reload_if_outdated();

 private:
  Browser& browser_;
  std::optional<sync::Millis> looked_at_;
  bool is_curious_ = false;
  std::optional<int> request_;
  std::optional<std::string> newer_;
};

}  // namespace lw::app
