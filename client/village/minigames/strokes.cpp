#include "client/village/minigames/strokes.hpp"

#include "core/lists.hpp"

namespace lw::village {
namespace {

using namespace draw;

/// A point is x and y. An arc is its centre, its two radii, and the bearings of its two ends.
using Part = std::vector<int>;
using Strokes = std::vector<std::vector<Part>>;

struct StrokeFile {
  std::map<std::string, Strokes> letters;
  std::map<std::string, Strokes> outlines;
};
BOOST_DESCRIBE_STRUCT(StrokeFile, (), (letters, outlines))

const StrokeFile& stroke_file() {
  static const auto file = read_data_file<StrokeFile>(stroke_files().front());
  return file;
}

void append(Outline& line, const Part& part) {
  const Vec at{real(part.at(0)), real(part.at(1))};
  if (part.size() == 2) {
    line.push_back(at);
    return;
  }
  const Vec radii{real(part.at(2)), real(part.at(3))};
  const float from = real(part.at(4));
  const float to = real(part.at(5));
  Outline round = arc({}, 1, std::min(from, to), std::max(from, to));
  if (to < from) {
    std::reverse(round.begin(), round.end());
  }
  for (const Vec point : round) {
    line.push_back(at + Vec{point.x * radii.x, point.y * radii.y});
  }
}

Glyph glyph_named(const std::map<std::string, Strokes>& table, const std::string& name) {
  require(table.contains(name), "strokes.json lacks " + json_quote(name) + ".");
  Glyph glyph;
  for (const std::vector<Part>& stroke : table.at(name)) {
    Outline& line = glyph.emplace_back();
    for (const Part& part : stroke) {
      append(line, part);
    }
  }
  return glyph;
}

}  // namespace

std::vector<Glyph> glyphs_of(std::string_view word) {
  std::vector<Glyph> glyphs;
  while (!word.empty()) {
    // In UTF-8 every letter of these alphabets beyond ASCII takes two bytes.
    const std::size_t bytes = static_cast<signed char>(word.front()) < 0 ? 2 : 1;
    glyphs.push_back(glyph_named(stroke_file().letters, std::string(word.substr(0, bytes))));
    word.remove_prefix(std::min(bytes, word.size()));
  }
  return glyphs;
}

Glyph outline_of(const std::string& piece) {
  return glyph_named(stroke_file().outlines, piece);
}

}  // namespace lw::village
