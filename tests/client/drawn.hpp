#pragma once

#include <set>

#include "client/draw/canvas.hpp"

namespace lw::test {

struct DrawnSprite {
  std::string name;
  draw::Vec at;
  float scale = 1;
  /// Degrees clockwise.
  float turn = 0;
  float alpha = 1;
};

/// The sprites of a display list, as the bridge would paint them.
std::vector<DrawnSprite> sprites_in(const draw::DisplayList& list);

/// The ids of symbols.
using Art = std::set<std::string>;

/// What comes with the page: the files of data/art/ itself.
const Art& first_art();
/// With the folders of data/art/, which come later.
const Art& all_art();

/// Fails the test for each sprite that is not in the art.
void expect_art_for(const draw::Canvas& canvas, const Art& art = first_art());
void expect_art_for(const std::string& html, const Art& art = first_art());

/// Their names. Fails the test for each that is in none of the art.
std::vector<std::string> checked_sprites_on(const draw::Canvas& canvas);

/// The words, with a bar between those of two elements.
std::string without_tags(const std::string& html);

}  // namespace lw::test
