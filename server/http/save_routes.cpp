// Reading a world's save, and replacing it.
#include "http/route_steps.hpp"
#include "places/places.hpp"
#include "store/secrets.hpp"

namespace lw::http {
namespace {

std::unique_ptr<Game> load_replacement(const WorldRow& world, const RawJson& save) {
  std::unique_ptr<Game> game = load_sent_save(save);
  if (game->base().scenario != world.scenario) {
    throw Refused(Status::unprocessable, "bad_save", "The save has another scenario.");
  }
  return game;
}

}  // namespace

Answer get_snapshot(Call& call) {
  store::WorldLog log(call.database, named_world(call).key);
  const sync::Snapshot snapshot = log.current().value_or(sync::Snapshot{});
  return {json_response(encode(SnapshotBody{snapshot.seq, snapshot.tick, snapshot.save}))};
}

Answer replace_snapshot(Call& call) {
  const WorldRow world = named_world(call);
  own_seat(call, world, read_body<FromDevice>(call).device);
  const auto request = read_body<ReplaceRequest>(call);
  require(request.seq >= 0 && request.seq <= sync::max_count && request.tick >= 0,
          "seq or tick is out of range.");
  std::unique_ptr<Game> game = load_replacement(world, request.world);
  store::WorldLog log(call.database, world.key);
  if (request.seq < log.last_seq()) {
    throw Refused(Status::conflict, "older_seq", "The world has moved on since that seq.");
  }
  if (call.is_hosted(world.key)) {
    throw Refused(Status::conflict, "being_played", "Somebody is playing in that world.");
  }
  log.begin(std::move(game), request.seq);
  return {json_response(R"({"ok":true})"), {{world.key, world.taken, true}}};
}

Answer list_earlier_lives(Call& call) {
  store::WorldLog log(call.database, named_world(call).key);
  return {json_response(encode(LifeList{log.earlier_lives()}))};
}

Answer start_over(Call& call) {
  const WorldRow world = named_world(call);
  const auto request = read_body<StartOverRequest>(call);
  if (own_seat(call, world, request.device) != world.taken.front()) {
    throw Refused(Status::forbidden, "not_founder", "Only the founding seat starts over.");
  }
  store::WorldLog log(call.database, world.key);
  require(!request.life || !request.save, "life and save do not go together.");
  if (request.life) {
    log.bring_back(*request.life);
  } else if (request.save) {
    log.begin(load_replacement(world, *request.save), log.last_seq());
  } else {
    log.begin(create_game(world.scenario, store::random_seed()), log.last_seq());
  }
  return {json_response(encode(LifeList{log.earlier_lives()})), {{world.key, world.taken, true}}};
}

}  // namespace lw::http
