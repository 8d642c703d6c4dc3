#include "relay/hub.hpp"

#include "core/lists.hpp"
#include "core/version.hpp"
#include "relay/stored_journal.hpp"

namespace lw::relay {

using limits::Limit;
using sync::ConnectionId;
using sync::Ending;

struct Hub::OpenRoom {
  OpenRoom(store::Worker& worker, Admission& first, sync::Outlet& outlet)
      : key(first.key),
        journal(worker, key, first.world.life),
        room(std::move(first.world), first.taken, outlet, journal) {}

  store::WorldKey key;
  StoredJournal journal;
  sync::Room room;
  bool is_listed_as_hosted = false;
};

Hub::Hub(store::Worker& worker, limits::Gate& gate) : worker_(worker), gate_(gate) {}

Hub::~Hub() = default;

ConnectionId Hub::connect(Link& link, limits::Visitor visitor, std::string world_name) {
  connections_[++last_id_] = {
      .link = &link, .visitor = std::move(visitor), .world_name = std::move(world_name)};
  hello_deadlines_[last_id_] = gate_.now() + std::chrono::milliseconds(limits::hello_time).count();
  return last_id_;
}

void Hub::receive(ConnectionId id, std::string_view frame) {
  const auto connection = connections_.find(id);
  if (connection == connections_.end()) {
    return;
  }
  ++figures_.frames_received;
  const std::size_t cost = 1 + frame.size() / limits::kilobyte;
  if (!connection->second.messages.take(gate_.now(), static_cast<double>(cost))) {
    gate_.note_refusal(Limit::messages);
    turn_away(id, {Ending::try_again, "Too many messages have come in too short a time."});
    return;
  }
  try {
    dispatch(id, connection->second, sync::parse_peer_frame(frame));
  } catch (const BadInput& error) {
    turn_away(id, {Ending::bad_frame, error.what()});
  }
}

void Hub::disconnect(ConnectionId id) {
  const auto gone = connections_.extract(id);
  if (OpenRoom* open = gone ? gone.mapped().open : nullptr) {
    open->room.leave(id, gate_.now());
    note_hosting(*open);
  }
}

void Hub::turn_away(ConnectionId id, const sync::Goodbye& goodbye) {
  const auto connection = connections_.find(id);
  if (OpenRoom* open = connection == connections_.end() ? nullptr : connection->second.open) {
    open->room.dismiss(id, goodbye);
    note_hosting(*open);
  } else {
    send(id, sync::relay_frame(goodbye));
    close(id);
  }
}

void Hub::update() {
  const sync::Millis now = gate_.now();
  turn_away_the_speechless(now);
  for (auto entry = rooms_.begin(); entry != rooms_.end();) {
    OpenRoom& open = *entry->second;
    open.room.update(now);
    note_hosting(open);
    entry = open.room.is_finished() ? rooms_.erase(entry) : std::next(entry);
  }
  std::erase_if(closing_rooms_, [](const auto& open) { return open->room.is_finished(); });
}

void Hub::world_changed(const WorldChange& change) {
  const auto entry = rooms_.find(change.key);
  if (entry == rooms_.end()) {
    return;
  }
  OpenRoom& open = *entry->second;
  if (change.was_replaced) {
    open.room.dismiss_everybody({Ending::try_again, "The world was replaced."});
    closing_rooms_.push_back(std::move(entry->second));
    rooms_.erase(entry);
  } else {
    open.room.set_taken(change.taken);
    if (change.knocks) {
      open.room.set_knocks(*change.knocks, gate_.now());
    }
  }
  note_hosting(open);
}

void Hub::check_rooms() {
  using Lives = std::map<store::WorldKey, sync::Life>;
  Lives lives;
  for (const auto& [key, open] : rooms_) {
    lives[key] = 0;
  }
  const auto read_lives = [lives](store::Database& database) {
    Lives stored = lives;
    for (auto& [key, life] : stored) {
      life = store::WorldLog(database, key).life();
    }
    return stored;
  };
  // Jobs report in order, so each room has by then heard of all that came before this one.
  const auto close_stale_rooms = [this](const Lives& stored) {
    for (const auto& [key, life] : stored) {
      if (rooms_.contains(key) && rooms_.at(key)->journal.life() != life) {
        world_changed({.key = key, .was_replaced = true});
      }
    }
  };
  worker_.ask(read_lives, close_stale_rooms, [](const std::exception_ptr& /*failure*/) {});
}

bool Hub::is_hosted(store::WorldKey key) const {
  const std::lock_guard lock(hosted_mutex_);
  return hosted_.contains(key);
}

Hub::Figures Hub::figures() const {
  Figures now = figures_;
  now.players = count_in(connections_, [](const auto& entry) { return entry.second.open; });
  return now;
}

void Hub::shut_down() {
  is_shutting_down_ = true;
  for (const auto& [key, open] : rooms_) {
    open->room.dismiss_everybody({Ending::try_again, "The server is stopping."});
  }
}

void Hub::send(ConnectionId id, const std::string& frame) {
  if (const auto connection = connections_.find(id); connection != connections_.end()) {
    ++figures_.frames_sent;
    connection->second.link->send(frame);
  }
}

void Hub::close(ConnectionId id) {
  if (const auto gone = connections_.extract(id)) {
    gone.mapped().link->close();
  }
}

void Hub::dispatch(ConnectionId id, Connection& connection, const sync::PeerMessage& message) {
  if (OpenRoom* open = connection.open) {
    const int resyncs_before = open->room.resyncs();
    open->room.receive(id, message, gate_.now());
    figures_.resyncs += open->room.resyncs() - resyncs_before;
    note_hosting(*open);
    return;
  }
  if (connection.hello) {
    // The seat is still being looked up. Until its start, a peer has nothing else worth saying.
    if (const auto* visibility = std::get_if<sync::Visibility>(&message)) {
      connection.hello->visible = visibility->visible;
    }
    return;
  }
  const auto* hello = std::get_if<sync::Hello>(&message);
  require(hello != nullptr, "The first frame must be a hello that names the device.");
  greet(id, connection, *hello);
}

void Hub::greet(ConnectionId id, Connection& connection, const sync::Hello& hello) {
  if (hello.rules != rules_version) {
    turn_away(id, {Ending::outdated, "This page is from another version. Reload it."});
    return;
  }
  // A hello with an id learns nothing about a name, so a seat gets in whoever shares its address.
  const bool is_guess = !hello.world;
  if (is_guess && !gate_.take(connection.visitor, Limit::wrong_names)) {
    turn_away(id, {Ending::try_again, "Too many wrong names have come from this address."});
    return;
  }
  connection.hello = hello;
  worker_.ask(
      [name = connection.world_name, hello](store::Database& database) {
        return decide_admission(database, name, hello);
      },
      [this, id, is_guess, visitor = connection.visitor](Admission admission) {
        if (is_guess && !(admission.refusal && admission.refusal->error == Ending::no_world)) {
          gate_.give_back(visitor, Limit::wrong_names);
        }
        admit(id, std::move(admission));
      },
      [this, id](const std::exception_ptr& /*failure*/) {
        turn_away(id, {Ending::try_again, "The server cannot open this world just now."});
      });
}

void Hub::admit(ConnectionId id, Admission admission) {
  const auto connection = connections_.find(id);
  if (connection == connections_.end()) {
    return;
  }
  if (admission.refusal || is_shutting_down_) {
    turn_away(id, admission.refusal.value_or(
                      sync::Goodbye{Ending::try_again, "The server is stopping."}));
    return;
  }
  // Jobs report in order, so a room that wrote after the admission was read is still open here.
  std::unique_ptr<OpenRoom>& open = rooms_[admission.key];
  if (!open) {
    open = std::make_unique<OpenRoom>(worker_, admission, static_cast<sync::Outlet&>(*this));
  }
  connection->second.open = open.get();
  // A copy, because the room may turn the connection away, which erases it.
  const sync::Hello hello = *connection->second.hello;
  open->room.join(id, admission.role, hello, gate_.now());
  note_hosting(*open);
}

void Hub::turn_away_the_speechless(sync::Millis now) {
  while (!hello_deadlines_.empty() && hello_deadlines_.begin()->second < now) {
    const ConnectionId id = hello_deadlines_.extract(hello_deadlines_.begin()).key();
    if (connections_.contains(id) && !connections_.at(id).hello) {
      gate_.note_refusal(Limit::request_time);
      turn_away(id, {Ending::bad_frame, "No hello arrived in time."});
    }
  }
}

void Hub::note_hosting(OpenRoom& open) {
  if (open.room.has_host() == open.is_listed_as_hosted) {
    return;
  }
  open.is_listed_as_hosted = open.room.has_host();
  const std::lock_guard lock(hosted_mutex_);
  if (open.is_listed_as_hosted) {
    hosted_.insert(open.key);
  } else {
    hosted_.erase(open.key);
  }
}

}  // namespace lw::relay
