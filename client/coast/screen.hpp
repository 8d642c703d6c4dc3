#pragma once

#include <memory>
#include <span>

#include "client/ui/place_screen.hpp"
#include "sync/peer.hpp"

namespace lw::coast {

/// data/strings/coast/, as the build compiled it in.
std::span<const DataFile> string_files();

/// The peer must have a world of the Coast, and must outlive the screen.
std::unique_ptr<ui::PlaceScreen> make_screen(sync::Peer& peer);

}  // namespace lw::coast
