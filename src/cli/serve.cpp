#include <algorithm>
#include <csignal>
#include <iostream>

#include <sys/resource.h>

#include <serpentine/async/log.hpp>
#include <serpentine/base/enum_names.hpp>
#include <serpentine/cli/addresses.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/serve.hpp>
#include <serpentine/gateway/net/server.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/cluster/cluster_backend.hpp>
#include <serpentine/store/sqlite/sqlite_backend.hpp>

namespace serpentine {
namespace {

// Descriptors kept for the store, and for telling those who are turned away why.
constexpr int kSpareDescriptors = 64;

// Redis gains far more from commands that arrive together than SQLite does, whose commits are spaced already.
constexpr Millis kGatheringAlone{2};
constexpr Millis kGatheringInCluster{6};

int connections_that_fit() {
  constexpr rlim_t kPlenty = 1'000'000;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min(files.rlim_max, kPlenty);
  setrlimit(RLIMIT_NOFILE, &files);
  getrlimit(RLIMIT_NOFILE, &files);
  const int limit = static_cast<int>(std::min(files.rlim_cur, kPlenty));
  return std::max(limit - kSpareDescriptors, limit / 4);
}

services::Config service_config(const ServeOptions& options) {
  return {.hold_seconds = options.hold_seconds,
          .pace = {.bot_delay = Millis{options.bot_delay_ms}, .stand_in_delay = Millis{options.stand_in_ms}},
          .start_after = Millis{options.start_after_ms},
          .bots_after = Millis{options.bots_after_ms},
          .public_chat = enum_named<services::ChatMode>(options.public_chat).value(),
          .private_chat = enum_named<services::ChatMode>(options.private_chat).value()};
}

gateway::GatewayOptions gateway_options(const ServeOptions& options) {
  return {
      .web_files = options.web_dir.empty() ? gateway::embedded_web_files() : gateway::read_web_files(options.web_dir),
      .proxies = gateway::TrustedProxies(options.trusted_proxies),
      .rate_limits = !options.no_rate_limits,
      .metrics_token = options.metrics_token};
}

gateway::ServerOptions server_options(const ServeOptions& options) {
  if (options.tls_cert.empty() != options.tls_key.empty()) {
    throw InvalidInput("--tls-cert and --tls-key must be given together");
  }
  const int fit = connections_that_fit();
  return {.listen = options.listen,
          .tls_certificate = options.tls_cert,
          .tls_key = options.tls_key,
          .max_connections = options.max_connections == 0 ? fit : std::min(fit, options.max_connections),
          .gathering_in_crowd = options.redis.empty() ? kGatheringAlone : kGatheringInCluster};
}

std::unique_ptr<store::Backend> make_backend(EventLoop& loop, const ServeOptions& options) {
  if (options.redis.empty() != options.postgres.empty()) {
    throw InvalidInput("--redis and --postgres must be given together");
  }
  return options.redis.empty() ? store::make_sqlite_backend(loop, options.data)
                               : store::make_cluster_backend(loop, options.redis, options.postgres);
}

void announce(const std::string& url) {
  const std::vector<std::string> urls = reachable_urls(url);
  std::cout << "Serpentine is ready at " << urls.front() << '\n';
  std::for_each(urls.begin() + 1, urls.end(), [](const std::string& other) {
    std::cout << "Other devices on your network can open " << other << '\n';
  });
  std::cout.flush();
  log_info("listening", {{"url", url}});
}

Task<> serve_until_stopped(EventLoop& loop, gateway::Server& server, gateway::Gateway& gateway) {
  services::Services& node = gateway.services;
  co_await node.context.backend.open();
  loop.catch_stop_signals();
  co_await node.start();
  server.start(gateway);
  announce(server.url());

  co_await loop.stop_signal();
  log_info("draining");
  node.context.stopping = true;
  loop.wake_sleepers();
  co_await server.drain();
  co_await node.stop();
  co_await node.context.backend.close();
  log_info("stopped");
}

}  // namespace

int run_serve(const ServeOptions& options) {
  // A closed pipe or a file at its size limit should fail one write, not end the server.
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  // Until the server is there to take it as a call to reload.
  std::ignore = std::signal(SIGHUP, SIG_IGN);
  set_log_level(enum_named<LogLevel>(options.log_level).value());

  gateway::GatewayOptions for_gateway = gateway_options(options);
  EventLoop loop;
  // Before the store, so that a mistaken option leaves no data folder behind.
  gateway::Server server(loop, server_options(options));
  const auto backend = make_backend(loop, options);
  services::Services node(loop, *backend, service_config(options));
  gateway::Gateway gateway(node, std::move(for_gateway));
  loop.run(serve_until_stopped(loop, server, gateway));
  return kExitDone;
}

}  // namespace serpentine
