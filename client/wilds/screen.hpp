#pragma once

#include <memory>
#include <span>

#include "client/ui/place_screen.hpp"
#include "core/data_file.hpp"
#include "sync/peer.hpp"

namespace lw::wilds {

/// data/strings/wilds/, as the build compiled it in.
std::span<const DataFile> string_files();

std::unique_ptr<ui::PlaceScreen> make_screen(sync::Peer& peer);

}  // namespace lw::wilds
