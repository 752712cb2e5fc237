#pragma once

#include "json.hpp"
#include "tally.hpp"
#include "usage.hpp"

namespace load {

/// The sum of several workers' tallies at one moment.
struct Totals {
  Histogram::Reading moves;
  Histogram::Reading spectators;
  Histogram::Reading openings;
  Histogram::Reading resumptions;
  Codes::Reading counts;
  Codes::Reading refusals;
  Codes::Reading errors;
  std::int64_t tables_ready = 0;
  std::int64_t tables_playing = 0;
  std::int64_t oldest_waiting_us = 0;

  void add(const Tally& tally);
};

struct Sample {
  Time at;
  Totals regulars;
  Totals newcomers;
  std::map<std::string, Usage> processes;
};

std::int64_t count_of(const Histogram::Reading& reading);

/// What happened between two samples.
json::object report(std::string_view type, const Sample& from, const Sample& to);

}  // namespace load
