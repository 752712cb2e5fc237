#include <algorithm>
#include <cmath>

#include <serpentine/analysis/generation/shortfall.hpp>

namespace serpentine::generation {
namespace {

// To one decimal place where that matters.
std::string in_words(double turns) {
  const std::int64_t tenths = std::llround(turns * 10);
  const bool is_whole = turns >= 1000 || tenths % 10 == 0;
  return is_whole ? std::to_string(std::llround(turns))
                  : std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

}  // namespace

std::string explain(const Shortfall& shortfall) {
  const auto [low, high] = shortfall.asked;
  const std::string asked = low == high ? in_words(low) : in_words(low) + " to " + in_words(high);
  const std::string failure = "no board was found whose four-player games average " + asked + " turns" +
                              (shortfall.ran_out_of_work ? " in the work allowed" : "");
  if (shortfall.lengths_seen.empty()) {
    return failure + ", nor any other that can be finished; try fewer snakes and ladders";
  }
  const auto [shortest, longest] = std::ranges::minmax(shortfall.lengths_seen);
  const std::string includes =
      "; the feasible range includes " + in_words(shortest) + " to " + in_words(longest) + " turns";
  if (shortfall.ran_out_of_work) {
    return failure + includes + ", and another seed or a smaller board may do";
  }
  if (shortfall.may_go_lower) {
    return failure + includes;
  }
  std::string range = failure + "; with these settings the feasible range is about " + in_words(shortest) +
                      (shortfall.may_go_higher ? " to at least " : " to ") + in_words(longest) + " turns";
  if (shortest > high || longest < low) {
    return range;
  }
  const double middle = (low + high) / 2;
  const double nearest =
      std::ranges::min(shortfall.lengths_seen, {}, [&](double turns) { return std::abs(turns - middle); });
  return range + ", with gaps: the nearest found is " + in_words(nearest);
}

}  // namespace serpentine::generation
