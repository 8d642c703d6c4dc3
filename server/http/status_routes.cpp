#include "http/status_routes.hpp"

#include <filesystem>
#include <utility>

#include "core/fields.hpp"
#include "core/lists.hpp"
#include "core/save.hpp"
#include "core/version.hpp"
#include "http/version.hpp"
#include "stats/report.hpp"

namespace lw::http {
namespace {

/// With less, the next large save would not fit.
constexpr std::uintmax_t least_free_bytes = limits::body_bytes;

struct VersionBody {
  std::string version{release_version};
  int schema = save_schema;
  std::string build{build_hash};
  std::string rules{rules_version};
};
BOOST_DESCRIBE_STRUCT(VersionBody, (), (version, schema, build, rules))

std::string heading(const std::string& name, const std::string& help) {
  const std::string type = name.ends_with("_total") ? "counter" : "gauge";
  return "# HELP " + name + " " + help + "\n# TYPE " + name + " " + type + "\n";
}

std::string metric(const std::string& short_name, const std::string& help, std::int64_t value) {
  const std::string name = "littleworld_" + short_name;
  return heading(name, help) + name + " " + std::to_string(value) + "\n";
}

std::string refusal_metrics(const limits::Refusals& refusals) {
  const std::string name = "littleworld_refusals_total";
  std::string text = heading(name, "Times that a limit was passed.");
  for (const limits::Limit limit : all_values<limits::Limit>()) {
    const std::string count = std::to_string(value_or_zero(refusals, limit));
    text += name + "{limit=\"" + name_of(limit) + "\"} " + count + "\n";
  }
  return text;
}

}  // namespace

Response version_response() {
  return json_response(encode(VersionBody{}));
}

Response metrics_response(const relay::Hub& hub, const limits::Gate& gate,
                          const store::Worker& worker) {
  const relay::Hub::Figures relay = hub.figures();
  std::string text = metric("connections", "Open connections.", gate.connections());
  text += metric("players", "Connections that sit in a world.", relay.players);
  text += metric("open_worlds", "Worlds that somebody is connected to.", hub.open_worlds());
  text += metric("frames_received_total", "Frames from players.", relay.frames_received);
  text += metric("frames_sent_total", "Frames to players.", relay.frames_sent);
  text += metric("resyncs_total", "Times that two players' worlds differed.", relay.resyncs);
  text += metric("store_jobs", "Jobs that wait for the database.", worker.unfinished_jobs());
  text += metric("commits_total", "Transactions committed.", worker.commits());
  text += metric("failed_commits_total", "Transactions that failed.", worker.failed_commits());
  text += refusal_metrics(gate.refusals());
  return {.headers = {{"Content-Type", "text/plain; version=0.0.4"}, {"Cache-Control", "no-store"}},
          .body = std::move(text)};
}

Response check_health(store::Database& database) {
  if (std::filesystem::space(database.getFilename()).available < least_free_bytes) {
    throw Refused(Status::unavailable, "disk_full", "The disk with the database is full.");
  }
  execute(database, "UPDATE health SET checks = checks + 1");
  return json_response(R"({"ok":true})");
}

Response count_stats(store::Database& database) {
  return json_response(encode(stats::make_report(database, store::day_of(store::timestamp_now()))));
}

void SharedAnswer::give(const Reply& reply, limits::Millis now) {
  if (latest_ && now - asked_at_ < good_for_ms_) {
    reply(*latest_);
    return;
  }
  waiting_.push_back(reply);
  if (waiting_.size() > 1) {
    return;
  }
  latest_.reset();
  asked_at_ = now;
  worker_.ask(
      question_,
      [this](const Response& response) {
        latest_ = response;
        tell_the_waiting(response);
      },
      [this](const std::exception_ptr& failure) { tell_the_waiting(error_response(failure)); });
}

void SharedAnswer::tell_the_waiting(const Response& response) {
  for (const Reply& reply : std::exchange(waiting_, {})) {
    reply(response);
  }
}

}  // namespace lw::http
