#include "client/app/directory.hpp"

#include "client/app/links.hpp"
#include "core/fields.hpp"

namespace lw::app {
namespace {

/// Each route reads the fields that it knows.
struct FromDevice {
  std::string device;
  std::optional<bool> listed;
  std::optional<std::int64_t> life;
  std::optional<RawJson> save;
  std::optional<Role> role;
  std::optional<Role> add_role;
  std::optional<Role> free_role;
  std::optional<std::int64_t> knock;
  std::optional<bool> allow;
};
BOOST_DESCRIBE_STRUCT(FromDevice, (),
                      (device, listed, life, save, role, add_role, free_role, knock, allow))

struct ErrorAnswer {
  std::string error;
};
BOOST_DESCRIBE_STRUCT(ErrorAnswer, (), (error))

std::string world_address(const std::string& name) {
  return "api/worlds/" + url_encode(name);
}

/// Whatever is not a known error, such as a proxy's page, means that the server is not there.
Trouble trouble_of(const Fetched& fetched) {
  const auto answer = try_decode<ErrorAnswer>(fetched.body, ignoring_extras);
  return value_named<Trouble>(answer ? answer->error : "").value_or(Trouble::no_server);
}

}  // namespace

template <class Answer>
void Directory::ask(const std::string& address, const std::string& body, const Then<Answer>& then,
                    const Otherwise& otherwise) {
  waiting_[browser_.fetch(address, body)] = [then, otherwise](const Fetched& fetched) {
    const std::optional<Answer> answer = try_decode<Answer>(fetched.body, ignoring_extras);
    answer ? then(*answer) : otherwise(trouble_of(fetched));
  };
}

void Directory::list(const Then<WorldList>& then, const Otherwise& otherwise) {
  ask("api/worlds", "", then, otherwise);
}

void Directory::look_up(const std::string& name, const Then<WorldAnswer>& then,
                        const Otherwise& otherwise) {
  ask(world_address(name), "", then, otherwise);
}

void Directory::create(const NewWorld& world, const Then<WorldAnswer>& then,
                       const Otherwise& otherwise) {
  ask("api/worlds", encode(world), then, otherwise);
}

void Directory::join(const std::string& name, const std::string& device, std::optional<Role> wish,
                     const Then<WorldAnswer>& then, const Otherwise& otherwise) {
  ask(world_address(name) + "/join", encode(FromDevice{.device = device, .role = wish}), then,
      otherwise);
}

void Directory::knock(const std::string& name, const std::string& device, Role role,
                      const Then<WorldAnswer>& then, const Otherwise& otherwise) {
  ask(world_address(name) + "/knocks", encode(FromDevice{.device = device, .role = role}), then,
      otherwise);
}

void Directory::admit(const std::string& name, const std::string& device, std::int64_t knock,
                      bool allow, const Then<KnockList>& then, const Otherwise& otherwise) {
  ask(world_address(name) + "/admit",
      encode(FromDevice{.device = device, .knock = knock, .allow = allow}), then, otherwise);
}

void Directory::add_seat(const std::string& name, const std::string& device, Role role,
                         const Then<WorldAnswer>& then, const Otherwise& otherwise) {
  ask(world_address(name) + "/settings", encode(FromDevice{.device = device, .add_role = role}),
      then, otherwise);
}

void Directory::free_seat(const std::string& name, const std::string& device, Role role,
                          const Then<WorldAnswer>& then, const Otherwise& otherwise) {
  ask(world_address(name) + "/settings", encode(FromDevice{.device = device, .free_role = role}),
      then, otherwise);
}

void Directory::check_seat(const std::string& name, const std::string& device,
                           const Then<WorldAnswer>& then, const Otherwise& otherwise) {
  ask(world_address(name) + "/seen", encode(FromDevice{device}), then, otherwise);
}

void Directory::set_listed(const std::string& name, const std::string& device, bool listed,
                           const Then<WorldAnswer>& then, const Otherwise& otherwise) {
  ask(world_address(name) + "/settings", encode(FromDevice{device, listed}), then, otherwise);
}

void Directory::invite(const std::string& name, const Then<Invite>& then,
                       const Otherwise& otherwise) {
  ask(world_address(name) + "/invite?page=" + url_encode(browser_.page_address()), "", then,
      otherwise);
}

void Directory::earlier_lives(const std::string& name, const Then<LifeList>& then,
                              const Otherwise& otherwise) {
  ask(world_address(name) + "/lives", "", then, otherwise);
}

void Directory::start_over(const std::string& name, const std::string& device,
                           const Replacement& next, const Then<LifeList>& then,
                           const Otherwise& otherwise) {
  ask(world_address(name) + "/lives",
      encode(FromDevice{.device = device, .life = next.life, .save = next.save}), then, otherwise);
}

void Directory::receive(const Fetched& fetched) {
  if (const auto waiting = waiting_.extract(fetched.id)) {
    waiting.mapped()(fetched);
  }
}

}  // namespace lw::app
