// Where things and players stand, and how a player looks. Positions are map pixels.
#pragma once

#include "client/draw/canvas.hpp"
#include "coast/content.hpp"
#include "coast/world.hpp"

namespace lw::coast {

inline constexpr draw::Vec below_centre{0, 14};
/// Where the action ring floats, from a player's foot.
inline constexpr draw::Vec above_head{0, -88};

bool is_afloat(const Zone& zone, const Thing& thing);

/// `into_tick` is the share of the next tick that has passed.
draw::Vec foot_of(const Player& player, float into_tick);
draw::Vec foot_of(const Zone& zone, const Thing& thing);

void draw_player(draw::Canvas& canvas, const World& world, Role role, float into_tick,
                 float seconds);
/// Over the head of somebody whose foot is at the canvas's origin.
void draw_bubble(draw::Canvas& canvas, const std::string& icon, float seconds);

}  // namespace lw::coast
