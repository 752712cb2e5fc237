#include <serpentine/formats/formula_guard.hpp>

namespace serpentine {
namespace {

bool may_start_field(std::string_view text, std::size_t offset) {
  return offset == 0 || text[offset - 1] == ';';
}

// Spaces, quotes and apostrophes are looked past: a spreadsheet may drop them, and guarding must be reversible.
bool opens_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \"'");
  return first != std::string_view::npos && std::string_view("=+-@").contains(text[first]);
}

}  // namespace

std::string guard_formulas(std::string_view text) {
  std::string guarded;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (may_start_field(text, offset) && opens_formula(text.substr(offset))) {
      guarded += '\'';
    }
    guarded += text[offset];
  }
  return guarded;
}

std::string csv_text_field(std::string_view text) {
  std::string field = "\"";
  for (const char character : guard_formulas(text)) {
    field.append(character == '"' ? 2 : 1, character);
  }
  return field + '"';
}

std::string unguard_formulas(std::string_view text) {
  std::string plain;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    const bool is_guard = text[offset] == '\'' && may_start_field(text, offset) && opens_formula(text.substr(offset));
    if (!is_guard) {
      plain += text[offset];
    }
  }
  return plain;
}

}  // namespace serpentine
