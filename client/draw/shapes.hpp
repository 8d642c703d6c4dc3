#pragma once

#include <vector>

#include "client/draw/geometry.hpp"

namespace lw::draw {

/// Points joined by straight lines. Curves are made of enough points to look round.
using Outline = std::vector<Vec>;

Outline rectangle(Rect rect);
Outline rounded_rectangle(Rect rect, float radius);
Outline ellipse(Vec centre, Vec radii);
/// Clockwise between two bearings.
Outline arc(Vec centre, float radius, float from_degrees, float to_degrees);

/// Cuts every corner of a closed outline once, by Chaikin's method.
Outline round_corners(const Outline& outline);

}  // namespace lw::draw
