#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/formats/formula_guard.hpp>
#include <serpentine/tournament/results_csv.hpp>

namespace serpentine::tournament {
namespace {

// Without it, Excel reads UTF-8 as the system's own code page.
constexpr auto kByteOrderMark = "\xEF\xBB\xBF";

// A spreadsheet would also turn a name such as 007, 1/2, May 5 or TRUE into something else.
bool could_be_a_value(const std::string& name) {
  std::string capitals = name;
  std::ranges::transform(name, capitals.begin(), [](unsigned char letter) { return std::toupper(letter); });
  const auto is_month = [&](const char* month) { return capitals.starts_with(month); };
  const bool has_digit = name.find_first_of("0123456789") != std::string::npos;
  const bool starts_as_number = name.find_first_of("0123456789.,($") == 0;
  constexpr std::array kMonths{"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
  return capitals == "TRUE" || capitals == "FALSE" ||
         (has_digit && (starts_as_number || std::ranges::any_of(kMonths, is_month)));
}

std::string name_field(const std::string& name) {
  return csv_text_field(name).insert(1, could_be_a_value(name) ? "'" : "");
}

std::string place_field(const boost::json::value& place) {
  if (place.is_null()) {
    return "";
  }
  return place.is_string() ? std::string(place.as_string()) : std::to_string(place.as_int64());
}

}  // namespace

std::string results_csv(const View& view) {
  const State& state = view.state;
  std::string csv = fmt::format("{}rank,name,bot,seed,state,points,opponents,wins,cells,reached", kByteOrderMark);
  for (int round = 1; round <= state.round(); ++round) {
    csv += fmt::format(",round_{}", round);
  }
  csv += "\r\n";
  for (const Standing& standing : view.ranking.standings) {
    const Entrant& entrant = state.entrants[standing.entrant];
    csv += fmt::format("{},{},{},{},{},{},{:.2f},{},{},{}", view.ranking.rank_of[standing.entrant],
                       name_field(view.name_of(entrant.id)), name_of(entrant.bot).value_or(""),
                       state.seeded ? std::to_string(standing.entrant + 1) : "", activity_of(state, entrant),
                       standing.points, standing.opponents, standing.wins, standing.cells, entrant.appearances.size());
    for (int round = 0; round < state.round(); ++round) {
      csv += ',' + place_field(place_in(state, entrant, round));
    }
    csv += "\r\n";
  }
  return csv;
}

}  // namespace serpentine::tournament
