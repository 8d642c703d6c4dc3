#include "client/ui/still.hpp"

#include <utility>

#include "client/draw/sprite_names.hpp"
#include "core/lists.hpp"

namespace lw::ui {
namespace {

using draw::Op;
using draw::rounded;

/// To a hundredth, in a form that SVG reads.
std::string decimal(float number) {
  constexpr float hundred = 100;
  return std::to_string(rounded(number * hundred)) + "e-2";
}

std::string css_colour(float number) {
  constexpr int byte = 256;
  const int rgb = rounded(number);
  return "rgb(" + std::to_string(rgb / byte / byte) + "," + std::to_string(rgb / byte % byte) +
         "," + std::to_string(rgb % byte) + ")";
}

/// Reads a display list as client/web/painting/display-list.js does.
class StillMaker {
 public:
  StillMaker(const draw::DisplayList& list, const std::vector<draw::Picture>& pictures)
      : list_(list), pictures_(pictures) {}

  Node make() {
    Node group("g", "");
    while (position_ < length(list_)) {
      const auto op = static_cast<Op>(next());
      if (op == Op::outline) {
        read_outline();
      } else if (op == Op::fill) {
        group.add(read_paint("fill").attribute("fill-rule", "evenodd"));
      } else if (op == Op::stroke) {
        Node line = read_paint("stroke");
        group.add(line.attribute("fill", "none").attribute("stroke-width", decimal(next())));
      } else if (op == Op::sprite) {
        group.add(read_sprite());
      } else {
        path_.clear();
      }
    }
    return group;
  }

 private:
  float next() { return nth(list_, position_++); }

  void read_outline() {
    path_ += "M";
    for (int numbers = 2 * rounded(next()); numbers > 0; --numbers) {
      path_ += std::to_string(rounded(next())) + " ";
    }
  }

  Node read_paint(const char* property) {
    Node shape("path", "");
    shape.attribute("d", std::exchange(path_, "")).attribute(property, css_colour(next()));
    return shape.attribute("opacity", decimal(next()));
  }

  Node read_sprite() {
    constexpr int numbers_in_a_matrix = 6;
    const std::string& name = nth(draw::sprite_names(), rounded(next()));
    std::string matrix;
    for (int index = 0; index < numbers_in_a_matrix; ++index) {
      matrix += decimal(next()) + " ";
    }
    const draw::Picture* picture = find_by(pictures_, &draw::Picture::name, name);
    // client/web/sheet.js gives each symbol's shapes an id, by which they keep their own origin.
    Node sprite = picture == nullptr ? Node("use", "").attribute("href", "#" + name + ".shapes")
                                     : StillMaker(picture->drawing, pictures_).make();
    sprite.attribute("transform", "matrix(" + matrix + ")");
    return sprite.attribute("opacity", decimal(next()));
  }

  const draw::DisplayList& list_;
  const std::vector<draw::Picture>& pictures_;
  int position_ = 0;
  std::string path_;
};

}  // namespace

Node still_of(const draw::Canvas& canvas, draw::Rect view, const std::string& classes) {
  const std::string box = decimal(view.top_left.x) + " " + decimal(view.top_left.y) + " " +
                          decimal(view.size().x) + " " + decimal(view.size().y);
  return Node("svg", classes, {StillMaker(canvas.drawing(), canvas.pictures()).make()})
      .attribute("viewBox", box)
      .attribute("preserveAspectRatio", "xMidYMid slice")
      .attribute("aria-hidden", "true");
}

}  // namespace lw::ui
