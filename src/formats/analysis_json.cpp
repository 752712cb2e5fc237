#include <string>

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>

#include <serpentine/formats/analysis_json.hpp>
#include <serpentine/formats/json_values.hpp>

namespace serpentine {
namespace {

namespace json = boost::json;

json::array interval_json(const Interval& interval) {
  return {interval.low, interval.high};
}

json::object intervals_json(const TableIntervals& intervals) {
  return {{"confidence", intervals.confidence},
          {"win_probability", array_of(intervals.win_probability, interval_json)},
          {"mean_rounds", interval_json(intervals.mean_rounds)},
          {"mean_total_turns", interval_json(intervals.mean_total_turns)}};
}

json::object table_json(const TableOdds& table) {
  return {{"players", table.players},
          {"win_probability", array_of(table.win_probability)},
          {"mean_rounds", table.mean_rounds},
          {"mean_total_turns", table.mean_total_turns}};
}

json::object turn_json(const PlannedTurn& turn) {
  return {{"faces", array_of(turn.faces)}, {"to", turn.to}};
}

void write_lengths(const LengthDistribution& lengths, json::object& solo) {
  solo["median_turns"] = lengths.median_turns;
  solo["mode_turns"] = lengths.mode_turns;
  json::object& percentiles = solo["percentiles"].emplace_object();
  for (const Percentile& percentile : lengths.percentiles) {
    percentiles[std::to_string(percentile.percent)] = percentile.turns;
  }
  solo["distribution"] =
      json::object{{"bin_turns", lengths.bin_turns}, {"chances", array_of(lengths.chances)}, {"tail", lengths.tail}};
}

json::object solo_json(const SoloAnalysis& solo) {
  json::object object{{"mean_turns", solo.mean_turns},
                      {"stddev_turns", solo.stddev_turns},
                      {"median_turns", nullptr},
                      {"mode_turns", nullptr},
                      {"min_turns", std::ssize(solo.shortest_game)},
                      {"mean_rounds", solo.mean_rounds},
                      {"percentiles", nullptr},
                      {"distribution", nullptr},
                      {"shortest_game", array_of(solo.shortest_game, turn_json)}};
  if (solo.lengths) {
    write_lengths(*solo.lengths, object);
  }
  return object;
}

json::object jump_json(const JumpAnalysis& figures) {
  return {{"kind", figures.jump.kind},
          {"from", figures.jump.from},
          {"to", figures.jump.to},
          {"mean_uses", figures.mean_uses},
          {"turns_added", or_null(figures.turns_added)}};
}

json::object item_json(const ItemWorth& worth) {
  return {{"item", worth.item}, {"rounds_saved", worth.rounds_saved}, {"win_probability", worth.win_probability}};
}

json::object power_ups_json(const PowerUpAnalysis& power_ups) {
  return {{"mean_rounds", power_ups.mean_rounds}, {"items", array_of(power_ups.items, item_json)}};
}

}  // namespace

json::object to_json(const Analysis& analysis) {
  const std::optional<Simulation>& simulation = analysis.simulation;
  return {{"method", simulation ? "simulated" : "exact"},
          {"games", simulation ? json::value(simulation->games) : json::value()},
          {"notes", array_of(analysis.notes)},
          {"solo", solo_json(analysis.solo)},
          {"table", analysis.table ? json::value(table_json(*analysis.table)) : json::value()},
          {"visits", array_of(analysis.visits)},
          {"jumps", array_of(analysis.jumps, jump_json)},
          {"power_ups", or_null(analysis.power_ups.transform(power_ups_json))},
          {"intervals", simulation ? json::value(intervals_json(simulation->intervals)) : json::value()}};
}

json::object to_json(const Simulation& simulation) {
  return {{"games", simulation.games},
          {"table", table_json(simulation.table)},
          {"intervals", intervals_json(simulation.intervals)}};
}

}  // namespace serpentine
