// Times the matching of 10,000 tickets into stored games, and shows how ratings sort a pool of bots.
// With a Redis URL and a PostgreSQL URL as arguments it uses those stores, which it fills with junk; otherwise SQLite.
#include <chrono>
#include <filesystem>

#include <fmt/core.h>

#include <serpentine/async/at_once.hpp>
#include <serpentine/async/event_loop.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/services/services.hpp>
#include <serpentine/store/cluster/cluster_backend.hpp>
#include <serpentine/store/sqlite/sqlite_backend.hpp>

#include "lobby/bot_league.hpp"

namespace serpentine {
namespace {

constexpr int kWaiting = 10'000;
constexpr double kLimitSeconds = 2;

Task<bool> enter_at_random(services::Context& context, lobby::Pool pool) {
  const int rating = 1100 + static_cast<int>(random_below(400) + random_below(400));
  const lobby::Ticket ticket{.user = random_hex(12), .pool = pool, .since = context.now(), .rating = rating};
  return context.backend.queue().enter({ticket.user, "entry", context.now() + std::chrono::minutes{1}, encode(ticket)},
                                       context.now());
}

// The worst case: all of them arrive just after a poll.
Task<> time_matching(services::Services& node, lobby::Pool pool, double& slowest) {
  services::Context& context = node.context;
  co_await at_once(kWaiting, 256, [&](std::size_t /*index*/) { return enter_at_random(context, pool); });
  const auto start = std::chrono::steady_clock::now() - services::Matchmaker::kPollInterval;
  co_await node.matchmaker.poll();
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  const std::vector<store::QueueEntry> left = co_await context.backend.queue().all();
  for (const store::QueueEntry& entry : left) {
    co_await context.backend.queue().leave(entry.user, entry.id);
  }
  fmt::print("{:<10}{:>6}{:>10}{:>10.2f}\n", pool.mode == lobby::Mode::ranked ? "ranked" : "classic", pool.seats,
             kWaiting - std::ssize(left), seconds);
  slowest = std::max(slowest, seconds);
}

double time_all(const std::vector<std::string>& urls) {
  const std::filesystem::path folder = std::filesystem::temp_directory_path() / ("serpentine-" + random_hex(8));
  double slowest = 0;
  {
    EventLoop loop;
    const auto backend = urls.size() == 2 ? store::make_cluster_backend(loop, urls[0], urls[1])
                                          : store::make_sqlite_backend(loop, folder);
    loop.run(backend->open());
    services::Services node(loop, *backend, {});
    fmt::print("{:<10}{:>6}{:>10}{:>10}\n", "mode", "seats", "matched", "seconds");
    for (const lobby::Mode mode : {lobby::Mode::classic, lobby::Mode::ranked}) {
      for (const int seats : {2, 4}) {
        loop.run(time_matching(node, {mode, seats}, slowest));
      }
    }
    loop.run(backend->close());
  }
  std::filesystem::remove_all(folder);
  return slowest;
}

// Of all pairs of one bot from each level, the share in which the better level has the better rating.
double share_in_order(const lobby::BotLeague& league, BotLevel better, BotLevel worse) {
  double pairs = 0;
  double in_order = 0;
  const std::vector<lobby::Rating>& ratings = league.ratings();
  for (std::size_t one = 0; one < ratings.size(); ++one) {
    for (std::size_t other = 0; other < ratings.size(); ++other) {
      if (lobby::BotLeague::level_of(one) == better && lobby::BotLeague::level_of(other) == worse) {
        ++pairs;
        in_order += ratings[one].hundredths > ratings[other].hundredths ? 1 : 0;
      }
    }
  }
  return in_order / pairs;
}

void print_league(int seats) {
  lobby::BotLeague league(100);
  int rounds = 0;
  for (const int games_each : {10, 50, 200}) {
    for (; rounds < 2 * games_each; ++rounds) {
      league.play_round(seats);
    }
    fmt::print("{:>5}{:>12}{:>7.0f}{:>8.0f}{:>7.0f}{:>14.0f}%{:>14.0f}%\n", seats, games_each,
               league.mean_points(BotLevel::easy), league.mean_points(BotLevel::medium),
               league.mean_points(BotLevel::hard), 100 * share_in_order(league, BotLevel::medium, BotLevel::easy),
               100 * share_in_order(league, BotLevel::hard, BotLevel::medium));
  }
}

}  // namespace
}  // namespace serpentine

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a failure should end the run with its message.
  const double slowest = serpentine::time_all({argv + 1, argv + argc});
  fmt::print("\nseats  games each   easy  medium   hard  medium > easy  hard > medium\n");
  serpentine::print_league(2);
  serpentine::print_league(4);
  return slowest < serpentine::kLimitSeconds ? 0 : 1;
}
