#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace serpentine {

// A board, rule set, document or name was refused. The message names the cause and is safe to show to anyone.
class InvalidInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A refusal that concerns certain cells, so that an editor can mark them. A cell may lie off the board.
class BoardError : public InvalidInput {
 public:
  BoardError(const std::string& message, std::vector<int> cells)
      : InvalidInput(message), cells_(std::make_shared<const std::vector<int>>(std::move(cells))) {}

  const std::vector<int>& cells() const { return *cells_; }

 private:
  std::shared_ptr<const std::vector<int>> cells_;  // Shared, since copying an exception must not throw.
};

}  // namespace serpentine
