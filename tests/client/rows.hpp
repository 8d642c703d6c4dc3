// The rows of the pattern mini-game, written with a letter for each motif and ? for each gap.
#pragma once

#include <set>
#include <string>

#include "tests/client/stage.hpp"

namespace lw::test {

std::string row_on(const Stage& stage);
draw::Vec dish_on(const Stage& stage, char motif);
/// Mirrored if the gaps are just its second half, and else repeating with a run of up to four.
std::set<std::string> ways_to_complete(const std::string& row);

}  // namespace lw::test
