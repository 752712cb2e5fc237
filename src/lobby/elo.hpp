#pragma once

#include <cstdint>
#include <vector>

namespace serpentine::lobby {

// Ratings are kept in hundredths of a point, so that small changes are not rounded away.
constexpr std::int64_t kPerPoint = 100;
constexpr int kProvisionalGames = 10;

struct Rating {
  std::int64_t hundredths = 1500 * kPerPoint;
  std::int64_t games = 0;

  std::int64_t points() const;
  bool provisional() const { return games < kProvisionalGames; }

  bool operator==(const Rating&) const = default;
};

// Everyone plays everyone else: a better rank is a win, and an equal one a draw. Both lists are by seat.
std::vector<Rating> ratings_after(const std::vector<Rating>& before, const std::vector<int>& ranks);

}  // namespace serpentine::lobby
