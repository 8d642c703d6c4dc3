#pragma once

#include <memory>

#include "core/fields.hpp"
#include "http/bodies.hpp"
#include "http/world_routes.hpp"

// The steps that the directory's routes share. Each throws what the route should answer with.
namespace lw::http {

using store::WorldRow;

void check_token(const std::string& token, const std::string& field);
void check_role(const Roles& roles, std::optional<Role> role);

template <class Body>
Body read_body(const Call& call) {
  auto body = decode<Body>(call.body, ignoring_extras);
  check_token(body.device, "device");
  return body;
}

WorldRow named_world(Call& call);
Role own_seat(Call& call, const WorldRow& world, const std::string& device);
std::unique_ptr<Game> load_sent_save(const RawJson& save);

WorldBody body_of(const WorldRow& row);
SeatAnswer seat_answer(const WorldRow& world, std::optional<Role> role);
Answer world_as_it_is_now(Call& call, store::WorldKey key);
Answer seat_as_it_is_now(Call& call, store::WorldKey key, std::optional<Role> role, Status status);

}  // namespace lw::http
