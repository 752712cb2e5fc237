#include <algorithm>
#include <string>
#include <utility>

#include <serpentine/rules/game_state.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/move.hpp>
#include <serpentine/rules/quote.hpp>

// The half of GameState that takes throws and choices from outside, checks them, and reports what they did.
namespace serpentine {
namespace {

class RecordedDice final : public Dice {
 public:
  RecordedDice(const TurnResult& turn, const ItemSet& items) : turn_(turn), items_(items) {}

  std::vector<int> roll(int /*turn*/, int /*count*/, const DiceSpec& /*spec*/) override { return turn_.faces; }

  int draw_item(int /*turn*/, int /*kinds*/) override {
    if (!turn_.power_ups || !turn_.power_ups->gained) {
      throw InvalidInput("the recorded turn does not say which item was gained");
    }
    return items_.kind_named(*turn_.power_ups->gained);
  }

 private:
  const TurnResult& turn_;
  const ItemSet& items_;
};

void check_faces(const std::vector<int>& faces, int count, const DiceSpec& spec) {
  if (std::cmp_not_equal(faces.size(), count)) {
    throw InvalidInput("the throw has " + std::to_string(faces.size()) + " faces instead of " + std::to_string(count));
  }
  for (const int face : faces) {
    check_face(spec, face);
  }
}

int checked_draw(Dice& dice, int turn, int kinds) {
  const int kind = dice.draw_item(turn, kinds);
  if (kind < 0 || kind >= kinds) {
    throw InvalidInput("the dice drew item " + std::to_string(kind) + ", but there are " + std::to_string(kinds));
  }
  return kind;
}

std::vector<Jump> jumps_taken(const Board& board, const RuleSet& rules, const Move& move) {
  std::vector<Jump> via;
  const Jump* first = move.lands ? board.jump_from(move.landed) : nullptr;
  for (const Jump* jump = first; jump != nullptr; jump = jump_after(board, rules, *jump)) {
    via.push_back(*jump);
  }
  return via;
}

Move chosen_move(const MoveList& moves, const Choice& item) {
  const auto found = std::ranges::find(moves.all(), item, choice_of);
  if (found == moves.all().end()) {
    throw InvalidInput(quote(*item) + " cannot be spent on this throw");
  }
  return *found;
}

}  // namespace

MoveList checked_moves(const Board& board, const RuleSet& rules, const GameState& game, const std::vector<int>& faces) {
  check_faces(faces, game.dice_count(board, rules), rules.dice);
  MoveList moves;
  list_moves(board, rules, token_of_mover(game), game.hand(rules, *game.next_seat()), throw_of(faces), moves);
  return moves;
}

TurnResult GameState::play(const Board& board, const RuleSet& rules, Dice& dice) {
  return take_turn(board, rules, dice.roll(turn_, dice_count(board, rules), rules.dice), {}, dice);
}

Offer GameState::throw_dice(const Board& board, const RuleSet& rules, Dice& dice) const {
  Offer offer{.turn = turn_, .seat = mover(), .faces = dice.roll(turn_, dice_count(board, rules), rules.dice)};
  const MoveList moves = checked_moves(board, rules, *this, offer.faces);
  for (const Move& move : moves.all()) {
    offer.options.push_back({.item = choice_of(move),
                             .steps = move.steps,
                             .landed = move.landed,
                             .via = jumps_taken(board, rules, move),
                             .to = move.token.cell,
                             .outcome = move.outcome});
  }
  return offer;
}

TurnResult GameState::choose(const Board& board, const RuleSet& rules, const Offer& offer, const Choice& item,
                             Dice& dice) {
  if (offer.turn != turn_ || offer.seat != mover()) {
    throw InvalidInput("that throw is not the one of the turn being played");
  }
  return take_turn(board, rules, offer.faces, item, dice);
}

TurnResult GameState::replay(const Board& board, const RuleSet& rules, const TurnResult& recorded) {
  RecordedDice dice(recorded, rules.items);
  return take_turn(board, rules, recorded.faces, recorded.item, dice);
}

TurnResult GameState::take_turn(const Board& board, const RuleSet& rules, std::vector<int> faces, const Choice& item,
                                Dice& dice) {
  const int seat = mover();
  const Move move = chosen_move(checked_moves(board, rules, *this, faces), item);
  std::optional<int> gained;
  if (draws_item(rules, hand(rules, seat), move)) {
    gained = checked_draw(dice, turn_, rules.items.kinds());
  }
  TurnResult result{.turn = turn_,
                    .seat = seat,
                    .faces = std::move(faces),
                    .from = positions_[seat],
                    .landed = move.landed,
                    .via = jumps_taken(board, rules, move),
                    .to = move.token.cell,
                    .outcome = move.outcome,
                    .item = item};

  make_move(rules, move, gained);

  result.positions = positions_;
  result.next_seat = next_seat_;
  if (rules.power_ups) {
    result.power_ups = {.steps = move.steps,
                        .gained = gained.transform([&](int kind) { return rules.items.items()[kind].name; }),
                        .hand = hand(rules, seat).names(rules.items)};
  }
  return result;
}

}  // namespace serpentine
