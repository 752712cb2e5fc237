#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include <serpentine/analysis/gmres.hpp>
#include <serpentine/analysis/solver.hpp>

namespace serpentine {
namespace {

// Long jumps on a large board fill the factors in. Past this much work, iterating is quicker.
constexpr std::int64_t kMaxCompleteWork = 40'000'000;
constexpr double kRoughDropBelow = 1e-3;

constexpr double kMaxMeanTurns = 1e15;
constexpr double kMaxError = 1e-6;
constexpr double kRounding = 4 * std::numeric_limits<double>::epsilon();

// A cycle that leaves more of the residual than this has stalled.
constexpr double kStalled = 0.9;

double largest_magnitude(const ByCell& values) {
  double largest = 0;
  for (const double value : values) {
    largest = std::isnan(value) ? std::numeric_limits<double>::infinity() : std::max(largest, std::abs(value));
  }
  return largest;
}

double total_magnitude(const ByCell& values) {
  double total = 0;
  for (const double value : values) {
    total += std::abs(value);
  }
  return total;
}

}  // namespace

Solver::Solver(const Chain& chain, Budget& budget)
    : chain_(chain),
      budget_(budget),
      elimination_(eliminate()),
      uncancelled_(chain.value_after_run(chain.filled_with(1))) {}

Elimination Solver::eliminate() {
  Budget trial(kMaxCompleteWork);
  try {
    Elimination elimination(chain_, kNegligible, trial);
    budget_.spend(kMaxCompleteWork - trial.left());
    return elimination;
  } catch (const OverBudget&) {
    budget_.spend(kMaxCompleteWork);
    complete_ = false;
    return {chain_, kRoughDropBelow, budget_};
  }
}

Solver::Solution Solver::turns_left() const {
  Solution turns = solve(Direction::backward, chain_.turns_per_run());
  for (int cell = 0; cell < chain_.finish(); ++cell) {
    if (!(turns.values[cell] <= kMaxMeanTurns)) {
      throw InvalidInput("the game practically never ends: from " +
                         (cell == 0 ? "the start" : "cell " + std::to_string(cell)) +
                         " a token needs more than 10^15 turns on average");
    }
  }
  return turns;
}

Solver::Solution Solver::runs_started() const {
  ByCell one_token = chain_.filled_with(0);
  one_token[0] = 1;
  return solve(Direction::forward, std::move(one_token));
}

// The equations' inverse has no negative entry, so a residual of r is an error of r turns in each run (backward), or of
// r tokens put on the board (forward). Either way it bounds the relative error.
Solver::Solution Solver::solve(Direction direction, ByCell target) const {
  if (complete_) {
    return {.values = guess(direction, target)};
  }
  for (int cell = 0; cell <= chain_.finish(); ++cell) {
    target[cell] = chain_.starts_runs(cell) ? target[cell] : 0;
  }
  const auto magnitude = direction == Direction::backward ? largest_magnitude : total_magnitude;
  const LinearMap guess_and_check = [&](const ByCell& x) { return apply_equations(direction, guess(direction, x)); };

  Solution solution{.values = chain_.filled_with(0)};
  ByCell residual = target;
  for (bool improving = true; improving;) {
    const double squares_before = dot(residual, residual);
    add_to(solution.values, guess(direction, gmres_cycle(guess_and_check, residual, budget_)));
    residual = target;
    add_to(residual, apply_equations(direction, solution.values), -1);
    const double noise = kRounding * magnitude(solution.values);
    solution.error = magnitude(residual) + noise;
    improving = magnitude(residual) > noise && dot(residual, residual) < kStalled * squares_before;
  }
  if (!(solution.error <= kMaxError)) {
    throw InvalidInput("the game practically never ends: it lasts too long for its length to be computed accurately");
  }
  for (double& value : solution.values) {
    value = std::max(value, 0.0);
  }
  return solution;
}

ByCell Solver::guess(Direction direction, const ByCell& target) const {
  budget_.spend(elimination_.entries() + std::ssize(target));
  return direction == Direction::backward ? elimination_.totals(target) : elimination_.runs_started(target);
}

ByCell Solver::apply_equations(Direction direction, const ByCell& values) const {
  budget_.spend(chain_.work_of_pass());
  ByCell result = direction == Direction::backward ? chain_.value_after_run(values) : chain_.filled_with(0);
  if (direction == Direction::forward) {
    const Chain::Throwers throwers = chain_.throwers_in_runs(values, budget_);
    for (const Chain::Ending& ending : chain_.endings()) {
      ending.moves.spread(throwers.making(ending), result);
    }
  }
  for (int cell = 0; cell <= chain_.finish(); ++cell) {
    result[cell] = chain_.starts_runs(cell) ? uncancelled_[cell] * values[cell] - result[cell] : 0;
  }
  return result;
}

}  // namespace serpentine
