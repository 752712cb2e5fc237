#include "settings.hpp"

#include <charconv>
#include <stdexcept>

#include <arpa/inet.h>
#include <boost/url/parse.hpp>
#include <fmt/core.h>

namespace load {

const char* const kUsage = R"(Plays games of four against Serpentine on loopback, checks them, and prints JSON lines.
Usage: serpentine-load --target URL [OPTIONS]

  --target URL        http://127.0.0.1:PORT or https://...; once for each node, which needs --no-rate-limits
  --games N           Games in play at any time (100)
  --rate N            Moves a second in all (33)
  --seconds N         How long to measure (10)
  --head-start N      Mean number of moves played at each table beforehand, so that endings are steady (45)
  --spectators N      Sockets that watch the first table (0)
  --newcomers N       Further tables, which arrive in a phase that has a newcomer_rate (0)
  --workers N         Processes for --games; 0 is as few as the limit on open files allows (0)
  --verify N          The most games to compare with the server's records at the end (25000)
  --watch NAME=PID    Report the CPU and memory of this process and its children; one name may have several
  --limit-seconds N   Stop after this long, whatever happens (--seconds and 600 more)
  --steer             In place of one phase, run each line of standard input as one:
                      {"seconds", "rate", "interval"?, "newcomer_rate"?, "drop_sockets"?, "forgive"?}

Exits with 0 if every check passed, 1 if one failed, and 2 if it could not run.
)";

namespace {

int whole_number(std::string_view name, std::string_view text, int least, int most) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc{} || end != text.end() || value < least || value > most) {
    throw std::invalid_argument(fmt::format("{} must be a whole number from {} to {}", name, least, most));
  }
  return value;
}

Target read_target(std::string_view text) {
  const auto url = boost::urls::parse_absolute_uri(text);
  if (!url || (url->scheme() != "http" && url->scheme() != "https") || url->has_userinfo() ||
      url->encoded_target().size() > 1) {
    throw std::invalid_argument("--target must look like http://127.0.0.1:8080");
  }
  const std::uint32_t address = url->host_ipv4_address().to_uint();
  if (url->host_type() != boost::urls::host_type::ipv4 || address >> IN_CLASSA_NSHIFT != IN_LOOPBACKNET) {
    throw std::invalid_argument("--target must be a loopback address in figures, such as 127.0.0.1");
  }
  Target target{.host = std::string(url->encoded_host_and_port()), .tls = url->scheme() == "https"};
  target.address.sin_family = AF_INET;
  target.address.sin_addr.s_addr = htonl(address);
  target.address.sin_port = htons(static_cast<in_port_t>(whole_number("The port", url->port(), 1, 65'535)));
  return target;
}

void read_option(Settings& settings, std::string_view name, std::string_view value) {
  struct Range {
    int Settings::* field;
    int least;
    int most;
  };
  const std::map<std::string_view, Range> numbers{
      {"--games", {&Settings::games, 1, 100'000}},
      {"--rate", {&Settings::rate, 1, 1'000'000}},
      {"--seconds", {&Settings::seconds, 1, 3600}},
      {"--head-start", {&Settings::head_start, 0, 1000}},
      {"--spectators", {&Settings::spectators, 0, 15'000}},
      {"--newcomers", {&Settings::newcomers, 0, 100'000}},
      {"--workers", {&Settings::workers, 0, 64}},
      {"--verify", {&Settings::verify, 1, 10'000'000}},
      {"--limit-seconds", {&Settings::limit_seconds, 1, 14'400}},
  };
  if (const auto found = numbers.find(name); found != numbers.end()) {
    settings.*found->second.field = whole_number(name, value, found->second.least, found->second.most);
  } else if (name == "--target") {
    settings.targets.push_back(read_target(value));
  } else if (name == "--watch") {
    const std::size_t equals = value.find('=');
    const int pid = whole_number("The PID of --watch NAME=PID", value.substr(equals + 1), 1, 1 << 22);
    settings.watched[std::string(value.substr(0, equals))].push_back(pid);
  } else {
    throw std::invalid_argument(fmt::format("{} is not an option; see --help", name));
  }
}

}  // namespace

Settings read_settings(std::span<char*> arguments) {
  Settings settings;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string_view name = arguments[index];
    if (name == "--steer") {
      settings.steer = true;
    } else {
      read_option(settings, name, ++index < arguments.size() ? arguments[index] : "");
    }
  }
  if (settings.targets.empty()) {
    throw std::invalid_argument("--target is required; see --help");
  }
  if (settings.limit_seconds == 0) {
    settings.limit_seconds = settings.seconds + 600;
  }
  return settings;
}

}  // namespace load
