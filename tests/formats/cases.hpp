#pragma once

#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <serpentine/formats/json.hpp>

namespace serpentine {

// The lines of a file in tests/cases. There is at least one, so a loop over them cannot pass by doing nothing.
inline std::vector<boost::json::value> read_cases(const std::string& name) {
  std::ifstream file(SERPENTINE_CASES "/" + name);
  std::vector<boost::json::value> cases;
  for (std::string line; std::getline(file, line);) {
    cases.push_back(parse_json(line));
  }
  if (cases.empty()) {
    throw std::runtime_error("no cases in " + name);
  }
  return cases;
}

}  // namespace serpentine
