#include <algorithm>
#include <cmath>

#include <serpentine/analysis/generation/gauge.hpp>
#include <serpentine/analysis/race.hpp>
#include <serpentine/analysis/simulation.hpp>
#include <serpentine/rules/playability.hpp>

namespace serpentine::generation {
namespace {

// Work that the analysis does not count itself.
constexpr std::int64_t kWorkPerBoard = 20'000;
constexpr std::int64_t kWorkPerMove = 60;
constexpr double kWorkPerTurn = 10;

// Beyond this much work, a few hundred games place a board in a band sooner than the exact answer does.
constexpr double kMaxExactWorkForBand = 3e7;
constexpr double kNarrowRange = 0.05;
constexpr double kMaxExactOverUsual = 100;
constexpr std::int64_t kLeastExactShare = 50'000'000;

constexpr std::int64_t kFirstGames = 100;
constexpr double kMaxGrowthOfGames = 16;
constexpr double kFinestMargin = 0.65;  // Of half the wanted range.
constexpr double kMarginsPerInterval = 3 / 1.96;
constexpr double kMaxGameOverMean = 200;
constexpr double kTurnsWorthThreads = 1e7;

double rounded(double turns) {
  constexpr int kKeptBits = 26;
  int exponent = 0;
  const double fraction = std::frexp(turns, &exponent);
  return std::ldexp(std::round(std::ldexp(fraction, kKeptBits)), exponent - kKeptBits);
}

}  // namespace

Gauge::Gauge(const Board& blank, const RuleSet& rules, Effort effort, Budget& budget)
    : rules_(rules),
      effort_(effort),
      budget_(budget),
      size_(blank.size()),
      moves_(blank.size() * std::ssize(ThrowChances(rules.dice).of(rules.dice.count))) {}

template <typename Measure>
auto Gauge::unless_endless(const Measure& measure) -> std::optional<decltype(measure())> {
  budget_.spend(kWorkPerBoard + kWorkPerMove * moves_);
  try {
    return measure();
  } catch (const InvalidInput&) {
    budget_.spend(0);  // Throws again if it was the budget that ran out.
    return std::nullopt;
  }
}

std::optional<double> Gauge::solo_turns(const Board& board) {
  return unless_endless([&] {
    check_playable(board, rules_);
    return rounded(SoloGame::mean_turns_of(board, rules_, budget_));
  });
}

std::optional<Length> Gauge::length(const Board& board, double solo_turns, TurnRange wanted) {
  if (prefers_exact(solo_turns, wanted)) {
    return exact_length(board, solo_turns);
  }
  const double middle = (wanted.low + wanted.high) / 2;
  const double finest = kFinestMargin * (wanted.high - middle);
  std::optional<Length> length = simulated_length(board, kFirstGames, kPlayers * solo_turns);
  while (length && !length->lies_in(wanted)) {
    const double useful = std::max(finest, std::abs(length->mean - middle));
    if (length->margin <= useful) {
      break;
    }
    const double growth =
        std::clamp(1.2 * (length->margin / useful) * (length->margin / useful), 2.0, kMaxGrowthOfGames);
    length = simulated_length(board, length->games * std::llround(std::ceil(growth)), length->mean);
  }
  return length;
}

std::optional<Length> Gauge::simulate_up_to(const Board& board, std::int64_t games, double turns) {
  const auto spare = static_cast<double>(budget_.left() - kWorkPerBoard - kWorkPerMove * moves_);
  const auto affordable = static_cast<std::int64_t>(spare / (2 * kWorkPerTurn * turns));
  return simulated_length(board, std::clamp(affordable, kFirstGames, games), turns);
}

// However long the game, the exact walk usually settles within a few crossings of the board.
double Gauge::usual_exact_work(double solo_turns) const {
  return static_cast<double>(moves_) * kPlayers * std::min<double>(solo_turns, size_);
}

bool Gauge::prefers_exact(double solo_turns, TurnRange wanted) const {
  const bool is_narrow = wanted.high - wanted.low < kNarrowRange * wanted.high;
  return !players_interact(rules_, kPlayers) && (is_narrow || usual_exact_work(solo_turns) <= kMaxExactWorkForBand);
}

// One board that will not settle must not use up the work that was meant for all.
std::optional<Length> Gauge::exact_length(const Board& board, double solo_turns) {
  const std::int64_t most = kLeastExactShare + std::llround(kMaxExactOverUsual * usual_exact_work(solo_turns));
  const std::int64_t granted = std::min(most, budget_.left());
  Budget share(granted);
  const std::optional<Length> length = unless_endless(
      [&] { return Length{.mean = rounded(race(SoloGame(board, rules_, share), kPlayers, share).mean_total_turns)}; });
  budget_.spend(granted - share.left());
  return length;
}

std::optional<Length> Gauge::simulated_length(const Board& board, std::int64_t games, double turns) {
  const double all_turns = turns * static_cast<double>(games);
  const auto work = [](double played) { return std::llround(std::clamp(played * kWorkPerTurn, 0.0, 1e18)); };
  budget_.spend(work(all_turns));
  const SimulationOptions options{.players = kPlayers,
                                  .games = games,
                                  .seed = ++simulations_,
                                  .threads = effort_ == Effort::thorough && all_turns > kTurnsWorthThreads ? 0 : 1,
                                  .max_game_turns = std::llround(kMaxGameOverMean * turns)};
  const std::optional<Simulation> run = unless_endless([&] { return simulate(board, rules_, options); });
  if (!run) {
    budget_.spend(work(kMaxGameOverMean * turns));
    return std::nullopt;
  }
  const double mean = run->table.mean_total_turns;
  budget_.spend(work(mean * static_cast<double>(games) - all_turns));
  const double margin = kMarginsPerInterval * (run->intervals.mean_total_turns.high - mean);
  return Length{.mean = mean, .margin = rounded(margin), .games = games};
}

}  // namespace serpentine::generation
