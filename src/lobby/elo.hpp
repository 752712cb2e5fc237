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

enum class Attendance { stayed, left, never_came };

// Everyone plays everyone else: a better rank is a win, and an equal one a draw. Whoever never came loses to all who
// stayed or ranked higher, and their other duels count for neither side. The lists are by seat; without the last,
// everyone stayed.
std::vector<Rating> ratings_after(const std::vector<Rating>& before, const std::vector<int>& ranks,
                                  std::vector<Attendance> attendance = {});

}  // namespace serpentine::lobby
