#pragma once

#include <cstdint>

namespace lw::draw {

/// 0xRRGGBB.
using Colour = std::uint32_t;

struct Tones {
  Colour light;
  Colour base;
  Colour shade;
};

namespace palette {
inline constexpr Tones meadow{0xC3DF85, 0xAED273, 0x93C167};
inline constexpr Tones leaf{0x9BCC62, 0x68B059, 0x438D56};
inline constexpr Tones fir{0x56A57C, 0x37836B, 0x28655B};
inline constexpr Tones water{0x94DAD8, 0x68C3D3, 0x54B1CE};
inline constexpr Tones wood{0xEBBA7A, 0xC98D55, 0x96623F};
inline constexpr Tones plaster{0xFFFDF6, 0xFFF3D9, 0xEED7B0};
inline constexpr Tones tomato{0xF58E66, 0xE4694C, 0xBE4C40};
inline constexpr Tones sun{0xFFE38C, 0xFBC84A, 0xE29E33};
inline constexpr Colour sand = 0xF5E2AE;
inline constexpr Colour bank = 0xDDBF82;
inline constexpr Colour foam = 0xEAFAF2;
inline constexpr Colour soil = 0xB57B4C;
inline constexpr Colour earth = 0x6F4634;
inline constexpr Colour sky = 0xB6E2EC;
inline constexpr Colour night = 0x23299A;
inline constexpr Colour shadow = 0x28503F;
}  // namespace palette

}  // namespace lw::draw
