#pragma once

#include <serpentine/base/refusal.hpp>
#include <serpentine/services/context.hpp>
#include <serpentine/store/sql/board_shelf.hpp>

namespace serpentine::services {

// A checked board with the rules that it was made for, written out.
struct Design {
  std::string name;
  int size = 0;
  std::string board_json;
  std::string rules_json;
};

// Throws InvalidInput if the board cannot be finished under the rules. Too slow for the event loop.
Design check_design(const Board& board, const RuleSet& rules);

class SavedBoards {
 public:
  static constexpr int kMaxPerUser = store::BoardShelf::kMaxPerUser;

  explicit SavedBoards(Context& context) : context_(context), shelf_(context.backend.database()) {}

  // The same request with the same design makes no second board.
  Task<Refusable<store::SavedBoard>> add(User owner, Design design, std::optional<std::string> request_id);

  // `revision` is the one that the design began from. With none, whatever is there is replaced.
  Task<Refusable<store::SavedBoard>> replace(std::string id, User owner, Design design,
                                             std::optional<std::string> revision);

  Task<Refusable<void>> remove(std::string id, UserId owner);
  Task<Refusable<store::SavedBoard>> find(std::string id);
  Task<std::vector<store::BoardSummary>> list(UserId owner) { return shelf_.list(std::move(owner)); }

 private:
  store::SavedBoard stamped(std::string id, User owner, Design design) const;
  Task<Refusal> why_not_theirs(std::string id);

  Context& context_;
  store::BoardShelf shelf_;
};

}  // namespace serpentine::services
