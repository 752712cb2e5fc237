#pragma once

#include <string>
#include <string_view>

namespace serpentine {

// Puts an apostrophe wherever a spreadsheet could take what follows for a formula: at the start, and after a
// semicolon, where a spreadsheet set up for decimal commas starts a new field.
std::string guard_formulas(std::string_view text);

// Guarded, and in quotes.
std::string csv_text_field(std::string_view text);

// The reverse of guard_formulas().
std::string unguard_formulas(std::string_view text);

}  // namespace serpentine
