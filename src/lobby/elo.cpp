#include <cmath>

#include <serpentine/lobby/elo.hpp>

namespace serpentine::lobby {
namespace {

// The most that one game can change a rating, in points.
constexpr double kProvisionalStake = 64;
constexpr double kStake = 32;

constexpr double kPointsForTenfoldOdds = 400;

double expected_score(const Rating& own, const Rating& other) {
  const double deficit = static_cast<double>(other.hundredths - own.hundredths) / kPerPoint;
  return 1 / (1 + std::pow(10, deficit / kPointsForTenfoldOdds));
}

double score(int own_rank, int other_rank) {
  return own_rank == other_rank ? 0.5 : own_rank < other_rank ? 1 : 0;
}

}  // namespace

std::int64_t Rating::points() const {
  return std::llround(static_cast<double>(hundredths) / kPerPoint);
}

std::vector<Rating> ratings_after(const std::vector<Rating>& before, const std::vector<int>& ranks) {
  std::vector<Rating> after = before;
  const auto opponents = static_cast<double>(before.size() - 1);
  for (std::size_t seat = 0; seat < before.size(); ++seat) {
    double surprise = 0;
    for (std::size_t other = 0; other < before.size(); ++other) {
      surprise += other == seat ? 0 : score(ranks[seat], ranks[other]) - expected_score(before[seat], before[other]);
    }
    const double stake = before[seat].provisional() ? kProvisionalStake : kStake;
    after[seat].hundredths += std::llround(kPerPoint * stake * surprise / opponents);
    ++after[seat].games;
  }
  return after;
}

}  // namespace serpentine::lobby
