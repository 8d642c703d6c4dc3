#include <iostream>

#include "cli/commands.hpp"
#include "core/fields.hpp"
#include "net/lan.hpp"
#include "net/probe.hpp"

namespace lw::cli {
namespace {

struct HealthBody {
  std::optional<bool> ok;
  std::optional<std::string> error;
  std::optional<std::string> message;
};
BOOST_DESCRIBE_STRUCT(HealthBody, (), (ok, error, message))

}  // namespace

void check_health(const Endpoint& endpoint) {
  const std::string host = net::is_every_interface(endpoint.host) ? "localhost" : endpoint.host;
  const std::string where = host + " port " + std::to_string(endpoint.port);
  const std::optional<std::string> answer = net::fetch(host, endpoint.port, "/api/health");
  require(answer.has_value(), "Nothing answers on " + where + ".");
  const HealthBody health = try_decode<HealthBody>(*answer, ignoring_extras).value_or(HealthBody{});
  // A supervisor restarts what fails this check, which would only send all the players away.
  if (health.error == "busy") {
    std::cout << "Little World is running, and has no room for another connection.\n";
    return;
  }
  require(health.ok == true, health.message.value_or("Something else answers on " + where + "."));
  std::cout << "Little World is healthy.\n";
}

}  // namespace lw::cli
