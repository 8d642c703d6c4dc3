#include "tests/client/rows.hpp"

#include <map>

#include "client/draw/motion.hpp"

namespace lw::test {
namespace {

constexpr std::string_view motif_letters = "abc";

/// The row as it is if it repeats every so many places, or nothing if it cannot.
std::optional<std::string> repeating(const std::string& row, std::size_t run_length) {
  std::string run(run_length, '?');
  for (std::size_t place = 0; place < row.size(); ++place) {
    char& motif = run[place % run_length];
    if (row[place] != '?' && motif != '?' && motif != row[place]) {
      return std::nullopt;
    }
    motif = row[place] == '?' ? motif : row[place];
  }
  std::string whole;
  for (std::size_t place = 0; place < row.size(); ++place) {
    whole += run[place % run_length];
  }
  return whole.find('?') == std::string::npos ? std::optional(whole) : std::nullopt;
}

}  // namespace

std::string row_on(const Stage& stage) {
  const float above_the_dishes = stage.at({0, 130}).y;
  std::map<float, char> by_x;
  const auto note = [&](const std::string& sprite, char letter) {
    for (const DrawnSprite& drawn : stage.find_all(sprite)) {
      if (drawn.at.y < above_the_dishes) {
        by_x[drawn.at.x] = letter;
      }
    }
  };
  note("craft-gap", '?');
  for (const std::string craft : {"smithy", "loom", "paint-shed", "glassworks"}) {
    for (std::size_t motif = 0; motif < motif_letters.size(); ++motif) {
      note(craft + "-motif-" + std::to_string(motif), motif_letters[motif]);
    }
  }
  std::string row;
  for (const auto& [x, letter] : by_x) {
    row += letter;
  }
  return row;
}

draw::Vec dish_on(const Stage& stage, char motif) {
  return stage.at({115 * draw::real(motif - 'b'), 195});
}

std::set<std::string> ways_to_complete(const std::string& row) {
  const std::size_t half = row.size() / 2;
  if (row.find('?') == half + 1 && row.find_last_not_of('?') == half) {
    const std::string first_half = row.substr(0, half);
    return {row.substr(0, half + 1) + std::string(first_half.rbegin(), first_half.rend())};
  }
  std::set<std::string> ways;
  for (const std::size_t run_length : {2U, 3U, 4U}) {
    if (const std::optional<std::string> whole = repeating(row, run_length)) {
      ways.insert(*whole);
    }
  }
  return ways;
}

}  // namespace lw::test
