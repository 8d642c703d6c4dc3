#include "tests/client/drawn.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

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

/// A dyed symbol stands for one in each dye of its set.
std::vector<std::string> symbols_opened_by(const std::string& line) {
  static const auto dyes = nlohmann::json::parse(std::ifstream(SOURCE_DIR "/data/art/dyes.json"));
  std::vector<std::string> ids = quoted_after("<symbol id=\"", line);
  for (const std::string& set : quoted_after("data-dyes=\"", ids.empty() ? "" : line)) {
    const std::string undyed = ids.back() + "-";
    ids.pop_back();
    for (const auto& dye : dyes.at("sets").at(set).items()) {
      ids.push_back(undyed + dye.key());
    }
  }
  return ids;
}

template <class Entries>
Art symbols_in(Entries entries) {
  Art found;
  for (const auto& entry : entries) {
    if (entry.is_directory()) {
      continue;
    }
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) {
      for (const std::string& id : symbols_opened_by(line)) {
        EXPECT_TRUE(found.insert(id).second) << "Two symbols are called " << id;
      }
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

std::vector<std::string> checked_sprites_on(const draw::Canvas& canvas) {
  expect_art_for(canvas, all_art());
  std::vector<std::string> names;
  for (const DrawnSprite& sprite : sprites_in(canvas.drawing())) {
    names.push_back(sprite.name);
  }
  return names;
}

std::string without_tags(const std::string& html) {
  std::string text;
  bool is_in_tag = false;
  for (const char letter : html) {
    is_in_tag = is_in_tag || letter == '<';
    if (!is_in_tag) {
      text += letter;
    } else if (letter == '>') {
      is_in_tag = false;
      text += text.ends_with('|') ? "" : "|";
    }
  }
  return text;
}

}  // namespace lw::test
