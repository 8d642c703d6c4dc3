#pragma once

#include <memory>

#include "client/ui/place_screen.hpp"
#include "sync/peer.hpp"

namespace lw::village {

/// The peer must have a village, and must outlive the screen.
std::unique_ptr<ui::PlaceScreen> make_screen(sync::Peer& peer);

}  // namespace lw::village
