#include <serpentine/analysis/budget.hpp>
#include <serpentine/analysis/strategy/outlook.hpp>
#include <serpentine/analysis/throw_chances.hpp>

namespace serpentine::strategy {
namespace {

constexpr std::int64_t kWorkForMeans = 500'000'000;
constexpr std::int64_t kWorkForPowers = 200'000'000;
constexpr std::int64_t kWorkForDistribution = 800'000'000;

// Choosing for one throw from one state. With the limits below, the graph and a policy take about 100 MB at most.
constexpr std::int64_t kWorkPerChoice = 25;
constexpr std::int64_t kMaxChoices = 2'000'000;
constexpr std::int64_t kMaxForks = 400'000;
constexpr int kSweepsPerPolicy = 6;

// The limit on rounds keeps a forecast quick, and that on figures keeps it within 24 MB.
constexpr std::size_t kMaxRounds = 4096;
constexpr std::size_t kMaxFigures = 6'000'000;

constexpr double kSettledRounds = 1e-6;
constexpr double kSettledShare = 1e-9;
constexpr double kSettledChance = 1e-9;

// Two players are both still going with the square of this chance, which is all that a race can then miss.
constexpr double kHardlyAny = 1e-4;

constexpr double kLeastVariance = 0.05;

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
      cubes_(means_),
      cancel_chances_(means_) {
  guess_by_distance(rules.dice);
  guess_powers_from_means();
  const auto throws = std::ssize(ThrowChances(rules.dice).of(rules.dice.count));
  if (throws * states_.count() > kMaxChoices || throws * states_.cells() > kMaxForks) {
    return;
  }
  try {
    const TurnGraph graph(board, rules);
    const Policy policy = solve_means(graph);
    is_solved_ = true;
    guess_powers_from_means();
    solve_powers(policy);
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
    }
  }
}

// Policy iteration, with a few Gauss-Seidel sweeps in place of solving each policy exactly.
Policy Outlook::solve_means(const TurnGraph& graph) {
  const auto after_round = [this](int state, int rounds_to_skip) {
    return power_after_round(1, state, rounds_to_skip);
  };
  for (std::int64_t work_left = kWorkForMeans;;) {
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

// Those of a log-normal length with the usual spread.
void Outlook::guess_powers_from_means() {
  constexpr double kGrowth = 1 + kUsualSpread * kUsualSpread;
  for (int state = 0; state < states_.count(); ++state) {
    for (int streak = 0; streak <= means_.streak_limit(); ++streak) {
      const double mean = means_.at(state, streak);
      squares_.at(state, streak) = mean * mean * kGrowth;
      cubes_.at(state, streak) = mean * mean * mean * kGrowth * kGrowth * kGrowth;
    }
  }
}

void Outlook::solve_powers(const Policy& policy) {
  for (const int power : {2, 3}) {
    ByState<double>& values = power == 2 ? squares_ : cubes_;
    const double settled = kSettledShare * (1 + highest_in_reach(policy, values));
    const auto after_round = [&](int state, int skips) { return power_after_round(power, state, skips); };
    std::int64_t work_left = kWorkForPowers;
    while (work_left > 0 && policy.sweep(values, after_round) > settled) {
      work_left -= policy.work_of_sweep();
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

// The binomial expansion of (wait + rounds) to that power.
double Outlook::power_after_round(int power, int state, int rounds_to_skip) const {
  const double wait = 1 + rounds_to_skip;
  const double mean = means_.at(state);
  if (power == 1) {
    return wait + mean;
  }
  if (power == 2) {
    return wait * wait + 2 * wait * mean + squares_.at(state);
  }
  return wait * wait * wait + 3 * wait * wait * mean + 3 * wait * squares_.at(state) + cubes_.at(state);
}

double Outlook::power_from(int power, const Runner& runner) const {
  const double cancelled = runner.streak == 0 ? 0 : cancel_chances_.at(runner.state, runner.streak);
  return powers(power).at(runner.state, runner.streak) + cancelled * power_after_round(power, runner.streak_start, 0);
}

Moments Outlook::moments(const Runner& runner) const {
  const double played = power_from(1, runner);
  const double variance = std::max(kLeastVariance, power_from(2, runner) - played * played);
  const double third = power_from(3, runner) - 3 * played * variance - played * played * played;
  return {.mean = mean(runner), .variance = variance, .skewness = third / (variance * std::sqrt(variance))};
}

std::size_t Outlook::bytes() const {
  const std::size_t distribution = has_distribution() ? unfinished_.size() * unfinished_.front().bytes() : 0;
  return means_.bytes() + squares_.bytes() + cubes_.bytes() + cancel_chances_.bytes() + distribution;
}

}  // namespace serpentine::strategy
