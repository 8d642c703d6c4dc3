#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/commands.hpp"
#include "http/version.hpp"

namespace lw::cli {
namespace {

constexpr int most_days = 36'500;
constexpr int most_connections = 1'000'000;

/// What the command line and the environment have said.
struct Settings {
  Endpoint endpoint;
  std::string data_dir = "local-data";
  ServeOptions serve;
  SimOptions sim;
  std::string file;
  std::string world;
  RollbackTarget rollback;
};

void add_endpoint(CLI::App* command, Endpoint& endpoint) {
  command->add_option("--host", endpoint.host, "The address that the server listens on")
      ->envname("HOST");
  command->add_option("--port", endpoint.port, "Its port; to serve, 0 takes any free one")
      ->envname("PORT");
}

/// A command that works on the data folder.
CLI::App* add_command(CLI::App& parent, Settings& settings, const std::string& name,
                      const std::string& description) {
  CLI::App* command = parent.add_subcommand(name, description);
  command->add_option("--data-dir", settings.data_dir, "The folder for the database")
      ->envname("DATA_DIR");
  return command;
}

void add_serve(CLI::App& app, Settings& settings) {
  ServeOptions& options = settings.serve;
  CLI::App* command =
      add_command(app, settings, "serve", "Serve the game, the directory and the relay");
  add_endpoint(command, settings.endpoint);
  command->add_option("--public-url", options.public_url, "The address that invites carry")
      ->envname("PUBLIC_URL");
  command
      ->add_option(
          "--trusted-proxy", options.trusted_proxy,
          "Whose X-Forwarded-For is believed: addresses, networks or 'private', between commas")
      ->envname("TRUSTED_PROXY");
  command
      ->add_option("--world-ttl-days", options.retention.unbuilt_days,
                   "Forget a world with nothing built after so many days unopened; 0 for never")
      ->envname("WORLD_TTL_DAYS")
      ->check(CLI::Range(0, most_days));
  command
      ->add_option("--world-keep-days", options.retention.built_days,
                   "Forget any other world after so many days unopened; 0 for never")
      ->envname("WORLD_KEEP_DAYS")
      ->check(CLI::Range(0, most_days));
  command->add_option("--max-connections", options.max_connections, "A playing world takes two")
      ->envname("MAX_CONNECTIONS")
      ->check(CLI::Range(1, most_connections));
  command->add_flag("--metrics", options.metrics, "Serve Prometheus metrics at /metrics")
      ->envname("METRICS");
  command->callback([&] { serve(settings.endpoint, settings.data_dir, options); });
}

void add_health(CLI::App& app, Settings& settings) {
  CLI::App* command = app.add_subcommand("health", "Succeed if the running server can save");
  add_endpoint(command, settings.endpoint);
  command->callback([&] { check_health(settings.endpoint); });
}

void add_backups(CLI::App& app, Settings& settings) {
  add_command(app, settings, "backup", "Copy the database, also while it is served")
      ->callback([&] { back_up(settings.data_dir, settings.file); })
      ->add_option("file", settings.file, "A new file; by default one in the folder's backups/");
  add_command(app, settings, "restore", "Put a backup in the database's place, which is kept")
      ->callback([&] { restore(settings.data_dir, settings.file); })
      ->add_option("file", settings.file, "The backup")
      ->required();
}

void add_worlds(CLI::App& app, Settings& settings) {
  CLI::App* worlds =
      add_command(app, settings, "worlds", "Look after stored worlds, also while they are served");
  worlds->require_subcommand(1)->fallthrough();
  const auto add_for_one = [&](const std::string& name, const std::string& description) {
    CLI::App* command = worlds->add_subcommand(name, description);
    command->add_option("name", settings.world, "The world's name")->required();
    return command;
  };
  worlds->add_subcommand("list", "List them, most recently opened first")->callback([&] {
    list_worlds(settings.data_dir);
  });
  add_for_one("export", "Write a world file to standard output")->callback([&] {
    export_world(settings.data_dir, settings.world);
  });
  CLI::App* rollback = add_for_one("rollback", "Go back one snapshot, and keep the present state");
  CLI::Option* life =
      rollback->add_option("--life", settings.rollback.life, "Go to this earlier life instead");
  rollback->add_option("--file", settings.rollback.file, "Go to this world file instead")
      ->check(CLI::ExistingFile)
      ->excludes(life);
  rollback->callback(
      [&] { roll_world_back(settings.data_dir, settings.world, settings.rollback); });
  add_for_one("delete", "Remove a world with its name, seats and saves")->callback([&] {
    delete_world(settings.data_dir, settings.world);
  });
}

void add_sim(CLI::App& app, SimOptions& options) {
  CLI::App* command = app.add_subcommand("sim", "Play a world by lines of JSON on standard input");
  CLI::Option* scenario = command->add_option("--scenario", options.scenario, "What to start");
  CLI::Option* seed = command->add_option("--seed", options.seed, "What varies the world");
  CLI::Option* untrained =
      command->add_flag("--untrained", options.is_untrained, "Start the island with no skills");
  command->add_option("--load", options.load, "A save to go on from")
      ->check(CLI::ExistingFile)
      ->excludes(scenario, seed, untrained);
  command->callback([&] { simulate(options); });
}

}  // namespace

int run(int argc, char** argv) {
  // Standard output may be a world file.
  spdlog::set_default_logger(spdlog::stderr_color_mt("log"));
  CLI::App app("Little World: a calm game in which two people build a village together.",
               "littleworld");
  app.set_version_flag("--version", "littleworld " + std::string(release_version) + " (build " +
                                        std::string(build_hash) + ")");
  app.require_subcommand(1);
  app.option_defaults()->always_capture_default();
  app.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
    return "littleworld: " + std::string(error.what()) + ". --help lists flags and variables.\n";
  });
  Settings settings;
  add_serve(app, settings);
  add_health(app, settings);
  add_backups(app, settings);
  add_worlds(app, settings);
  add_sim(app, settings.sim);
  for (CLI::App* command : app.get_subcommands({})) {
    // Without one, CLI11 reads every command's variables, and they overwrite the chosen one's
    // flags.
    command->parse_complete_callback([] {});
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  } catch (const std::exception& error) {
    std::cerr << "littleworld: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}

}  // namespace lw::cli
