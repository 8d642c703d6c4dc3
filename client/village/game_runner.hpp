#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "client/village/minigames/minigame.hpp"
#include "sync/peer.hpp"

namespace lw::village {

/// Holds the mini-game that is open, if any, and lets the partner see that this player is at it.
class GameRunner {
 public:
  explicit GameRunner(sync::Peer& peer) : peer_(peer) {}

  /// Null if none is open.
  MiniGame* game() const { return game_.get(); }
  const std::string& id() const { return id_; }

  /// `at` is where the player's figure goes to work.
  void open(const Offer& offer, Tile at, const std::string& language);
  /// Passes on the game's progress, and closes it once it is over. Returns its result, once.
  std::optional<Action> collect();
  void close();

 private:
  sync::Peer& peer_;
  std::unique_ptr<MiniGame> game_;
  std::string id_;
  Tile at_;
  /// By mini-game.
  std::map<std::string, int> misses_;
};

}  // namespace lw::village
