#include "client/app/place_screens.hpp"

#include "client/coast/screen.hpp"
#include "client/island/screen.hpp"
#include "client/village/screen.hpp"
#include "client/wilds/screen.hpp"
#include "coast/coast.hpp"
#include "island/island.hpp"
#include "wilds/wilds.hpp"

namespace lw::app {

std::unique_ptr<ui::PlaceScreen> make_place_screen(sync::Peer& peer) {
#ifndef LITTLEWORLD_VILLAGE_ONLY
  if (peer.world().base().scenario == coast::scenario_id) {
    return coast::make_screen(peer);
  }
  if (peer.world().base().scenario == island::scenario_id) {
    return island::make_screen(peer);
  }
  if (peer.world().base().scenario == wilds::scenario_id) {
    return wilds::make_screen(peer);
  }
#endif
  return village::make_screen(peer);
}

}  // namespace lw::app
