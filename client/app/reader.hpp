#pragma once

#include "client/app/browser.hpp"
#include "client/ui/node.hpp"
#include "client/ui/words.hpp"

namespace lw::app {

/// Reads tapped words aloud, once a player has asked for that on this device.
class Reader {
 public:
  explicit Reader(Browser& browser);

  void receive(const Voices& voices) { languages_ = voices.languages; }
  void read(const std::string& text, const ui::Words& words);
  /// Empty if the device has no voice for the language.
  ui::Node switch_view(const ui::Words& words);

 private:
  Browser& browser_;
  std::vector<std::string> languages_;
  bool is_on_;
};

}  // namespace lw::app
