#pragma once

#include <functional>
#include <optional>
#include <string>

#include "http/invite.hpp"
#include "http/message.hpp"
#include "relay/hub.hpp"
#include "store/directory.hpp"

// The directory's routes, as docs/api.md describes them. Each runs as one job on the store's
// thread, and throws Refused or BadInput to answer with an error and undo what it wrote.
namespace lw::http {

struct Call {
  store::Database& database;
  store::Directory directory;
  /// The :name in the path.
  std::string name;
  std::map<std::string, std::string> query;
  std::string body;
  Addresses addresses;
  std::function<bool(store::WorldKey)> is_hosted;
};

struct Answer {
  Response response;
  std::optional<relay::WorldChange> change;
};

// world_routes.cpp
Answer list_worlds(Call& call);
Answer create_world(Call& call);
Answer get_world(Call& call);
Answer get_invite(Call& call);

// seat_routes.cpp
Answer join_world(Call& call);
Answer note_seen(Call& call);
Answer leave_world(Call& call);
Answer change_settings(Call& call);
Answer knock_on_world(Call& call);
Answer list_knocks(Call& call);
Answer answer_knock(Call& call);

// save_routes.cpp
Answer get_snapshot(Call& call);
Answer replace_snapshot(Call& call);
Answer list_earlier_lives(Call& call);
Answer start_over(Call& call);

}  // namespace lw::http
