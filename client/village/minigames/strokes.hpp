// Letters and outlines as the strokes that a hand makes, from data/strokes.json.
#pragma once

#include <span>

#include "client/draw/shapes.hpp"
#include "core/data_file.hpp"

namespace lw::village {

/// One letter or one picture, stroke by stroke. It is 100 units wide, and a capital is 100 high.
using Glyph = std::vector<draw::Outline>;

/// data/strokes.json, as the build compiled it in.
std::span<const DataFile> stroke_files();

/// Throws BadInput for a letter that has no strokes.
std::vector<Glyph> glyphs_of(std::string_view word);
Glyph outline_of(const std::string& piece);

}  // namespace lw::village
