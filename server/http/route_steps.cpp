#include "http/route_steps.hpp"

#include "core/save.hpp"
#include "places/names.hpp"
#include "places/places.hpp"

namespace lw::http {
namespace {

constexpr std::size_t max_token_length = 200;

}  // namespace

WorldBody body_of(const WorldRow& row) {
  return {.name = row.name,
          .emoji = emoji_of(row.animal),
          .animal = row.animal,
          .scenario = row.scenario,
          .created = row.created,
          .seen = row.seen,
          .roles = row.roles,
          .taken = row.taken,
          .free = row.free(),
          .started = row.started,
          .listed = row.listed,
          .listable = row.listable};
}

void check_token(const std::string& token, const std::string& field) {
  require(!token.empty() && token.size() <= max_token_length,
          field + " must be 1 to " + std::to_string(max_token_length) + " characters long.");
}

WorldRow named_world(Call& call) {
  std::optional<WorldRow> world = call.directory.find_by_name(call.name);
  if (!world) {
    throw Refused(Status::not_found, "no_such_world", "There is no world of that name.");
  }
  return *world;
}

Role own_seat(Call& call, const WorldRow& world, const std::string& device) {
  const std::optional<Role> role = call.directory.seat_of(world.key, device);
  if (!role) {
    throw Refused(Status::forbidden, "no_seat", "This device has no seat in that world.");
  }
  return *role;
}

void check_role(const Roles& roles, std::optional<Role> role) {
  if (role && !contains(roles, *role)) {
    throw BadInput("This world has no " + name_of(*role) + ".");
  }
}

std::unique_ptr<Game> load_sent_save(const RawJson& save) {
  try {
    return load_game(save.text);
  } catch (const SaveTooNew& error) {
    throw Refused(Status::unprocessable, "save_too_new", error.what());
  } catch (const BadInput& error) {
    throw Refused(Status::unprocessable, "bad_save",
                  "The save does not load. " + std::string(error.what()));
  }
}

Answer world_as_it_is_now(Call& call, store::WorldKey key) {
  const WorldRow world = call.directory.get(key);
  return {json_response(encode(OneWorld{body_of(world)})), {{key, world.taken}}};
}

SeatAnswer seat_answer(const WorldRow& world, std::optional<Role> role) {
  return {.world = body_of(world),
          .role = role,
          .full = !role,
          .id = role ? std::optional(world.id) : std::nullopt};
}

Answer seat_as_it_is_now(Call& call, store::WorldKey key, std::optional<Role> role, Status status) {
  const WorldRow world = call.directory.get(key);
  return {json_response(encode(seat_answer(world, role)), status), {{key, world.taken}}};
}

}  // namespace lw::http
