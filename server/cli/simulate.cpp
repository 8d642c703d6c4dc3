#include <fstream>
#include <iostream>
#include <sstream>

#include "cli/commands.hpp"
#include "places/sim.hpp"
#include "places/world_file.hpp"

namespace lw::cli {

std::unique_ptr<Game> load_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  require(file.is_open(), "Cannot read " + path + ".");
  std::ostringstream text;
  text << file.rdbuf();
  try {
    return load_world_file(text.str());
  } catch (const BadInput& error) {
    throw BadInput(path + " does not load. " + error.what());
  }
}

void simulate(const SimOptions& options) {
  const auto create = options.is_untrained ? create_untrained_game : create_game;
  Sim sim(options.load.empty() ? create(options.scenario, options.seed) : load_file(options.load));
  for (std::string line; std::getline(std::cin, line);) {
    // A bot waits for each answer before it writes its next line.
    std::cout << sim.answer(line) << '\n' << std::flush;
  }
}

}  // namespace lw::cli
