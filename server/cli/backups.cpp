#include <iostream>

#include "cli/commands.hpp"
#include "store/data_folder.hpp"

namespace lw::cli {

void back_up(const std::string& data_dir, const std::string& file) {
  using Path = store::DataFolder::Path;
  const std::optional<Path> target = file.empty() ? std::nullopt : std::optional<Path>(file);
  // The path alone, so that a script can take it from here.
  std::cout << store::DataFolder(data_dir).back_up(target).string() << '\n';
}

void restore(const std::string& data_dir, const std::string& file) {
  store::DataFolder folder(data_dir);
  const auto earlier = folder.restore(file);
  std::cout << "Restored " << file << " to "
            << std::filesystem::absolute(folder.database_file()).string() << ".\n";
  if (earlier) {
    std::cout << "The database that was there is kept as " << earlier->string() << ".\n";
  } else {
    std::cout << "There was no database there before.\n";
  }
  std::cout << "The backup's age counts as time unopened. To forget no world for that, serve with "
               "WORLD_TTL_DAYS=0 and WORLD_KEEP_DAYS=0 until the players are back.\n";
}

}  // namespace lw::cli
