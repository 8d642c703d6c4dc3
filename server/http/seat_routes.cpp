// Taking, regaining and giving up seats.
#include "http/route_steps.hpp"
#include "places/places.hpp"
#include "store/knocks.hpp"

namespace lw::http {

Answer join_world(Call& call) {
  const WorldRow world = named_world(call);
  const auto request = read_body<JoinRequest>(call);
  check_role(world.roles, request.role);
  const std::optional<Role> role = call.directory.join(world.key, request.device, request.role);
  return seat_as_it_is_now(call, world.key, role, Status::ok);
}

Answer note_seen(Call& call) {
  const WorldRow world = named_world(call);
  call.directory.note_use(world.key, own_seat(call, world, read_body<FromDevice>(call).device));
  return world_as_it_is_now(call, world.key);
}

Answer leave_world(Call& call) {
  const WorldRow world = named_world(call);
  call.directory.free_seat(world.key, own_seat(call, world, read_body<FromDevice>(call).device));
  return world_as_it_is_now(call, world.key);
}

Answer change_settings(Call& call) {
  const WorldRow world = named_world(call);
  const auto request = read_body<SettingsRequest>(call);
  const Role own = own_seat(call, world, request.device);
  if (request.add_role && !contains(roles_offered_in(world.scenario), *request.add_role)) {
    throw Refused(Status::unprocessable, "role_not_offered",
                  "This place has no " + name_of(*request.add_role) + " to add.");
  }
  check_role(world.roles, request.free_role);
  if (request.free_role && request.free_role != own && own != world.taken.front()) {
    throw Refused(Status::forbidden, "not_founder", "Only the founding seat frees another seat.");
  }
  if (request.listed) {
    call.directory.set_listed(world.key, *request.listed);
  }
  if (request.add_role) {
    call.directory.add_roles(world.key, {*request.add_role});
  }
  if (request.free_role) {
    call.directory.free_seat(world.key, *request.free_role);
  }
  return world_as_it_is_now(call, world.key);
}

Answer knock_on_world(Call& call) {
  const store::WorldKey key = named_world(call).key;
  const auto request = read_body<KnockRequest>(call);
  check_role(call.directory.get(key).roles, request.role);
  const std::optional<Role> role = call.directory.return_to(key, request.device, request.role);
  const WorldRow world = call.directory.get(key);
  KnockAnswer answer{seat_answer(world, role)};
  store::Knocks knocks(call.database, key, store::timestamp_now());
  if (!role) {
    const std::optional<store::KnockState> state = knocks.knock(request.device, request.role);
    if (!state) {
      throw Refused(Status::conflict, "too_many_knocks", "Others are knocking. Try again soon.");
    }
    answer.animal = state->animal;
    answer.declined = state->declined;
  }
  return {json_response(encode(answer)),
          {{.key = key, .taken = world.taken, .knocks = knocks.waiting()}}};
}

Answer answer_knock(Call& call) {
  const WorldRow world = named_world(call);
  const auto request = read_body<AdmitRequest>(call);
  own_seat(call, world, request.device);
  store::Knocks knocks(call.database, world.key, store::timestamp_now());
  if (!knocks.answer(request.knock, request.allow)) {
    throw Refused(Status::not_found, "no_such_knock", "Nobody is knocking under that number.");
  }
  const KnockList rest{knocks.waiting()};
  return {
      json_response(encode(rest)),
      {{.key = world.key, .taken = call.directory.get(world.key).taken, .knocks = rest.knocks}}};
}

Answer list_knocks(Call& call) {
  store::Knocks knocks(call.database, named_world(call).key, store::timestamp_now());
  return {json_response(encode(KnockList{knocks.waiting()}))};
}

}  // namespace lw::http
