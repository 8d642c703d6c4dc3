#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <iostream>

#include "cli/banner.hpp"
#include "cli/commands.hpp"
#include "net/lan.hpp"
#include "net/listener.hpp"
#include "store/data_folder.hpp"

namespace lw::cli {
namespace {

limits::Millis steady_now() {
  using std::chrono::milliseconds;
  const auto since_boot = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<milliseconds>(since_boot).count();
}

/// Takes as many files as the system allows, and keeps some for the database and for saying no.
int connections_possible(int wanted) {
  constexpr rlim_t spare_files = 128;
  const rlim_t needed = static_cast<rlim_t>(wanted) + spare_files;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, 2 * needed));
  setrlimit(RLIMIT_NOFILE, &files);
  getrlimit(RLIMIT_NOFILE, &files);
  if (files.rlim_cur >= needed) {
    return wanted;
  }
  const auto possible =
      static_cast<int>(files.rlim_cur - std::min(spare_files, files.rlim_cur / 2));
  spdlog::warn("The system's limit on open files allows only {} connections.", possible);
  return possible;
}

http::Addresses addresses_of(const Endpoint& endpoint, const std::string& public_url) {
  http::Addresses addresses{.lan_host = net::lan_address(endpoint.host)};
  if (!public_url.empty()) {
    require(http::is_web_address(public_url),
            "The public URL must be a full address, such as https://example.org/.");
    addresses.public_url = public_url;
  }
  return addresses;
}

}  // namespace

void serve(const Endpoint& endpoint, const std::string& data_dir, const ServeOptions& options) {
  // A log that nobody reads, or a quota on file size, is a failed write and no reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const http::Addresses addresses = addresses_of(endpoint, options.public_url);
  const limits::TrustedProxies proxies(options.trusted_proxy);
  // Before the listener, whose last connections give their places back when it ends.
  limits::Gate gate(steady_now);
  net::Listener listener(endpoint.host, endpoint.port);
  store::DataFolder folder(data_dir);
  folder.claim();
  store::Worker worker(folder.open(),
                       [&](std::function<void()> report) { listener.post(std::move(report)); });
  gate.set_max_connections(connections_possible(options.max_connections));

  relay::Hub hub(worker, gate);
  relay::Housekeeping housekeeping(worker, hub, gate, options.retention);
  http::Site site(worker, hub, gate, http::embedded_client(), {addresses, options.metrics});
  net::Services services{site, hub, gate, proxies};

  std::cout << banner(endpoint.host, listener.port(), addresses, isatty(STDOUT_FILENO) != 0)
            << std::flush;
  listener.run(services, housekeeping);
  // A last request may still be at work, and it uses the site and the hub.
  worker.drop_errands();
  worker.finish();
}

}  // namespace lw::cli
