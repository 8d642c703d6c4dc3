#pragma once

#include "core/action_table.hpp"
#include "core/game.hpp"
#include "core/notices.hpp"
#include "core/save.hpp"

namespace lw {

/// Makes a Game out of a place. Besides what ActionTable asks of it, `Place` provides:
///   const ActionTable<Place>& actions()
///   Roles offered_roles()              those of a new world, and those that it may add
///   void tick(World&)
///   void pass_time_away(World&, std::int64_t minutes)
///   void validate(const World&)        throws BadInput
///   void add_new_content(World&)       whatever the scenario or a new role brings along
///   int most_late_actions              optional: see Game
template <class Place>
class GameOf final : public Game {
 public:
  using World = typename Place::World;

  explicit GameOf(World world) : world_(std::move(world)) {}

  static std::unique_ptr<Game> load(const OpenedSave& save) {
    auto world = decode<World>(save.root());
    validate_base(world);
    Place::validate(world);
    Place::add_new_content(world);
    return std::make_unique<GameOf>(std::move(world));
  }

  const World& world() const { return world_; }

  /// The wasm build has no run-time type information, so the scenario vouches for the type.
  static const World& world_of(const Game& game, bool has_own_scenario) {
    require(has_own_scenario, "This game is of another place.");
    return static_cast<const GameOf&>(game).world();
  }

  std::unique_ptr<Game> clone() const override { return std::make_unique<GameOf>(world_); }
  const WorldBase& base() const override { return world_; }

  void run_to(Tick tick) override {
    while (world_.tick < tick) {
      ++world_.tick;
      Place::tick(world_);
    }
  }

  Verdict perform(std::optional<Role> role, const Action& action) override {
    try {
      return role ? perform_as(*role, action) : perform_notice(action);
    } catch (const BadInput& error) {
      return Refusal{.reason = std::string(reason::malformed), .message = error.what()};
    }
  }

  std::vector<Offer> offers(Role role) const override {
    if (!contains(world_.roles, role)) {
      return {};
    }
    return Place::actions().offers(world_, role);
  }

  std::optional<int> most_late_actions() const override {
    if constexpr (requires { Place::most_late_actions; }) {
      return Place::most_late_actions;
    }
    return std::nullopt;
  }

  std::string save() const override { return encode(world_); }
  std::string hash() const override { return hash_of(world_); }

 private:
  Verdict perform_as(Role role, const Action& action) {
    if (!contains(world_.roles, role)) {
      return refuse(reason::no_such_role);
    }
    return Place::actions().perform(world_, role, action);
  }

  Verdict perform_notice(const Action& notice) {
    const NoticeResult result = take_notice(world_, notice, Place::offered_roles());
    if (result.has_new_role) {
      Place::add_new_content(world_);
    }
    if (result.minutes_away > 0) {
      Place::pass_time_away(world_, result.minutes_away);
    }
    return result.refusal;
  }

  World world_;
};

}  // namespace lw
