#include "client/app/reader.hpp"

#include "client/app/common_views.hpp"
#include "core/lists.hpp"

namespace lw::app {
namespace {

const std::string storage_key = "read-aloud";

}  // namespace

Reader::Reader(Browser& browser)
    : browser_(browser), is_on_(browser.device_storage().get(storage_key) == "on") {}

void Reader::read(const std::string& text, const ui::Words& words) {
  if (is_on_ && contains(languages_, words.language())) {
    browser_.speak(text, words.language());
  }
}

ui::Node Reader::switch_view(const ui::Words& words) {
  if (!contains(languages_, words.language())) {
    return {};
  }
  const auto flip = [this, words](const std::string& /*text*/) {
    is_on_ = !is_on_;
    browser_.device_storage().set(storage_key, is_on_ ? "on" : "off");
    // Saying nothing stops what is being said.
    browser_.speak(is_on_ ? words("read_aloud.how") : "", words.language());
  };
  return toggle("icon-speaker", words("read_aloud"), is_on_, flip);
}

}  // namespace lw::app
