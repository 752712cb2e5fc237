#include <cmath>

#include <gtest/gtest.h>

#include <serpentine/formats/analysis_json.hpp>

#include "analysis/examples.hpp"
#include "formats/cases.hpp"

namespace serpentine {
namespace {

// A number is good to 1e-9, and a figure in quotes to its last digit.
void expect_figure(const boost::json::value& found, const boost::json::value& expected) {
  if (expected.is_array()) {
    ASSERT_EQ(found.as_array().size(), expected.as_array().size());
    for (std::size_t index = 0; index < expected.as_array().size(); ++index) {
      expect_figure(found.at(index), expected.at(index));
    }
  } else if (expected.is_string()) {
    const std::string digits(expected.as_string());
    const auto decimals = static_cast<double>(digits.size() - digits.find('.') - 1);
    EXPECT_NEAR(found.to_number<double>(), std::stod(digits), std::pow(10, -decimals) / 2);
  } else {
    EXPECT_NEAR(found.to_number<double>(), expected.to_number<double>(), 1e-9);
  }
}

void expect_cases_reproduced(const std::string& file) {
  for (const boost::json::value& line : read_cases(file)) {
    const boost::json::value* table = line.as_object().if_contains("table");
    const AnalysisOptions options{.players = table == nullptr ? 1 : table->at("players").to_number<int>()};
    const auto found = to_json(analyze(board_from_json(line.at("board")), rules_from_json(line.at("rules")), options));
    EXPECT_EQ(found.at("method"), "exact");
    for (const auto& [part, figures] : line.as_object()) {
      if (part != "solo" && part != "table") {
        continue;
      }
      for (const auto& [name, expected] : figures.as_object()) {
        SCOPED_TRACE(testing::Message() << name << " of " << line);
        expect_figure(found.at(part).at(name), expected);
      }
    }
  }
}

TEST(WorkedCases, ReproducesTheOddsOfRandomBoards) {
  expect_cases_reproduced("odds.jsonl");
}

TEST(WorkedCases, ReproducesPublishedFigures) {
  expect_cases_reproduced("published.jsonl");
}

}  // namespace
}  // namespace serpentine
