// Random games on random boards under random rules.
#include <numeric>

#include <serpentine/rules/game.hpp>

#include "rules/arbitrary.hpp"

namespace serpentine {
namespace {

constexpr int kPlayoutTurns = 120;

Game any_game() {
  const Board board = any_board(40);
  const RuleSet rules = any_rules();
  const int players = pick(2, 6);
  const int first_seat = pick(0, players - 1);
  try {
    return {board, rules, players, first_seat};
  } catch (const InvalidInput&) {
    RC_DISCARD("the board cannot be finished under these rules");
  }
}

// Any of the options, which must tell the truth about the turn that they make.
const TurnResult& play_any_option(Game& game, Dice& dice) {
  const Offer offer = game.throw_dice(dice);
  const Option& option = offer.options.at(pick(0, static_cast<int>(offer.options.size()) - 1));
  const TurnResult& turn = game.choose(offer, option.item, dice);
  RC_ASSERT(option == Option({turn.item, option.steps, turn.landed, turn.via, turn.to, turn.outcome}));
  RC_ASSERT(!offer.options.front().item && (game.rules().power_ups || !offer.has_choice()));
  const std::vector<Jump>& as_it_fell = offer.options.front().via;
  const bool is_bitten = !as_it_fell.empty() && as_it_fell.front().kind == kSnake;
  RC_ASSERT(!(is_bitten && offer.has_choice()));
  RC_ASSERT(!turn.item || turn.outcome == Outcome::moved || turn.outcome == Outcome::won);
  return turn;
}

int steps_in(const TurnResult& turn) {
  return turn.item ? turn.power_ups->steps : std::accumulate(turn.faces.begin(), turn.faces.end(), 0);
}

bool came_to_rest(const TurnResult& turn) {
  return turn.outcome == Outcome::moved && steps_in(turn) > 0;
}

void assert_items_are_accounted_for(const Game& game, const GameState& before, const TurnResult& turn) {
  const RuleSet& rules = game.rules();
  RC_ASSERT(turn.power_ups.has_value() == rules.power_ups);
  Hand expected = before.hand(rules, turn.seat);
  if (turn.item) {
    const int kind = rules.items.kind_named(turn.item->substr(0, turn.item->find('_')));
    RC_ASSERT(expected.count(kind) > 0);
    expected = expected.without(kind);
  }
  const CellEffect* effect = came_to_rest(turn) ? game.board().effect_at(turn.to) : nullptr;
  if (rules.power_ups && effect != nullptr && effect->name() == "power_up" && expected.size() < 3) {
    expected = expected.with(rules.items.kind_named(turn.power_ups->gained.value()));
  }
  for (int seat = 0; seat < before.players(); ++seat) {
    RC_ASSERT(game.state().hand(rules, seat) == (seat == turn.seat ? expected : before.hand(rules, seat)));
  }
}

void assert_path_is_connected(const Game& game, const TurnResult& turn) {
  int cell = turn.landed;
  for (const Jump& jump : turn.via) {
    RC_ASSERT(jump.from == cell && *game.board().jump_from(cell) == jump);
    cell = jump.to;
  }
  RC_ASSERT(turn.outcome == Outcome::cancelled || cell == turn.to);
  RC_ASSERT(game.rules().chain_jumps || turn.via.size() <= 1U);
  const int aim = turn.from + steps_in(turn);
  if (turn.outcome == Outcome::moved || turn.outcome == Outcome::won) {
    RC_ASSERT(turn.landed == aim || (aim > game.board().size() && game.rules().finish != Finish::exact));
  } else {
    RC_ASSERT(turn.landed == turn.from && turn.via.empty());
  }
}

void assert_only_bumps_move_others(const Game& game, const GameState& before, const TurnResult& turn) {
  for (int seat = 0; seat < before.players(); ++seat) {
    const int was = before.positions()[seat];
    const bool bumped = game.rules().bump && came_to_rest(turn) && before.in_play(seat) && was == turn.to;
    const int expected = bumped ? 0 : was;
    RC_ASSERT(turn.positions[seat] == (seat == turn.seat ? turn.to : expected));
  }
}

void assert_ranks_are_a_competition(const std::vector<int>& ranks) {
  for (const int rank : ranks) {
    RC_ASSERT(std::ranges::count_if(ranks, [&](int other) { return other < rank; }) == rank - 1);
  }
}

TEST(Playout, EveryTurnKeepsTheInvariants) {
  check_property(300, [] {
    Game game = any_game();
    SeededDice dice(pick(0, 1000));
    const int leaving_turn = pick(0, 30);
    const int leaver = pick(0, game.state().players() - 1);
    while (!game.state().over() && game.state().turn() < kPlayoutTurns) {
      const GameState before = game.state();
      const TurnResult& turn = play_any_option(game, dice);
      RC_ASSERT(turn.turn == before.turn() && turn.seat == before.next_seat() && before.in_play(turn.seat));
      RC_ASSERT(turn.from == before.positions()[turn.seat] && turn.to >= 0 && turn.to <= game.board().size());
      RC_ASSERT((turn.outcome == Outcome::won) == (turn.to == game.board().size()));
      assert_path_is_connected(game, turn);
      assert_items_are_accounted_for(game, before, turn);
      assert_only_bumps_move_others(game, before, turn);
      if (turn.turn == leaving_turn && !game.state().over() && game.state().in_play(leaver)) {
        game.leave(leaver);
      }
      assert_ranks_are_a_competition(game.state().ranks());
    }
  });
}

TEST(Playout, ReplayRebuildsAGameAndUndoUnwindsIt) {
  check_property(150, [] {
    Game game = any_game();
    Game copy = game;
    SeededDice dice(pick(0, 1000));
    std::vector<GameState> states;
    while (!game.state().over() && game.state().turn() < kPlayoutTurns) {
      states.push_back(game.state());
      copy.replay(play_any_option(game, dice));
    }
    RC_ASSERT(copy.state() == game.state());
    for (; game.undo(); states.pop_back()) {
      RC_ASSERT(game.state() == states.back());
    }
    RC_ASSERT(states.empty());
    RC_ASSERT(game.choose(game.throw_dice(dice), copy.history().front().item, dice) == copy.history().front());
  });
}

}  // namespace
}  // namespace serpentine
