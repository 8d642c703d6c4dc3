#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "limits/limits.hpp"
#include "places/places.hpp"
#include "store/forgetting.hpp"

// Each command throws std::exception with one clear sentence if it cannot do its work.
namespace lw::cli {

struct Endpoint {
  static constexpr std::uint16_t default_port = 8080;

  std::string host = "0.0.0.0";
  std::uint16_t port = default_port;
};

struct ServeOptions {
  std::string public_url;
  std::string trusted_proxy;
  store::Retention retention;
  int max_connections = limits::default_connections;
  bool metrics = false;
};

void serve(const Endpoint& endpoint, const std::string& data_dir, const ServeOptions& options);
void check_health(const Endpoint& endpoint);

/// Without a file, into the data folder's backups.
void back_up(const std::string& data_dir, const std::string& file);
void restore(const std::string& data_dir, const std::string& file);

/// With neither, the snapshot before the present state.
struct RollbackTarget {
  std::optional<std::int64_t> life;
  std::string file;
};

void list_worlds(const std::string& data_dir);
void export_world(const std::string& data_dir, const std::string& name);
void roll_world_back(const std::string& data_dir, const std::string& name,
                     const RollbackTarget& target);
void delete_world(const std::string& data_dir, const std::string& name);

struct SimOptions {
  std::string scenario{default_scenario};
  std::uint32_t seed = 1;
  bool is_untrained = false;
  std::string load;
};

void simulate(const SimOptions& options);

std::unique_ptr<Game> load_file(const std::string& path);

/// Parses the command line and runs the command. Returns the exit status.
int run(int argc, char** argv);

}  // namespace lw::cli
