#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/app/browser.hpp"
#include "core/basics.hpp"
#include "core/json.hpp"
#include "core/lists.hpp"

namespace lw::app {

struct WorldInfo {
  std::string name;
  std::string animal;
  std::string scenario;
  Roles roles;
  Roles taken;
  bool listed = false;
  bool listable = false;

  std::optional<Role> free_role() const {
    const Role* free = first_in(roles, [&](Role role) { return !contains(taken, role); });
    return free == nullptr ? std::nullopt : std::optional(*free);
  }
};
BOOST_DESCRIBE_STRUCT(WorldInfo, (), (name, animal, scenario, roles, taken, listed, listable))

/// An answer about one world. It has a role and an id if it gives this device a seat.
struct WorldAnswer {
  WorldInfo world;
  std::optional<Role> role;
  std::optional<std::string> id;
  /// In the answer to a knock that has not been heard yet.
  std::optional<std::string> animal;
  std::optional<bool> declined;
};
BOOST_DESCRIBE_STRUCT(WorldAnswer, (), (world, role, id, animal, declined))

struct KnockList {
  std::vector<sync::Knock> knocks;
};
BOOST_DESCRIBE_STRUCT(KnockList, (), (knocks))

struct WorldList {
  std::vector<WorldInfo> worlds;
};
BOOST_DESCRIBE_STRUCT(WorldList, (), (worlds))

BOOST_DEFINE_ENUM_CLASS(Reach, anywhere, wifi, device)

struct Invite {
  std::string link;
  Reach reach = Reach::anywhere;
  std::vector<std::string> qr;
};
BOOST_DESCRIBE_STRUCT(Invite, (), (link, reach, qr))

struct LogPosition {
  sync::Life life = 1;
  sync::Seq seq = 0;
  sync::Ledger ledger;
};
BOOST_DESCRIBE_STRUCT(LogPosition, (), (life, seq, ledger))

struct NewWorld {
  std::string device;
  Role role = Role::builder;
  bool listed = true;
  /// With the same id, asking twice makes one world.
  std::string id;
  std::optional<RawJson> save;
  /// Both for a world that has had a life before: in this browser, or on a server that forgot it.
  std::optional<std::string> name;
  std::optional<LogPosition> returning;
  std::optional<Role> founder;
  /// For a world without a save.
  std::optional<std::string> scenario;
  bool untrained = false;
};
BOOST_DESCRIBE_STRUCT(NewWorld, (),
                      (device, role, listed, id, save, name, returning, founder, scenario,
                       untrained))

/// What a world starts over from. With neither, it is a new one.
struct Replacement {
  std::optional<std::int64_t> life;
  std::optional<RawJson> save;
};

/// A village that was put aside by starting over.
struct EarlierLife {
  std::int64_t life = 0;
  Tick tick = 0;
};
BOOST_DESCRIBE_STRUCT(EarlierLife, (), (life, tick))

struct LifeList {
  std::vector<EarlierLife> lives;
};
BOOST_DESCRIBE_STRUCT(LifeList, (), (lives))

BOOST_DEFINE_ENUM_CLASS(Trouble, no_server, no_such_world, no_seat, bad_save, save_too_new, full,
                        no_name, not_founder, wrong_answer, too_many_knocks, no_such_knock,
                        declined, not_yet_saved, other_seat_waits, file_empty, file_cut_off,
                        file_foreign, file_too_new, file_damaged, too_many)

/// The server's directory of worlds. Answers that arrive after it is gone are dropped.
class Directory {
 public:
  template <class Answer>
  using Then = std::function<void(const Answer&)>;
  using Otherwise = std::function<void(Trouble)>;

  explicit Directory(Browser& browser) : browser_(browser) {}

  void list(const Then<WorldList>& then, const Otherwise& otherwise);
  void look_up(const std::string& name, const Then<WorldAnswer>& then, const Otherwise& otherwise);
  void create(const NewWorld& world, const Then<WorldAnswer>& then, const Otherwise& otherwise);
  void join(const std::string& name, const std::string& device, std::optional<Role> wish,
            const Then<WorldAnswer>& then, const Otherwise& otherwise);
  /// To be repeated until the answer has a seat.
  void knock(const std::string& name, const std::string& device, Role role,
             const Then<WorldAnswer>& then, const Otherwise& otherwise);
  void admit(const std::string& name, const std::string& device, std::int64_t knock, bool allow,
             const Then<KnockList>& then, const Otherwise& otherwise);
  void add_seat(const std::string& name, const std::string& device, Role role,
                const Then<WorldAnswer>& then, const Otherwise& otherwise);
  void free_seat(const std::string& name, const std::string& device, Role role,
                 const Then<WorldAnswer>& then, const Otherwise& otherwise);
  /// Fails with `no_seat` unless the device has a seat there already.
  void check_seat(const std::string& name, const std::string& device, const Then<WorldAnswer>& then,
                  const Otherwise& otherwise);
  void set_listed(const std::string& name, const std::string& device, bool listed,
                  const Then<WorldAnswer>& then, const Otherwise& otherwise);
  void invite(const std::string& name, const Then<Invite>& then, const Otherwise& otherwise);

  void earlier_lives(const std::string& name, const Then<LifeList>& then,
                     const Otherwise& otherwise);
  void start_over(const std::string& name, const std::string& device, const Replacement& next,
                  const Then<LifeList>& then, const Otherwise& otherwise);

  void receive(const Fetched& fetched);

 private:
  template <class Answer>
  void ask(const std::string& address, const std::string& body, const Then<Answer>& then,
           const Otherwise& otherwise);

  Browser& browser_;
  std::map<int, std::function<void(const Fetched&)>> waiting_;
};

}  // namespace lw::app
