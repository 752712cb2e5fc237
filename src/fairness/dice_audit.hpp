#pragma once

#include <cstdint>
#include <vector>

namespace serpentine {

// How often each face of one kind of fair die has come up. An empty list means no throws yet.
using FaceCounts = std::vector<std::int64_t>;

// Checkpoints lie at this many throws and at each doubling of it.
constexpr std::int64_t kFirstAuditCheckpoint = 100;

// Whether the total passed a checkpoint between the two, and some face of `after` is more than 3 sigma from its mean.
// Fair dice do that now and then, so it is a reason to verify games again and never an accusation.
bool deserves_investigation(const FaceCounts& before, const FaceCounts& after);

// However often it is asked as the counts grow, the chance that this is ever true of a fair die is at most
// `false_alarm_rate`. docs/fairness.md gives the method.
bool is_proven_crooked(const FaceCounts& counts, double false_alarm_rate = 1e-6);

}  // namespace serpentine
