#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include <netinet/in.h>

namespace load {

constexpr int kSeats = 4;

struct Target {
  sockaddr_in address{};
  std::string host;
  bool tls = false;
};

/// What `--help` describes.
struct Settings {
  std::vector<Target> targets;
  std::map<std::string, std::vector<int>> watched;
  int games = 100;
  int rate = 33;
  int seconds = 10;
  int head_start = 45;  // Half a game.
  int spectators = 0;
  int newcomers = 0;
  int workers = 0;
  int verify = 25'000;
  int limit_seconds = 0;
  bool steer = false;
};

extern const char* const kUsage;

/// Throws std::invalid_argument, with the cause.
Settings read_settings(std::span<char*> arguments);

}  // namespace load
