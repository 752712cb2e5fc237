#include <algorithm>
#include <cmath>
#include <numeric>

#include <serpentine/analysis/bot_simulator.hpp>
#include <serpentine/analysis/strategy/bumping.hpp>
#include <serpentine/analysis/strategy/forecaster_contents.hpp>

namespace serpentine::strategy {
namespace {

// The best power differs little between tables of 2 and of 8.
constexpr int kTablePlayers = 4;
constexpr int kMostGames = 800;
constexpr int kLeastGames = 200;
constexpr std::int64_t kMostTurns = 1'000'000;
constexpr double kSamplesPerGame = 6;

constexpr double kUsualPower = 0.9;
constexpr double kLowestPower = 0.3;
constexpr int kHalvings = 7;
constexpr double kLeastChance = 1e-6;

struct Sample {
  std::vector<double> log_chances;
  int winner = 0;
};

// Empty if games are too long to play enough of them.
std::vector<Sample> sample_positions(const Forecaster::Contents& contents) {
  const BotSimulator simulator(contents.board, contents.rules, std::vector(kTablePlayers, BotLevel::medium));
  const double usual_turns = kTablePlayers * contents.outlook.mean(contents.runner(GameState(1), 0));
  const int stride = 1 + static_cast<int>(std::min<double>(usual_turns / kSamplesPerGame, kMostTurns));
  std::vector<Sample> samples;
  std::int64_t turns = 0;
  const auto watch = [&](const GameState& game) {
    if (++turns % stride == 0) {
      std::vector<double>& chances = samples.emplace_back(contents.chances_of_finishing_next(game)).log_chances;
      std::ranges::transform(chances, chances.begin(), [](double chance) { return std::log(chance + kLeastChance); });
    }
  };
  RandomStream random(0);
  int games = 0;
  for (; games < kMostGames; ++games) {
    const std::size_t first = samples.size();
    const std::optional<GameResult> result = simulator.play_game(random, kMostTurns - turns, 0, watch);
    if (!result) {
      samples.resize(first);
      break;
    }
    std::ranges::for_each(std::span(samples).subspan(first), [&](Sample& sample) { sample.winner = result->winner; });
  }
  return games < kLeastGames ? std::vector<Sample>() : samples;
}

// Of the log-likelihood, which is concave in the power.
double slope_at(double power, const std::vector<Sample>& samples) {
  double slope = 0;
  for (const auto& [log_chances, winner] : samples) {
    double weights = 0;
    double weighted = 0;
    for (const double log_chance : log_chances) {
      const double weight = std::exp(power * log_chance);
      weights += weight;
      weighted += weight * log_chance;
    }
    slope += log_chances[winner] - weighted / weights;
  }
  return slope;
}

}  // namespace

double fit_bump_power(const Forecaster::Contents& contents) {
  const std::vector<Sample> samples = sample_positions(contents);
  if (samples.empty()) {
    return kUsualPower;
  }
  double low = kLowestPower;
  double high = 1;
  for (int halving = 0; halving < kHalvings; ++halving) {
    const double middle = std::midpoint(low, high);
    (slope_at(middle, samples) > 0 ? low : high) = middle;
  }
  return std::midpoint(low, high);
}

std::vector<double> raised_to(double power, std::vector<double> chances) {
  for (double& chance : chances) {
    chance = std::pow(chance, power);
  }
  const double all = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) {
    chance /= all;
  }
  return chances;
}

}  // namespace serpentine::strategy
