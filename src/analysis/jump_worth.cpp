#include <algorithm>
#include <memory>
#include <span>

#include <serpentine/analysis/jump_worth.hpp>
#include <serpentine/analysis/solo_game.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/playability.hpp>

namespace serpentine {
namespace {

// Building a board and checking it.
constexpr std::int64_t kWorkPerRebuiltCell = 100;
constexpr std::int64_t kWorkPerJump = 500;

// What can be taken off a board: one jump, or both directions of a portal.
using Piece = std::span<JumpAnalysis>;

double uses_of(Piece piece) {
  return piece.front().mean_uses + (piece.size() > 1 ? piece.back().mean_uses : 0);
}

std::vector<Piece> pieces_of(std::vector<JumpAnalysis>& jumps) {
  std::vector<Piece> pieces;
  for (std::size_t index = 0; index < jumps.size(); index += pieces.back().size()) {
    pieces.emplace_back(&jumps[index], jumps[index].jump.kind == kPortal ? 2 : 1);
  }
  std::ranges::sort(pieces, {}, [](Piece piece) { return std::pair(-uses_of(piece), piece.front().jump.from); });
  return pieces;
}

// The result borrows the cell effects of `board`, and so must not outlive it.
Board without(const Board& board, const Jump& removed) {
  BoardBuilder builder;
  builder.size(board.size());
  for (const Jump& jump : board.jumps()) {
    if (jump.kind != kPortal) {
      if (jump.from != removed.from) {
        builder.jump(jump, board.arrival_from(jump.from));
      }
    } else if (jump.from < jump.to && jump.from != removed.from && jump.to != removed.from) {
      builder.portal(jump.from, jump.to);
    }
  }
  for (int cell = 1; cell < board.size(); ++cell) {
    if (const CellEffect* effect = board.effect_at(cell)) {
      builder.special_cell(cell, std::shared_ptr<const CellEffect>(std::shared_ptr<void>(), effect));
    }
  }
  return builder.build();
}

// Empty if the game then cannot end, or practically never does.
std::optional<double> mean_turns_without(const Board& board, const RuleSet& rules, const Jump& jump, Budget& budget) {
  budget.spend(kWorkPerRebuiltCell * board.size() + kWorkPerJump * std::ssize(board.jumps()));
  const Board reduced = without(board, jump);
  try {
    check_playable(reduced, rules);
    return SoloGame::mean_turns_of(reduced, rules, budget);
  } catch (const OverBudget&) {
    throw;
  } catch (const InvalidInput&) {
    return std::nullopt;
  }
}

std::string note_on_needed(const std::vector<Jump>& needed) {
  const std::string others = needed.size() == 1 ? "" : ", or any of " + std::to_string(needed.size() - 1) + " more,";
  return "Without " + to_string(needed.front()) + others +
         " the game could not be finished, or practically never, so there is no figure for the turns that it adds.";
}

}  // namespace

void add_jump_worths(Analysis& analysis, const Board& board, const RuleSet& rules, Budget budget) {
  const std::vector<Piece> pieces = pieces_of(analysis.jumps);
  std::vector<Jump> needed;
  std::size_t done = 0;
  try {
    for (; done < pieces.size(); ++done) {
      const Jump& jump = pieces[done].front().jump;
      if (const std::optional<double> mean = mean_turns_without(board, rules, jump, budget)) {
        pieces[done].front().turns_added = analysis.solo.mean_turns - *mean;
        pieces[done].back().turns_added = analysis.solo.mean_turns - *mean;
      } else {
        needed.push_back(jump);
      }
    }
  } catch (const OverBudget&) {
    analysis.notes.push_back("The turns that a jump adds are left out for " + std::to_string(pieces.size() - done) +
                             " of the " + std::to_string(pieces.size()) +
                             " jumps, the least used, as each takes an analysis of its own.");
  }
  if (!needed.empty()) {
    analysis.notes.push_back(note_on_needed(needed));
  }
}

}  // namespace serpentine
