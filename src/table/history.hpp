#pragma once

#include <string>
#include <vector>

#include <serpentine/analysis/review.hpp>
#include <serpentine/fairness/record.hpp>
#include <serpentine/fairness/server_seed.hpp>
#include <serpentine/table/state.hpp>

namespace serpentine::table {

// A whole log, read from its first event.
struct History {
  std::vector<Event> events;
  State state;
};

History read_history(const std::vector<std::string>& stored);

// The seed goes into the record only if the game has ended.
Record make_record(const History& history, const ServerSeed& seed);

// A rated game that was played out, unless it was left to stand-ins by players who never came.
bool counts_for_ratings(const History& history);

// The game must have started.
GameReview make_review(const History& history, const Forecaster& forecaster);

}  // namespace serpentine::table
