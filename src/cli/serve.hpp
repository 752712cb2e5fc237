#pragma once

#include <string>
#include <vector>

namespace serpentine {

struct ServeOptions {
  std::string listen = "127.0.0.1:8080";
  std::string data = "data";
  std::string redis;
  std::string postgres;
  std::string tls_cert;
  std::string tls_key;
  std::vector<std::string> trusted_proxies;
  std::string metrics_token;
  std::string web_dir;
  std::string log_level = "info";
  int hold_seconds = 300;
  int stand_in_ms = 5000;
  int bot_delay_ms = 1200;
  int start_after_ms = 10'000;
  int bots_after_ms = 15'000;
  std::string public_chat = "phrases";
  std::string private_chat = "free";
  int max_connections = 0;  // 0: as many as there are file descriptors for.
  bool no_rate_limits = false;
};

int run_serve(const ServeOptions& options);

}  // namespace serpentine
