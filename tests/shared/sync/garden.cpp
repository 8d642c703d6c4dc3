#include "tests/shared/sync/garden.hpp"

#include "core/fields.hpp"
#include "core/notices.hpp"

namespace lw::test {
namespace {

constexpr int beds = 4;
constexpr Tick growing_ticks = 60;
constexpr int price = 3;

struct BedWork {
  int bed = 0;
  int serial = 0;
};
BOOST_DESCRIBE_STRUCT(BedWork, (), (bed, serial))

struct GardenWorld : WorldBase {
  /// 0 for a bare bed.
  std::vector<Tick> ripe_at;
  std::map<Role, int> beans;
};
BOOST_DESCRIBE_STRUCT(GardenWorld, (WorldBase), (ripe_at, beans))

class Garden final : public Game {
 public:
  explicit Garden(GardenWorld world) : world_(std::move(world)) {}

  std::unique_ptr<Game> clone() const override { return std::make_unique<Garden>(world_); }
  const WorldBase& base() const override { return world_; }
  std::vector<Offer> offers(Role /*role*/) const override { return {}; }
  std::string save() const override { return encode(world_); }
  std::string hash() const override { return hash_of(world_); }

  void run_to(Tick tick) override {
    // So the same action has another outcome at another tick.
    for (; world_.tick < tick; ++world_.tick) {
      world_.random.next();
    }
  }

  Verdict perform(std::optional<Role> role, const Action& action) override {
    if (!role) {
      return take_notice(world_, action, world_.roles).refusal;
    }
    if (!work(*role, action)) {
      return refuse(reason::not_enough);
    }
    world_.count_deed(*role, garden_deed(action));
    return {};
  }

 private:
  bool work(Role role, const Action& action) {
    Tick& ripe_at = nth(world_.ripe_at, decode<BedWork>(action.arguments()).bed);
    if (action.type() == "sow" && ripe_at == 0) {
      ripe_at = world_.tick + growing_ticks;
    } else if (action.type() == "reap" && ripe_at != 0 && ripe_at <= world_.tick) {
      ripe_at = 0;
      world_.beans[role] += world_.random.between(1, price);
    } else if (action.type() == "cook" && value_or_zero(world_.beans, role) >= price) {
      world_.beans[role] -= price;
    } else {
      return false;
    }
    return true;
  }

  GardenWorld world_;
};

}  // namespace

std::unique_ptr<Game> create_garden(std::uint32_t seed) {
  const WorldBase base = begin_world("garden", seed, {Role::builder, Role::keeper});
  return std::make_unique<Garden>(GardenWorld{base, std::vector<Tick>(beds)});
}

std::unique_ptr<Game> load_garden(std::string_view save) {
  return std::make_unique<Garden>(decode<GardenWorld>(save));
}

std::optional<Action> garden_action(const Game& game, Role role, Random& random, int serial) {
  const BedWork work{random.between(0, beds - 1), serial};
  for (const std::string_view type : {"cook", "reap", "sow"}) {
    const Action action(type, encode(work));
    if (!game.clone()->perform(role, action)) {
      return action;
    }
  }
  return std::nullopt;
}

std::string garden_deed(const Action& action) {
  return action.type() + " " + std::to_string(decode<BedWork>(action.arguments()).serial);
}

}  // namespace lw::test
