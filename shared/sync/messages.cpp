#include "sync/messages.hpp"

#include "core/fields.hpp"

namespace lw::sync {

std::string peer_frame(const PeerMessage& message) {
  return encode(message);
}

std::string relay_frame(const RelayMessage& message) {
  return encode(message);
}

PeerMessage parse_peer_frame(std::string_view frame) {
  return decode<PeerMessage>(frame, ignoring_extras);
}

RelayMessage parse_relay_frame(std::string_view frame) {
  return decode<RelayMessage>(frame, ignoring_extras);
}

}  // namespace lw::sync
