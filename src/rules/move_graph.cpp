#include <algorithm>

#include <serpentine/rules/move_graph.hpp>
#include <serpentine/rules/throw_totals.hpp>

namespace serpentine {
namespace {

constexpr int kStartGroup = 0;
constexpr int kAllDiceGroup = 1;
constexpr int kOneDieGroup = 2;

}  // namespace

MoveGraph::MoveGraph(const Board& board, const RuleSet& rules) : board_(board), rules_(rules) {
  groups_.push_back(group_like(0));
  groups_.push_back(group_like(1));
  if (group_of(finish() - 1) == kOneDieGroup) {
    groups_.push_back(group_like(finish() - 1));
  }
}

int MoveGraph::group_of(int cell) const {
  if (cell == 0) {
    return kStartGroup;
  }
  return dice_to_throw(board_, rules_, cell) == rules_.dice.count ? kAllDiceGroup : kOneDieGroup;
}

bool MoveGraph::may_pause(int cell) const {
  return !landing_cell(board_, rules_, cell + groups_[group_of(cell)].highest_plain);
}

std::optional<MoveGraph::Rest> MoveGraph::rest_after(int aim) const {
  const std::optional<int> landed = landing_cell(board_, rules_, aim);
  if (!landed) {
    return std::nullopt;
  }
  const int cell = board_.resting_cell(*landed, rules_.chain_jumps);
  return Rest{.cell = cell, .keeps_streak = consequences_at(board_, cell, true).another_turn};
}

MoveGraph::Group MoveGraph::group_like(int cell) const {
  const NumberSet empty(highest_total());
  Group group{.plain = {empty, empty}, .streaking = {empty, empty}};
  for (const Throw thrown : possible_throws(rules_.dice, dice_to_throw(board_, rules_, cell))) {
    if (must_wait(rules_, cell, thrown.total)) {
      continue;
    }
    const bool is_plain = rules_.max_streak == 0 || !earns_extra_turn(rules_, thrown);
    Totals& totals = is_plain ? group.plain : group.streaking;
    totals.forward.insert(thrown.total);
    totals.backward.insert(highest_total() - thrown.total);
    if (is_plain) {
      group.highest_plain = std::max(group.highest_plain, thrown.total);
    }
  }
  return group;
}

}  // namespace serpentine
