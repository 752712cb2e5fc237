#include <future>
#include <limits>

#include <serpentine/analysis/analysis.hpp>
#include <serpentine/analysis/bot_simulator.hpp>
#include <serpentine/analysis/item_worth.hpp>
#include <serpentine/analysis/jump_worth.hpp>
#include <serpentine/analysis/lengths.hpp>
#include <serpentine/analysis/medium_simulator.hpp>
#include <serpentine/analysis/race.hpp>
#include <serpentine/analysis/simulator.hpp>
#include <serpentine/analysis/traffic.hpp>

namespace serpentine {
namespace {

constexpr std::uint64_t kSeed = 0;
constexpr std::int64_t kInteractiveGames = 50'000;
constexpr std::int64_t kThoroughGames = 500'000;
constexpr std::int64_t kFewestGames = 100;  // With fewer, the confidence intervals could not be trusted.
constexpr std::int64_t kWorkPerTurn = 20;

constexpr int kLargeBoard = 1000;  // Cells.
constexpr std::int64_t kWorkForJumpsOfLargeBoard = 150'000'000;

// A bound on the error above this is worth a note.
constexpr double kUsualError = 1e-8;

// As many games as the effort allows; empty if that is too few.
template <typename AnySimulator>
std::optional<Simulation> sample_games(const AnySimulator& simulator, std::int64_t work_per_turn,
                                       const AnalysisOptions& options) {
  const std::int64_t most_games = options.effort == Effort::interactive ? kInteractiveGames : kThoroughGames;
  std::int64_t turns_left = Budget(options.effort).left() / work_per_turn;
  // Leaving out a game for being long would bias the means. So the last one is started early enough to finish.
  const std::int64_t reserve = turns_left / 4;
  RandomStream random(kSeed);
  GameTotals totals(options.players);
  while (totals.games() < most_games && turns_left > reserve) {
    const auto game = simulator.play_game(random, reserve);
    if (!game) {
      return std::nullopt;
    }
    totals.add(*game);
    turns_left -= game->turns;
  }
  return totals.games() < kFewestGames ? std::nullopt : std::optional(totals.summary());
}

std::optional<Simulation> sample_plain_games(const SoloGame& solo, const RuleSet& rules,
                                             const AnalysisOptions& options) {
  const Simulator simulator(solo.moves(), rules, options.players);
  return sample_games(simulator, kWorkPerTurn + (rules.bump ? options.players / 2 : 0), options);
}

void add_simulated_table(Analysis& analysis, std::optional<Simulation> simulation, const std::string& reason) {
  analysis.simulation = std::move(simulation);
  if (!analysis.simulation) {
    analysis.notes.push_back("The table's figures are left out: " + reason + ", and games last too long to simulate.");
    return;
  }
  analysis.table = analysis.simulation->table;
  analysis.notes.push_back("The table's figures come from " + std::to_string(analysis.simulation->games) +
                           " simulated games, because " + reason + ". The figures for one token are exact.");
}

std::optional<Simulation> sample_games_with_items(const Board& board, const RuleSet& rules,
                                                  const AnalysisOptions& options) {
  const int bumping = rules.bump ? options.players / 2 : 0;
  if (MediumSimulator::choices_for(board, rules)) {
    return sample_games(MediumSimulator(board, rules, options.players), MediumSimulator::kWorkPerTurn + bumping,
                        options);
  }
  const BotSimulator simulator(board, rules, std::vector(options.players, BotLevel::medium));
  return sample_games(simulator, BotSimulator::kWorkPerTurn + bumping, options);
}

void add_power_ups(Analysis& analysis, const Board& board, const RuleSet& rules, const AnalysisOptions& options) {
  add_simulated_table(analysis, sample_games_with_items(board, rules, options),
                      "power-ups call for choices, which medium bots make");
  analysis.notes.emplace_back("The figures for one token, for cells and for jumps are without spending any item.");
  analysis.power_ups = analyze_power_ups(board, rules);
  if (!analysis.power_ups) {
    analysis.notes.emplace_back("What the items are worth is left out, as it takes too long on this board.");
  }
}

void add_table(Analysis& analysis, const SoloGame& solo, const RuleSet& rules, const AnalysisOptions& options) {
  if (players_interact(rules, options.players)) {
    add_simulated_table(analysis, sample_plain_games(solo, rules, options), "players bump each other");
    return;
  }
  try {
    Budget budget(options.effort);
    analysis.table = race(solo, options.players, budget);
  } catch (const OverBudget&) {
    add_simulated_table(analysis, sample_plain_games(solo, rules, options), "computing them exactly takes too long");
  }
}

std::optional<LengthDistribution> affordable_lengths(const SoloGame& solo, Effort effort) {
  try {
    Budget budget(effort);
    return length_distribution(solo, budget);
  } catch (const OverBudget&) {
    return std::nullopt;
  }
}

// The two walks through time are the slow part of a large board, and neither needs the other.
void add_table_and_lengths(Analysis& analysis, const SoloGame& solo, const RuleSet& rules,
                           const AnalysisOptions& options) {
  const bool in_parallel = options.effort == Effort::thorough && solo.chain().finish() > kLargeBoard;
  auto lengths = std::async(in_parallel ? std::launch::async : std::launch::deferred, affordable_lengths,
                            std::cref(solo), options.effort);
  if (!rules.power_ups) {
    add_table(analysis, solo, rules, options);
  }
  analysis.solo.lengths = lengths.get();
  if (!analysis.solo.lengths) {
    analysis.notes.emplace_back(
        "The median, mode and distribution of game length are left out, as they take too long.");
  }
}

Budget budget_for_jumps(const Board& board, const AnalysisOptions& options) {
  if (options.every_jump && options.effort == Effort::thorough) {
    return Budget(std::numeric_limits<std::int64_t>::max());
  }
  return board.size() > kLargeBoard ? Budget(kWorkForJumpsOfLargeBoard) : Budget(options.effort);
}

Analysis analyze_all_but_jump_worths(const Board& board, const RuleSet& rules, const AnalysisOptions& options) {
  Budget budget(options.effort);
  const SoloGame solo(board, rules, budget);
  const Traffic traffic = traffic_of(board, rules, solo);
  Analysis analysis{.solo = {.mean_turns = solo.mean_turns(),
                             .stddev_turns = solo.stddev_turns(),
                             .mean_rounds = solo.mean_rounds(),
                             .shortest_game = solo.reach().shortest_game(solo.moves(), rules.dice)},
                    .visits = traffic.visits};
  for (const Jump& jump : board.jumps()) {
    analysis.jumps.push_back({.jump = jump, .mean_uses = traffic.jump_uses[jump.from]});
  }
  if (solo.error() > kUsualError) {
    analysis.notes.emplace_back("Games last so long that only the first five or six digits of a figure are certain.");
  }
  add_table_and_lengths(analysis, solo, rules, options);
  return analysis;
}

}  // namespace

Analysis analyze(const Board& board, const RuleSet& rules, const AnalysisOptions& options) {
  check_players(options.players);
  Analysis analysis = analyze_all_but_jump_worths(board, rules, options);
  if (rules.power_ups) {
    add_power_ups(analysis, board, rules, options);
  }
  RuleSet without_items = rules;
  without_items.power_ups = false;
  add_jump_worths(analysis, board, without_items, budget_for_jumps(board, options));
  return analysis;
}

}  // namespace serpentine
