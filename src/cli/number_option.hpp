#pragma once

#include <string>

#include <serpentine/cli/words.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {

// Throws InvalidInput, naming the option, unless `text` is a decimal number that fits.
template <typename Number>
Number number_option(const std::string& name, const std::string& text) {
  const std::optional<Number> number = parse_number<Number>(text);
  if (!number) {
    throw InvalidInput(name + " takes a whole number within its range, not " + quote(text));
  }
  return *number;
}

}  // namespace serpentine
