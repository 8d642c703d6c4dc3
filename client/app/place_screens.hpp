#pragma once

#include <memory>

#include "client/ui/place_screen.hpp"
#include "sync/peer.hpp"

namespace lw::app {

/// The screen for the place of the peer's world.
std::unique_ptr<ui::PlaceScreen> make_place_screen(sync::Peer& peer);

}  // namespace lw::app
