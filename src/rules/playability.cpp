#include <queue>
#include <string>
#include <utility>
#include <vector>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/move_graph.hpp>
#include <serpentine/rules/playability.hpp>

// A token with a shorter streak can make every move of one with a longer streak. So each search keeps a single streak
// for a cell, and looks at the cell again only when that improves.
namespace serpentine {
namespace {

// Searches forward from the start, for the shortest streak with which a token can stand on each cell.
class ReachableCells {
 public:
  explicit ReachableCells(const MoveGraph& graph) : graph_(graph), shortest_(graph.finish() + 1, kUnreached) {
    NumberSet aims(graph.highest_aim());
    for (int aim = 1; aim <= graph.highest_aim(); ++aim) {
      aims.insert(aim);
    }
    untried_aims_.assign(graph.longest_streak() + 1, aims);

    reach(0, 0);
    for (; !improved_.empty(); improved_.pop()) {
      const auto [cell, streak] = improved_.front();
      if (streak == shortest_[cell] && cell != graph.finish()) {
        throw_from(cell, streak);
      }
    }
  }

  bool contains(int cell) const { return shortest_[cell] != kUnreached; }

 private:
  static constexpr int kUnreached = kMaxStreak;

  void reach(int cell, int streak) {
    if (streak < shortest_[cell]) {
      shortest_[cell] = streak;
      improved_.emplace(cell, streak);
    }
  }

  void throw_from(int cell, int streak) {
    const MoveGraph::Group& group = graph_.groups()[graph_.group_of(cell)];
    try_totals(cell, group.plain, 0);
    if (streak < graph_.longest_streak()) {
      try_totals(cell, group.streaking, streak + 1);
    }
    if (graph_.may_pause(cell)) {
      reach(cell, 0);
    }
  }

  void try_totals(int cell, const MoveGraph::Totals& totals, int streak_after) {
    untried_aims_[streak_after].take_matches(totals.forward, cell, [&](int aim) {
      if (const auto rest = graph_.rest_after(aim)) {
        reach(rest->cell, rest->keeps_streak ? streak_after : 0);
      }
    });
  }

  const MoveGraph& graph_;
  std::vector<int> shortest_;
  std::vector<NumberSet> untried_aims_;  // By the streak after the throw.
  std::queue<std::pair<int, int>> improved_;
};

// Searches back from the finish, for the longest streak with which a token on each cell can still finish.
class FinishingCells {
 public:
  explicit FinishingCells(const MoveGraph& graph)
      : graph_(graph), longest_(graph.finish() + 1, kHopeless), aims_by_rest_(graph.finish() + 1) {
    for (int aim = 1; aim <= graph.highest_aim(); ++aim) {
      if (const auto rest = graph.rest_after(aim)) {
        aims_by_rest_[rest->cell].push_back({aim, rest->keeps_streak});
      }
    }
    std::vector<NumberSet> cells(graph.groups().size(), NumberSet(graph.finish()));
    for (int cell = 0; cell < graph.finish(); ++cell) {
      cells[graph.group_of(cell)].insert(cell);
    }
    untried_cells_.assign(graph.longest_streak() + 1, cells);

    admit(graph.finish(), graph.longest_streak());
    for (; !improved_.empty(); improved_.pop()) {
      const auto [cell, streak] = improved_.front();
      if (streak == longest_[cell]) {
        throw_onto(cell, streak);
      }
    }
  }

  bool contains(int cell) const { return longest_[cell] != kHopeless; }

 private:
  static constexpr int kHopeless = -1;

  struct Aim {
    int aim;
    bool keeps_streak;
  };

  void admit(int cell, int streak) {
    if (streak > longest_[cell]) {
      longest_[cell] = graph_.may_pause(cell) ? graph_.longest_streak() : streak;
      improved_.emplace(cell, longest_[cell]);
    }
  }

  void throw_onto(int cell, int streak) {
    for (const auto [aim, keeps_streak] : aims_by_rest_[cell]) {
      try_totals(aim, &MoveGraph::Group::plain, graph_.longest_streak());
      const int longest_after = keeps_streak ? streak : graph_.longest_streak();
      if (longest_after > 0) {
        try_totals(aim, &MoveGraph::Group::streaking, longest_after - 1);
      }
    }
  }

  void try_totals(int aim, MoveGraph::Totals MoveGraph::Group::* totals, int streak_before) {
    for (std::size_t group = 0; group < graph_.groups().size(); ++group) {
      const NumberSet& pattern = (graph_.groups()[group].*totals).backward;
      untried_cells_[streak_before][group].take_matches(pattern, aim - graph_.highest_total(),
                                                        [&](int cell) { admit(cell, streak_before); });
    }
  }

  const MoveGraph& graph_;
  std::vector<int> longest_;
  std::vector<std::vector<Aim>> aims_by_rest_;
  std::vector<std::vector<NumberSet>> untried_cells_;  // By the streak before the throw, then by group.
  std::queue<std::pair<int, int>> improved_;
};

// Items can take a token where the dice cannot, and then run out. Any cell that it could rest on counts as in reach.
void check_cells_that_items_reach(const Board& board, const RuleSet& rules, const FinishingCells& finishing) {
  for (int landed = board.size() - 1; landed > 0; --landed) {
    const int cell = board.resting_cell(landed, rules.chain_jumps);
    if (!finishing.contains(cell)) {
      throw BoardError("an item might take a token to cell " + std::to_string(cell) +
                           ", from which the dice alone never finish, with this board and these rules",
                       {cell});
    }
  }
}

}  // namespace

void check_playable(const Board& board, const RuleSet& rules) {
  check_rules(rules);
  const MoveGraph graph(board, rules);
  const ReachableCells reachable(graph);
  const FinishingCells finishing(graph);
  // The highest such cell is the one next to the obstacle.
  for (int cell = board.size() - 1; cell > 0; --cell) {
    if (reachable.contains(cell) && !finishing.contains(cell)) {
      throw BoardError("a token can get to cell " + std::to_string(cell) +
                           " but never finish from there, with this board and these rules",
                       {cell});
    }
  }
  if (!finishing.contains(0)) {
    throw InvalidInput("a token can never finish from the start, with this board and these rules");
  }
  if (rules.power_ups) {
    check_cells_that_items_reach(board, rules, finishing);
  }
}

}  // namespace serpentine
