#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include <serpentine/fairness/dice_audit.hpp>

namespace serpentine {
namespace {

constexpr double kSuspiciousSigmas = 3;

std::int64_t total_of(const FaceCounts& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

std::uint64_t checkpoints_passed(const FaceCounts& counts) {
  return std::bit_width(static_cast<std::uint64_t>(total_of(counts) / kFirstAuditCheckpoint));
}

// std::lgamma writes a global, so it is not safe between threads. The terms are huge and almost cancel, which is why
// they are long doubles.
long double log_gamma(long double value) {
  int sign = 0;
  return lgammal_r(value, &sign);
}

// The log of how much likelier the throws are from an unknown die, drawn from a symmetric Dirichlet prior of that
// concentration, than from a fair one.
long double log_likelihood_ratio(const FaceCounts& counts, long double concentration) {
  const auto faces = static_cast<long double>(counts.size());
  const auto throws = static_cast<long double>(total_of(counts));
  long double ratio = log_gamma(faces * concentration) - log_gamma(faces * concentration + throws);
  for (const std::int64_t count : counts) {
    ratio += log_gamma(concentration + static_cast<long double>(count)) - log_gamma(concentration);
  }
  return ratio + throws * std::log(faces);
}

}  // namespace

bool deserves_investigation(const FaceCounts& before, const FaceCounts& after) {
  if (checkpoints_passed(after) <= checkpoints_passed(before)) {
    return false;
  }
  const double chance = 1 / static_cast<double>(after.size());
  const double mean = static_cast<double>(total_of(after)) * chance;
  const double sigma = std::sqrt(mean * (1 - chance));
  return std::ranges::any_of(after, [&](std::int64_t count) {
    return std::abs(static_cast<double>(count) - mean) > kSuspiciousSigmas * sigma;
  });
}

bool is_proven_crooked(const FaceCounts& counts, double false_alarm_rate) {
  if (counts.empty()) {
    return false;
  }
  // For a fair die each ratio is a martingale with mean 1, and so is their average. By Ville's inequality it ever
  // reaches 1 / rate with a chance of at most that rate. The wide prior catches gross bias early, and the narrow ones
  // slight bias.
  constexpr std::array<long double, 3> kConcentrations{1, 100, 10'000};
  long double sum = 0;
  for (const long double concentration : kConcentrations) {
    sum += std::exp(log_likelihood_ratio(counts, concentration));
  }
  return sum / kConcentrations.size() * false_alarm_rate >= 1;
}

}  // namespace serpentine
