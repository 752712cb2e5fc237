#include <algorithm>
#include <limits>
#include <utility>

#include <serpentine/analysis/bot_simulator.hpp>
#include <serpentine/analysis/strategy/choosers.hpp>

namespace serpentine {

BotSimulator::BotSimulator(const Board& board, const RuleSet& rules, std::vector<BotLevel> bots)
    : board_(board), rules_(rules), bots_(std::move(bots)) {
  if (rules.power_ups && std::ranges::count(bots_, BotLevel::hard) > 0) {
    forecaster_.emplace(board, rules);
  }
  const ThrowChances chances(rules.dice);
  for (const int dice : {1, rules.dice.count}) {
    cups_[dice].throws = chances.of(dice);
    cups_[dice].picker = ThrowPicker(cups_[dice].throws);
  }
}

std::optional<GameResult> BotSimulator::play_game(RandomStream& random, std::int64_t max_turns, int first_seat,
                                                  const std::function<void(const GameState&)>& watch) const {
  GameState game(static_cast<int>(bots_.size()), first_seat);
  std::array<std::int64_t, kMaxPlayers> rounds{};
  MoveList moves;
  for (std::int64_t turns = 1; turns <= std::min<std::int64_t>(max_turns, std::numeric_limits<int>::max()); ++turns) {
    if (watch) {
      watch(game);
    }
    const int seat = *game.next_seat();
    const Hand hand = game.hand(rules_, seat);
    const Cup& cup = cups_[game.dice_count(board_, rules_)];
    list_moves(board_, rules_, token_of_mover(game), hand, cup.throws[cup.picker.pick(random)].thrown, moves);
    const Move& move = moves.all()[moves.all().size() > 1 ? choose(game, moves.all(), random) : 0];
    if (move.outcome == Outcome::won) {
      return GameResult{.winner = seat, .rounds = rounds[seat] + 1, .turns = turns};
    }
    std::optional<int> gained;
    if (draws_item(rules_, hand, move)) {
      gained = static_cast<int>(random.below(rules_.items.kinds()).whole);
    }
    rounds[seat] += (move.consequences.another_turn ? 0 : 1) + move.consequences.rounds_to_skip;
    game.make_move(rules_, move, gained);
  }
  return std::nullopt;
}

std::size_t BotSimulator::choose(const GameState& game, std::span<const Move> moves, RandomStream& random) const {
  const int seat = *game.next_seat();
  switch (bots_[seat]) {
    case BotLevel::easy:
      return random.below(moves.size()).whole;
    case BotLevel::medium:
      return strategy::choose_by_rules_of_thumb(rules_, game.hand(rules_, seat), moves);
    case BotLevel::hard:
      return strategy::choose_by_forecast(*forecaster_, game, moves);
  }
  std::unreachable();
}

}  // namespace serpentine
