#include "http/site.hpp"

namespace lw::http {
namespace {

using limits::Limit;

constexpr std::chrono::seconds health_good_for{1};
constexpr std::chrono::seconds stats_good_for{30};

/// Where a world's name stands in /api/worlds/:name.
constexpr std::size_t name_segment = 2;

/// The path as the route table writes it.
std::string pattern_of(const Target& target) {
  std::string pattern;
  for (const std::string& segment : target.path) {
    const bool is_name = pattern == "/api/worlds" || pattern == "/relay";
    pattern += "/" + (is_name ? ":name" : segment);
  }
  return pattern.empty() ? "/" + std::string(front_page) : pattern;
}

template <class Handlers>
Response wrong_method(const Handlers& handlers) {
  std::string allowed;
  for (const auto& [method, handler] : handlers) {
    allowed += (allowed.empty() ? "" : ", ") + method;
  }
  Response response = error_response(
      Refused(Status::method_not_allowed, "wrong_method", "This address takes " + allowed + "."));
  response.headers["Allow"] = allowed;
  return response;
}

}  // namespace

Site::Site(store::Worker& worker, relay::Hub& hub, limits::Gate& gate,
           std::span<const Asset> assets, Options options)
    : worker_(worker),
      hub_(hub),
      gate_(gate),
      addresses_(std::move(options.addresses)),
      health_(worker, check_health, health_good_for),
      stats_(worker, count_stats, stats_good_for) {
  add_directory_routes();
  add_status_routes(options.has_metrics);
  add_asset_routes(assets);
}

void Site::answer(const Request& request, const Reply& reply) {
  Exchange exchange{.request = request, .reply = reply};
  try {
    exchange.target = Target::parse(request.target);
  } catch (const BadInput&) {
    reply(error_response(std::current_exception()));
    return;
  }
  const auto methods = routes_.find(pattern_of(exchange.target));
  if (methods == routes_.end()) {
    reply(error_response(
        Refused(Status::not_found, "not_found", "There is nothing at this address.")));
    return;
  }
  const auto handler = methods->second.find(request.method == "HEAD" ? "GET" : request.method);
  if (handler == methods->second.end()) {
    reply(wrong_method(methods->second));
    return;
  }
  handler->second(exchange);
}

std::optional<std::string> Site::relayed_world(const std::string& target) {
  try {
    const Target parsed = Target::parse(target);
    return pattern_of(parsed) == "/relay/:name" ? std::optional(parsed.path.back()) : std::nullopt;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

void Site::add_directory_routes() {
  const auto by_name = [this](Answer (*route)(Call&)) {
    return limited(Limit::wrong_names, Status::not_found, on_store(route));
  };
  // The save that is replaced is kept, so this fills the disk as a new world does.
  const auto replacing = [&](Answer (*route)(Call&)) {
    return limited(Limit::new_worlds, Status::ok, by_name(route));
  };
  const Handler creating = limited(Limit::new_worlds, Status::created, on_store(create_world));
  routes_ = {
      {"/api/worlds", {{"GET", on_store(list_worlds)}, {"POST", creating}}},
      {"/api/worlds/:name", {{"GET", by_name(get_world)}}},
      {"/api/worlds/:name/invite", {{"GET", by_name(get_invite)}}},
      {"/api/worlds/:name/join", {{"POST", by_name(join_world)}}},
      {"/api/worlds/:name/seen", {{"POST", by_name(note_seen)}}},
      {"/api/worlds/:name/leave", {{"POST", by_name(leave_world)}}},
      {"/api/worlds/:name/settings", {{"POST", by_name(change_settings)}}},
      {"/api/worlds/:name/knocks",
       {{"GET", by_name(list_knocks)}, {"POST", by_name(knock_on_world)}}},
      {"/api/worlds/:name/admit", {{"POST", by_name(answer_knock)}}},
      {"/api/worlds/:name/snapshot",
       {{"GET", by_name(get_snapshot)}, {"POST", replacing(replace_snapshot)}}},
      {"/api/worlds/:name/lives",
       {{"GET", by_name(list_earlier_lives)}, {"POST", replacing(start_over)}}},
  };
  routes_["/relay/:name"]["GET"] = [](const Exchange& exchange) {
    exchange.reply(
        error_response(Refused(Status::upgrade_required, "websocket_only",
                               "The relay speaks WebSocket. A proxy must pass the upgrade on.")));
  };
}

void Site::add_status_routes(bool has_metrics) {
  routes_["/version"]["GET"] = [](const Exchange& exchange) { exchange.reply(version_response()); };
  routes_["/api/health"]["GET"] = [this](const Exchange& exchange) {
    health_.give(exchange.reply, gate_.now());
  };
  routes_["/api/stats"]["GET"] = [this](const Exchange& exchange) {
    stats_.give(exchange.reply, gate_.now());
  };
  if (has_metrics) {
    routes_["/metrics"]["GET"] = [this](const Exchange& exchange) {
      exchange.reply(metrics_response(hub_, gate_, worker_));
    };
  }
}

void Site::add_asset_routes(std::span<const Asset> assets) {
  constexpr std::string_view page_ending = ".html";
  for (const Asset& asset : assets) {
    const Handler serve = [&asset](const Exchange& exchange) {
      exchange.reply(serve_asset(asset, exchange.request));
    };
    const std::string path = "/" + std::string(asset.name);
    routes_[path]["GET"] = serve;
    if (path.ends_with(page_ending)) {
      const std::string short_path = path.substr(0, path.size() - page_ending.size());
      routes_[short_path]["GET"] = serve;
      // The page's addresses are relative, and would lead nowhere from behind a slash.
      routes_[short_path + "/"]["GET"] = [short_path](const Exchange& exchange) {
        exchange.reply({.status = Status::moved, .headers = {{"Location", ".." + short_path}}});
      };
    }
  }
}

Site::Handler Site::on_store(Answer (*route)(Call&)) {
  return [this, route](const Exchange& exchange) {
    worker_.ask(
        [this, route, target = exchange.target,
         body = exchange.request.body](store::Database& database) {
          Call call{.database = database,
                    .directory = {database, store::timestamp_now()},
                    .name = target.path.size() > name_segment ? target.path[name_segment] : "",
                    .query = target.query,
                    .body = body,
                    .addresses = addresses_,
                    .is_hosted = [this](store::WorldKey key) { return hub_.is_hosted(key); }};
          return route(call);
        },
        [this, reply = exchange.reply](Answer answer) {
          if (answer.change) {
            hub_.world_changed(*answer.change);
          }
          reply(std::move(answer.response));
        },
        [reply = exchange.reply](const std::exception_ptr& failure) {
          reply(error_response(failure));
        });
  };
}

Site::Handler Site::limited(Limit limit, Status costly, Handler handler) {
  return [this, limit, costly, handler = std::move(handler)](const Exchange& exchange) {
    const limits::Visitor& visitor = exchange.request.visitor;
    if (!gate_.take(visitor, limit)) {
      exchange.reply(error_response(limit));
      return;
    }
    const Reply settle = [this, limit, costly, visitor, reply = exchange.reply](Response response) {
      if (response.status != costly) {
        gate_.give_back(visitor, limit);
      }
      reply(std::move(response));
    };
    handler({exchange.request, exchange.target, settle});
  };
}

}  // namespace lw::http
