#include "client/village/card.hpp"

#include "client/ui/widgets.hpp"

namespace lw::village {

using namespace ui;

Node card(const Sight& sight, const std::string& subject, const Description& description,
          std::vector<Node> rows) {
  constexpr float hundred = 100;
  CardHeader header{description.sprite, description.title, description.state};
  if (description.growth) {
    header.percent = draw::rounded(hundred * *description.growth);
  }
  return ui::card(sight.words, subject, header, sight.send(Back{}), std::move(rows));
}

}  // namespace lw::village
