#pragma once

#include <cmath>
#include <cstdint>

#include <serpentine/analysis/walks.hpp>

namespace serpentine {

// Sooner or later the same share of the remaining tokens finishes at every moment, and the rest of a walk is a
// geometric series. This notices when: the series then adds up to the mean length, which is known exactly.
class SteadyDecay {
 public:
  // `error` bounds the relative error of the mean.
  SteadyDecay(double mean_length, double error) : mean_length_(mean_length), error_(error) {}

  void observe(const Moment& moment) {
    ++moments_;
    length_so_far_ += playing_;
    rate_ = moment.finishing / (moment.finishing + moment.playing_on);
    playing_ = moment.playing_on;
    const double tolerance = kTolerance + error_ + kDriftPerMoment * static_cast<double>(moments_);
    const bool fits =
        rate_ > 0 && std::abs(length_so_far_ + playing_ / rate_ - mean_length_) <= tolerance * mean_length_;
    fits_in_a_row_ = fits ? fits_in_a_row_ + 1 : 0;
  }

  bool reached() const { return fits_in_a_row_ >= kFitsNeeded; }

  // The share of the remaining tokens that finished at the last moment.
  double rate() const { return rate_; }

 private:
  static constexpr double kTolerance = 1e-11;
  static constexpr double kDriftPerMoment = 1e-15;
  static constexpr int kFitsNeeded = 16;  // One fit may be a swing passing through.

  double mean_length_;
  double error_;
  std::int64_t moments_ = 0;
  double playing_ = 1;
  double length_so_far_ = 0;
  double rate_ = 0;
  int fits_in_a_row_ = 0;
};

}  // namespace serpentine
