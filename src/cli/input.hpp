#pragma once

#include <string>
#include <string_view>

#include <serpentine/fairness/record.hpp>
#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>

// Turns arguments into values. Each function throws InvalidInput, naming the file if there is one.
namespace serpentine {

inline constexpr std::string_view kStandardInput = "-";

// A built-in name, a file or "-". A built-in name wins over a file, which can be given as ./classic.
// A file may have any layout that import_board() knows, whose notes go to standard error.
Board load_board(const std::string& argument);

// A preset's name, inline JSON, a file or "-".
RuleSet load_rules(const std::string& argument);

// A file or "-".
Record load_record(const std::string& argument);

}  // namespace serpentine
