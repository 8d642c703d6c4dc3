#include "tests/client/drawn.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "client/draw/sprite_names.hpp"

namespace lw::test {
namespace {

constexpr std::string_view art_dir = SOURCE_DIR "/data/art";

/// What follows each occurrence of `opening`, up to the next quotation mark.
std::vector<std::string> quoted_after(const std::string& opening, const std::string& text) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    found.push_back(text.substr(at, text.find('"', at) - at));
  }
  return found;
}

template <class Entries>
Art symbols_in(Entries entries) {
  Art found;
  for (const auto& entry : entries) {
    if (entry.is_directory()) {
      continue;
    }
    std::ostringstream text;
    text << std::ifstream(entry.path()).rdbuf();
    for (const std::string& id : quoted_after("<symbol id=\"", text.str())) {
      EXPECT_TRUE(found.insert(id).second) << "Two symbols are called " << id;
    }
  }
  return found;
}

}  // namespace

std::vector<DrawnSprite> sprites_in(const draw::DisplayList& list) {
  using draw::Op;
  std::vector<DrawnSprite> sprites;
  auto number = list.begin();
  const auto next_vec = [&] { return draw::Vec{*number++, *number++}; };
  while (number != list.end()) {
    const auto op = static_cast<Op>(*number++);
    if (op == Op::outline) {
      number += 1 + 2 * draw::rounded(*number);
    } else if (op == Op::fill || op == Op::stroke) {
      number += op == Op::fill ? 2 : 3;
    } else if (op == Op::sprite) {
      const std::string& name = draw::sprite_names().at(static_cast<std::size_t>(*number++));
      next_vec();
      const draw::Vec down = next_vec();
      sprites.push_back({name, next_vec(), down.length(), (down * -1).bearing(), *number++});
    }
  }
  return sprites;
}

const Art& first_art() {
  static const Art ids = symbols_in(std::filesystem::directory_iterator(art_dir));
  return ids;
}

const Art& all_art() {
  static const Art ids = symbols_in(std::filesystem::recursive_directory_iterator(art_dir));
  return ids;
}

void expect_art_for(const draw::Canvas& canvas, const Art& art) {
  std::vector<draw::DisplayList> lists{canvas.drawing()};
  for (const draw::Picture& picture : canvas.pictures()) {
    lists.push_back(picture.drawing);
  }
  for (const draw::DisplayList& list : lists) {
    for (const DrawnSprite& sprite : sprites_in(list)) {
      EXPECT_TRUE(sprite.name == "ground" || art.contains(sprite.name))
          << "There is no art for " << sprite.name;
    }
  }
}

void expect_art_for(const std::string& html, const Art& art) {
  for (const std::string& name : quoted_after("href=\"#", html)) {
    EXPECT_TRUE(art.contains(name.substr(0, name.find(".shapes"))))
        << "There is no art for " << name;
  }
}

}  // namespace lw::test
