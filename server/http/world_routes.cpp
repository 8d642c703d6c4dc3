// Listing, creating and looking up worlds.
#include "http/route_steps.hpp"
#include "places/places.hpp"
#include "store/secrets.hpp"

namespace lw::http {
namespace {

void check_return(const CreateRequest& request) {
  const store::LogPosition& position = *request.returning;
  require(request.id && request.role && request.save, "returning needs id, role and save.");
  require(position.life >= 1 && position.life <= sync::max_count && position.seq >= 0 &&
              position.seq <= sync::max_count,
          "returning has a life or a seq that is out of range.");
}

Answer seat(Call& call, const WorldRow& world, const CreateRequest& request, Status status) {
  check_role(world.roles, request.role);
  const std::optional<Role> role =
      request.returning ? call.directory.return_to(world.key, request.device, *request.role)
                        : call.directory.join(world.key, request.device, request.role);
  return seat_as_it_is_now(call, world.key, role, status);
}

}  // namespace

Answer list_worlds(Call& call) {
  WorldList list;
  for (const WorldRow& world : call.directory.listed()) {
    list.worlds.push_back(body_of(world));
  }
  return {json_response(encode(list))};
}

Answer create_world(Call& call) {
  const auto request = read_body<CreateRequest>(call);
  if (request.returning) {
    check_return(request);
  }
  if (request.id) {
    check_token(*request.id, "id");
    if (const std::optional<WorldRow> known = call.directory.find_by_id(*request.id)) {
      return seat(call, *known, request, Status::ok);
    }
  }
  const bool is_import = request.save.has_value();
  require(is_import || !request.name, "name goes only with a save. The server names a new world.");
  const bool is_untrained = request.untrained.value_or(false);
  require(!is_import || !is_untrained, "untrained goes only with a new world, not with a save.");
  const auto create = is_untrained ? create_untrained_game : create_game;
  std::unique_ptr<Game> game =
      is_import
          ? load_sent_save(*request.save)
          : create(request.scenario.value_or(std::string(default_scenario)), store::random_seed());
  const WorldBase& base = game->base();
  require(request.scenario.value_or(base.scenario) == base.scenario,
          "scenario must be the scenario of the save.");
  const WorldRow world = call.directory.create({.id = request.id.value_or(store::random_id()),
                                                .name = request.name,
                                                .scenario = base.scenario,
                                                .seed = base.seed,
                                                .roles = base.roles,
                                                .listed = !is_import && request.listed != false,
                                                .imported = is_import,
                                                .founder = request.founder});
  if (is_import) {
    store::WorldLog(call.database, world.key)
        .resume(std::move(game), request.returning.value_or(store::LogPosition{}));
  } else if (is_untrained) {
    // Any other world begins when it is first opened, from its scenario and seed alone.
    store::WorldLog(call.database, world.key).begin(std::move(game), 0);
  }
  return seat(call, world, request, Status::created);
}

Answer get_world(Call& call) {
  return {json_response(encode(OneWorld{body_of(named_world(call))}))};
}

Answer get_invite(Call& call) {
  const WorldRow world = named_world(call);
  return {json_response(encode(make_invite(call.addresses, call.query["page"], world.name)))};
}

}  // namespace lw::http
