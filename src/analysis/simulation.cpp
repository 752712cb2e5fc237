#include <algorithm>
#include <atomic>
#include <string>
#include <thread>

#include <serpentine/analysis/bot_simulator.hpp>
#include <serpentine/analysis/medium_simulator.hpp>
#include <serpentine/analysis/race.hpp>
#include <serpentine/analysis/simulation.hpp>
#include <serpentine/analysis/simulator.hpp>
#include <serpentine/rules/playability.hpp>

namespace serpentine {
namespace {

constexpr std::int64_t kGamesPerBatch = 512;  // Changing this changes what a seed gives.
constexpr std::int64_t kHighestMaxGameTurns = 1'000'000'000'000;

void check_range(const std::string& what, std::int64_t value, std::int64_t lowest, std::int64_t highest) {
  if (value < lowest || value > highest) {
    throw InvalidInput(what + " must be from " + std::to_string(lowest) + " to " + std::to_string(highest) + ", not " +
                       std::to_string(value));
  }
}

int thread_count(const SimulationOptions& options) {
  const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMaxSimulationThreads);
  const std::int64_t batches = (options.games + kGamesPerBatch - 1) / kGamesPerBatch;
  return static_cast<int>(std::min<std::int64_t>(options.threads == 0 ? cores : options.threads, batches));
}

// Plays so many games, numbered from `first`. False if one goes on for too long.
using PlayBatch = std::function<bool(std::int64_t first, int games, RandomStream random, GameTotals& totals)>;

// Hands out a run's games to the threads that ask for them.
class Run {
 public:
  Run(const PlayBatch& play, const SimulationOptions& options) : play_(play), options_(options) {}

  bool met_endless_game() const { return met_endless_game_; }

  // Plays games until none is left, one proves endless, or `stop` is requested.
  GameTotals work(const std::stop_token& stop, bool reports) {
    GameTotals totals(options_.players);
    while (!met_endless_game_ && !stop.stop_requested()) {
      const std::int64_t batch = next_batch_++;
      const auto games =
          static_cast<int>(std::clamp<std::int64_t>(options_.games - batch * kGamesPerBatch, 0, kGamesPerBatch));
      if (games == 0) {
        break;
      }
      if (!play_(batch * kGamesPerBatch, games, RandomStream::numbered(options_.seed, batch), totals)) {
        met_endless_game_ = true;
        break;
      }
      games_played_ += games;
      if (reports) {
        options_.on_progress(games_played_);
      }
    }
    return totals;
  }

 private:
  const PlayBatch& play_;
  const SimulationOptions& options_;
  std::atomic<std::int64_t> next_batch_ = 0;
  std::atomic<std::int64_t> games_played_ = 0;
  std::atomic<bool> met_endless_game_ = false;
};

GameTotals play_on_threads(Run& run, const SimulationOptions& options) {
  std::vector<GameTotals> shares(thread_count(options) - 1, GameTotals(options.players));
  std::vector<std::jthread> helpers;
  helpers.reserve(shares.size());
  for (GameTotals& share : shares) {
    helpers.emplace_back([&run, &share](const std::stop_token& stop) { share = run.work(stop, false); });
  }
  GameTotals total = run.work({}, options.on_progress != nullptr);
  for (std::size_t helper = 0; helper < helpers.size(); ++helper) {
    helpers[helper].join();
    total.add(shares[helper]);
  }
  return total;
}

Simulation run_games(const SimulationOptions& options, const PlayBatch& play) {
  Run run(play, options);
  const GameTotals totals = play_on_threads(run, options);
  if (run.met_endless_game()) {
    throw InvalidInput("gave up on a game that was still going after " + std::to_string(options.max_game_turns) +
                       " turns; it may practically never end");
  }
  if (options.on_progress) {
    options.on_progress(options.games);
  }
  return totals.summary();
}

Simulation simulate_from_table(const Board& board, const RuleSet& rules, const SimulationOptions& options) {
  const MoveTable moves(board, rules);
  const Simulator simulator(moves, rules, options.players);
  return run_games(options, [&](std::int64_t /*first*/, int games, RandomStream random, GameTotals& totals) {
    return simulator.play_games(games, random, options.max_game_turns, totals);
  });
}

// `play_game` takes the game's number and the random stream.
template <typename PlayGame>
Simulation run_one_by_one(const SimulationOptions& options, const PlayGame& play_game) {
  return run_games(options, [&](std::int64_t first, int games, RandomStream random, GameTotals& totals) {
    for (std::int64_t number = first; number < first + games; ++number) {
      const std::optional<GameResult> game = play_game(number, random);
      if (!game) {
        return false;
      }
      totals.add(*game);
    }
    return true;
  });
}

Simulation simulate_with_bots(const Board& board, const RuleSet& rules, const SimulationOptions& options) {
  if (options.bots.empty() && !options.alternate && MediumSimulator::choices_for(board, rules)) {
    const MediumSimulator simulator(board, rules, options.players);
    return run_one_by_one(options, [&](std::int64_t /*number*/, RandomStream& random) {
      return simulator.play_game(random, options.max_game_turns);
    });
  }
  const BotSimulator simulator(board, rules,
                               options.bots.empty() ? std::vector(options.players, BotLevel::medium) : options.bots);
  return run_one_by_one(options, [&](std::int64_t number, RandomStream& random) {
    const auto first_seat = static_cast<int>(options.alternate ? number % options.players : 0);
    return simulator.play_game(random, options.max_game_turns, first_seat);
  });
}

}  // namespace

Simulation simulate(const Board& board, const RuleSet& rules, const SimulationOptions& options) {
  check_players(options.players);
  check_range("the number of games", options.games, 1, kMaxSimulatedGames);
  check_range("the number of threads", options.threads, 0, kMaxSimulationThreads);
  check_range("the limit on a game's turns", options.max_game_turns, 1, kHighestMaxGameTurns);
  if (!options.bots.empty() && std::ssize(options.bots) != options.players) {
    throw InvalidInput("there must be one bot for each of the " + std::to_string(options.players) + " players");
  }
  check_playable(board, rules);
  return rules.power_ups || options.alternate ? simulate_with_bots(board, rules, options)
                                              : simulate_from_table(board, rules, options);
}

}  // namespace serpentine
