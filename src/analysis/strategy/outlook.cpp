#include <serpentine/analysis/strategy/outlook.hpp>
#include <serpentine/analysis/throw_chances.hpp>

namespace serpentine::strategy {
namespace {

constexpr std::int64_t kWorkForMeans = 500'000'000;
constexpr std::int64_t kWorkForSquares = 200'000'000;
constexpr std::int64_t kWorkForDistribution = 800'000'000;

// Choosing for one throw from one state. With the limit on it, a policy takes at most about 60 MB.
constexpr std::int64_t kWorkPerChoice = 25;
constexpr std::int64_t kMaxChoices = 2'000'000;
constexpr int kSweepsPerPolicy = 6;

// The limit on rounds keeps a forecast quick, and that on figures keeps it within 24 MB.
constexpr std::size_t kMaxRounds = 4096;
constexpr std::size_t kMaxFigures = 6'000'000;

constexpr double kSettledRounds = 1e-6;
constexpr double kSettledSquares = 1e-4;
constexpr double kSettledChance = 1e-9;

// Two players are both still going with the square of this chance, which is all that a race can then miss.
constexpr double kHardlyAny = 1e-4;

// The usual ratio of the standard deviation of a game's length to its mean.
constexpr double kUsualSpread = 0.4;

double mean_total(const DiceSpec& dice) {
  double mean = 0;
  for (const ThrowChance& option : ThrowChances(dice).of(dice.count)) {
    mean += option.chance * option.thrown.total;
  }
  return mean;
}

double highest_in_reach(const Policy& policy, const ByState<double>& values) {
  double highest = 0;
  for (const int state : policy.states_in_reach()) {
    highest = std::max(highest, values.at(state));
  }
  return highest;
}

}  // namespace

Outlook::Outlook(const Board& board, const RuleSet& rules)
    : states_(board, rules),
      means_(states_.count(), streak_limit(rules), 0),
      squares_(means_),
      cancel_chances_(means_) {
  guess_by_distance(rules.dice);
  try {
    Budget budget(kWorkForMeans);
    const TurnGraph graph(board, rules, budget);
    if (graph.forks() * states_.hands() > kMaxChoices) {
      return;
    }
    const Policy policy = solve_means(graph, budget);
    solve_squares(policy);
    if (!graph.delays_skips()) {
      solve_distribution(policy);
    }
  } catch (const OverBudget&) {
    unfinished_ = {};
  }
}

void Outlook::guess_by_distance(const DiceSpec& dice) {
  const double steps_a_round = mean_total(dice);
  for (int state = 0; state < states_.count(); ++state) {
    const int cell = state / states_.hands();
    const double rounds = (states_.cells() - cell) / steps_a_round;
    for (int streak = 0; streak <= means_.streak_limit(); ++streak) {
      means_.at(state, streak) = rounds;
      squares_.at(state, streak) = rounds * rounds * (1 + kUsualSpread * kUsualSpread);
    }
  }
}

// Policy iteration, with a few Gauss-Seidel sweeps in place of solving each policy exactly.
Policy Outlook::solve_means(const TurnGraph& graph, Budget& budget) {
  const auto after_round = [this](int state, int rounds_to_skip) { return 1 + rounds_to_skip + means_.at(state); };
  for (std::int64_t work_left = budget.left();;) {
    Policy policy(graph, states_, means_, cancel_chances_);
    cancel_chances_ = policy.cancel_chances();
    const bool settled = policy.sweep(means_, after_round) < kSettledRounds;
    work_left -= kWorkPerChoice * graph.forks() * states_.hands() + kSweepsPerPolicy * policy.work_of_sweep();
    if (settled || work_left < 0) {
      return policy;
    }
    for (int sweeps = 1; sweeps < kSweepsPerPolicy; ++sweeps) {
      policy.sweep(means_, after_round);
    }
  }
}

void Outlook::solve_squares(const Policy& policy) {
  for (int state = 0; state < states_.count(); ++state) {
    squares_.at(state) = means_.at(state) * means_.at(state) * (1 + kUsualSpread * kUsualSpread);
  }
  const auto after_round = [this](int state, int rounds_to_skip) { return square_after_round(state, rounds_to_skip); };
  for (std::int64_t work_left = kWorkForSquares; work_left > 0; work_left -= policy.work_of_sweep()) {
    if (policy.sweep(squares_, after_round) < kSettledSquares) {
      return;
    }
  }
}

void Outlook::solve_distribution(const Policy& policy) {
  const std::size_t most_rounds = std::min(kMaxRounds, kMaxFigures / means_.all().size());
  if (highest_in_reach(policy, means_) > static_cast<double>(most_rounds) / 2) {
    return;
  }
  Budget budget(kWorkForDistribution);
  ByState<double> chances(states_.count(), means_.streak_limit(), 1);
  const auto after_round = [this](int state, int rounds_to_skip) {
    const auto round = std::ssize(unfinished_) - 1 - rounds_to_skip;
    return round < 0 ? 1.0 : double{unfinished_[round].at(state)};
  };
  while (highest_in_reach(policy, chances) > kHardlyAny) {
    if (unfinished_.size() == most_rounds) {
      throw OverBudget();
    }
    // Extra turns tie a round's figures to each other.
    do {
      budget.spend(policy.work_of_sweep());
    } while (policy.sweep(chances, after_round) > kSettledChance);
    unfinished_.emplace_back(chances);
  }
}

double Outlook::square_after_round(int state, int rounds_to_skip) const {
  const double wait = 1 + rounds_to_skip;
  return wait * wait + 2 * wait * means_.at(state) + squares_.at(state);
}

double Outlook::mean(const Runner& runner) const {
  const double cancelled = runner.streak == 0 ? 0 : cancel_chances_.at(runner.state, runner.streak);
  return runner.rounds_to_skip + means_.at(runner.state, runner.streak) +
         cancelled * (1 + means_.at(runner.streak_start));
}

double Outlook::variance(const Runner& runner) const {
  const double cancelled = runner.streak == 0 ? 0 : cancel_chances_.at(runner.state, runner.streak);
  const double square =
      squares_.at(runner.state, runner.streak) + cancelled * square_after_round(runner.streak_start, 0);
  const double played = mean(runner) - runner.rounds_to_skip;
  return std::max(0.0, square - played * played);
}

std::size_t Outlook::bytes() const {
  const std::size_t distribution = has_distribution() ? unfinished_.size() * unfinished_.front().bytes() : 0;
  return means_.bytes() + squares_.bytes() + cancel_chances_.bytes() + distribution;
}

}  // namespace serpentine::strategy
