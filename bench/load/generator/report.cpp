#include "report.hpp"

namespace load {
namespace {

template <typename Reading>
Reading growth(const Reading& from, Reading to) {
  for (const auto& [key, count] : from) {
    to[key] -= count;
  }
  std::erase_if(to, [](const auto& entry) { return entry.second == 0; });
  return to;
}

std::int64_t quotient(std::int64_t dividend, std::int64_t divisor) {
  return divisor == 0 ? 0 : (dividend + divisor / 2) / divisor;
}

json::object percentiles(const Histogram::Reading& reading) {
  const std::int64_t count = count_of(reading);
  const auto at_per_mille = [&](int per_mille) {
    std::int64_t seen = 0;
    for (const auto& [micros, in_bucket] : reading) {
      seen += in_bucket;
      if (seen * 1000 >= count * per_mille) {
        return micros;
      }
    }
    return std::int64_t{0};
  };
  return {{"count", count},
          {"p50_us", at_per_mille(500)},
          {"p99_us", at_per_mille(990)},
          {"p999_us", at_per_mille(999)},
          {"max_us", at_per_mille(1000)}};
}

json::object describe(const Totals& from, const Totals& to, std::int64_t micros) {
  const Histogram::Reading moves = growth(from.moves, to.moves);
  return {{"moves_per_s", quotient(count_of(moves) * 1'000'000, micros)},
          {"moves", percentiles(moves)},
          {"oldest_waiting_us", to.oldest_waiting_us},
          {"tables_ready", to.tables_ready},
          {"tables_playing", to.tables_playing},
          {"openings", percentiles(growth(from.openings, to.openings))},
          {"spectators", percentiles(growth(from.spectators, to.spectators))},
          {"resumptions", percentiles(growth(from.resumptions, to.resumptions))},
          {"counts", json::value_from(growth(from.counts, to.counts))},
          {"refusals", json::value_from(growth(from.refusals, to.refusals))},
          {"errors", json::value_from(growth(from.errors, to.errors))}};
}

std::int64_t moves_in(const Sample& sample) {
  return count_of(sample.regulars.moves) + count_of(sample.newcomers.moves);
}

}  // namespace

void Totals::add(const Tally& tally) {
  tally.moves.add_to(moves);
  tally.spectators.add_to(spectators);
  tally.openings.add_to(openings);
  tally.resumptions.add_to(resumptions);
  tally.counts.add_to(counts);
  tally.refusals.add_to(refusals);
  tally.errors.add_to(errors);
  tables_ready += tally.tables_ready.get();
  tables_playing += tally.tables_playing.get();
  oldest_waiting_us = std::max(oldest_waiting_us, tally.oldest_waiting_us.get());
}

std::int64_t count_of(const Histogram::Reading& reading) {
  std::int64_t count = 0;
  for (const auto& [micros, in_bucket] : reading) {
    count += in_bucket;
  }
  return count;
}

json::object report(std::string_view type, const Sample& from, const Sample& to) {
  const std::int64_t micros = to_micros(to.at - from.at);
  json::object processes;
  for (const auto& [name, usage] : to.processes) {
    const std::int64_t cpu_us = usage.cpu_us - from.processes.at(name).cpu_us;
    processes[name] = {{"cpu_percent", quotient(cpu_us * 100, micros)},
                       {"cpu_us_per_move", quotient(cpu_us, moves_in(to) - moves_in(from))},
                       {"rss_kib", usage.rss_kib}};
  }
  return {{"type", type},
          {"duration_us", micros},
          {"regulars", describe(from.regulars, to.regulars, micros)},
          {"newcomers", describe(from.newcomers, to.newcomers, micros)},
          {"processes", std::move(processes)}};
}

}  // namespace load
