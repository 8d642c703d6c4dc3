#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/action.hpp"
#include "core/world_base.hpp"

namespace lw {

/// A running world of any place. Sync, the server and the tools see nothing else.
class Game {
 public:
  virtual ~Game() = default;

  virtual std::unique_ptr<Game> clone() const = 0;
  virtual const WorldBase& base() const = 0;

  /// Runs the clock up to a tick. An earlier tick changes nothing.
  virtual void run_to(Tick tick) = 0;

  /// Checks, pays and applies in one step, or changes nothing and says why.
  /// Without a role it is a notice from outside the world: see notices.hpp.
  virtual Verdict perform(std::optional<Role> role, const Action& action) = 0;

  virtual std::vector<Offer> offers(Role role) const = 0;

  /// How many actions that were made offline may follow those that a partner made meanwhile. A
  /// place sets a limit if each action depends so much on the last that a long stretch makes no
  /// sense.
  virtual std::optional<int> most_late_actions() const { return std::nullopt; }

  virtual std::string save() const = 0;
  /// Sixteen hex digits over everything that `save` writes.
  virtual std::string hash() const = 0;

  Tick tick() const { return base().tick; }
};

/// Turns a save into its game, or throws BadInput. It is passed to code that must not know places.
using LoadGame = std::unique_ptr<Game> (*)(std::string_view save);

}  // namespace lw
