#include <cmath>
#include <optional>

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

struct Showing {
  int rank;
  Attendance attendance;

  bool came() const { return attendance != Attendance::never_came; }
};

// Resigning at once must not win points from an opponent who is a moment late.
bool beats_absentee(Showing player, Showing absentee) {
  return player.attendance == Attendance::stayed || (player.came() && player.rank < absentee.rank);
}

// None if the duel does not count.
std::optional<double> score(Showing own, Showing other) {
  if (own.came() && other.came()) {
    return own.rank == other.rank ? 0.5 : own.rank < other.rank ? 1.0 : 0.0;
  }
  if (own.came()) {
    return beats_absentee(own, other) ? std::optional(1.0) : std::nullopt;
  }
  return beats_absentee(other, own) ? std::optional(0.0) : std::nullopt;
}

}  // namespace

std::int64_t Rating::points() const {
  return std::llround(static_cast<double>(hundredths) / kPerPoint);
}

std::vector<Rating> ratings_after(const std::vector<Rating>& before, const std::vector<int>& ranks,
                                  std::vector<Attendance> attendance) {
  attendance.resize(before.size(), Attendance::stayed);
  std::vector<Rating> after = before;
  const auto opponents = static_cast<double>(before.size() - 1);
  for (std::size_t seat = 0; seat < before.size(); ++seat) {
    double surprise = 0;
    for (std::size_t other = 0; other < before.size(); ++other) {
      const auto scored = score({ranks[seat], attendance[seat]}, {ranks[other], attendance[other]});
      surprise += other == seat || !scored ? 0 : *scored - expected_score(before[seat], before[other]);
    }
    const double stake = before[seat].provisional() ? kProvisionalStake : kStake;
    after[seat].hundredths += std::llround(kPerPoint * stake * surprise / opponents);
    ++after[seat].games;
  }
  return after;
}

}  // namespace serpentine::lobby
