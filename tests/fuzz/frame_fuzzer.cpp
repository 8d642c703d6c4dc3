// Any bytes are refused with a reason, or give a message that reads back the same and that a room
// can take from its host and from its guest.
#include <cstdlib>
#include <utility>

#include "sync/room.hpp"

namespace {

using namespace lw;
using namespace lw::sync;

/// Sends to nobody, and has every write succeed when it is asked to.
class Surroundings final : public Outlet, public Journal {
 public:
  void send(ConnectionId /*connection*/, const std::string& /*frame*/) override {}
  void close(ConnectionId /*connection*/) override {}
  void append(Epoch /*epoch*/, const Entry& /*entry*/, Done done) override { wait(done); }
  void keep(const Snapshot& /*snapshot*/, Done done) override { wait(done); }
  void adopt(Life /*life*/, const Snapshot& /*snapshot*/, Done done) override { wait(done); }
  void fold(Tick /*tick*/, Done done) override { wait(done); }
  Minute minute_now() const override { return 0; }

  void finish_writes() {
    for (const Done& done : std::exchange(writes_, {})) {
      done(true);
    }
  }

 private:
  void wait(const Done& done) { writes_.push_back(done); }

  std::vector<Done> writes_;
};

template <class Message>
std::optional<Message> read_back(std::string_view frame, Message (*parse)(std::string_view),
                                 std::string (*write)(const Message&)) {
  std::optional<Message> message;
  try {
    message = parse(frame);
  } catch (const BadInput&) {
    return std::nullopt;
  }
  if (const std::string written = write(*message); write(parse(written)) != written) {
    std::abort();
  }
  return message;
}

void send_to_a_room(const PeerMessage& message) {
  constexpr ConnectionId host = 1;
  constexpr ConnectionId guest = 2;
  Surroundings surroundings;
  Room room({.life = 1}, {Role::builder, Role::keeper}, surroundings, surroundings);
  room.join(host, Role::builder, {}, 0);
  room.join(guest, Role::keeper, {}, 0);
  for (const ConnectionId from : {host, guest, host}) {
    room.receive(from, message, 0);
    surroundings.finish_writes();
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  read_back({data, size}, parse_relay_frame, relay_frame);
  if (const auto message = read_back({data, size}, parse_peer_frame, peer_frame)) {
    send_to_a_room(*message);
  }
  return 0;
}
