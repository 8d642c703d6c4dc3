// `littleworld worlds`. A running server notices these changes within a second.
#include <SQLiteCpp/Transaction.h>
#include <spdlog/fmt/fmt.h>

#include <iostream>

#include "cli/commands.hpp"
#include "places/world_file.hpp"
#include "stats/report.hpp"
#include "store/data_folder.hpp"
#include "store/directory.hpp"
#include "store/world_log.hpp"

namespace lw::cli {
namespace {

using SQLite::TransactionBehavior;

/// One world, in a transaction that is undone unless it is committed.
struct OpenedWorld {
  OpenedWorld(const std::string& data_dir, const std::string& name, TransactionBehavior behaviour)
      : folder(data_dir), transaction(database, behaviour), row(find(name)) {}

  store::WorldRow find(const std::string& name) {
    const std::optional<store::WorldRow> found = directory.find_by_name(name);
    require(found.has_value(), "There is no world named " + json_quote(name) + ".");
    return *found;
  }

  store::DataFolder folder;
  store::Database database = folder.open();
  SQLite::Transaction transaction;
  store::Directory directory{database, store::timestamp_now()};
  store::WorldRow row;
  store::WorldLog log{database, row.key};
};

std::string lives_of(store::WorldLog log) {
  std::string lives;
  for (const store::EarlierLife& earlier : log.earlier_lives()) {
    lives += (lives.empty() ? "" : ",") + std::to_string(earlier.life);
  }
  return lives.empty() ? "-" : lives;
}

}  // namespace

void list_worlds(const std::string& data_dir) {
  constexpr std::string_view columns = "{:<26} {:<14} {:<11} {:<11} {:<6} {}\n";
  store::DataFolder folder(data_dir);
  store::Database database = folder.open();
  const SQLite::Transaction one_moment(database);
  store::Directory directory(database, store::timestamp_now());
  std::cout << fmt::format(columns, "NAME", "SCENARIO", "CREATED", "OPENED", "SEATS",
                           "EARLIER-LIVES");
  for (const store::WorldKey key : directory.all()) {
    const store::WorldRow world = directory.get(key);
    std::cout << fmt::format(
        columns, world.name, world.scenario, stats::date_of(store::day_of(world.created)),
        stats::date_of(store::day_of(world.seen)),
        fmt::format("{}/{}", world.taken.size(), world.roles.size()), lives_of({database, key}));
  }
}

void export_world(const std::string& data_dir, const std::string& name) {
  OpenedWorld world(data_dir, name, TransactionBehavior::DEFERRED);
  const std::optional<sync::Snapshot> present = world.log.current();
  require(present.has_value(), "The world has not been played.");
  std::cout << world_file_of(*load_game(present->save.text)) << std::flush;
  require(std::cout.good(), "The world file could not be written.");
}

void roll_world_back(const std::string& data_dir, const std::string& name,
                     const RollbackTarget& target) {
  OpenedWorld world(data_dir, name, TransactionBehavior::IMMEDIATE);
  if (target.life) {
    world.log.bring_back(*target.life);
  } else if (target.file.empty()) {
    world.log.step_back();
  } else {
    std::unique_ptr<Game> game = load_file(target.file);
    require(game->base().scenario == world.row.scenario, "The file's world has another scenario.");
    world.log.begin(std::move(game), world.log.last_seq());
  }
  const std::vector<store::EarlierLife> lives = world.log.earlier_lives();
  world.transaction.commit();
  std::cout << "Rolled " << world.row.name << " back.\n";
  if (world.row.started) {
    std::cout << "To undo this: littleworld worlds rollback " << world.row.name << " --life "
              << lives.front().life << '\n';
  }
}

void delete_world(const std::string& data_dir, const std::string& name) {
  OpenedWorld world(data_dir, name, TransactionBehavior::IMMEDIATE);
  world.directory.forget(world.row.key);
  world.transaction.commit();
  std::cout << "Deleted " << world.row.name
            << ". A device that still holds it brings it back when it is played there.\n";
}

}  // namespace lw::cli
