#pragma once

#include <string_view>
#include <vector>

#include <serpentine/formats/import/phrase.hpp>

// Dates have numbers that are no cells. Text here has been through simplify().
namespace serpentine::importing {

// Of a title such as "Exported 2024-03-01 14:30", only the words are left.
std::vector<Token> without_dates(std::vector<Token> tokens);

// "Jan-38" or "14-Apr", which is what a spreadsheet makes of 1-38 or 4-14.
bool is_pair_turned_date(std::string_view field);

// "2024-25" or "2024/2025".
bool is_school_year(std::string_view field);

}  // namespace serpentine::importing
