#pragma once

#include <vector>

#include <serpentine/fairness/record.hpp>
#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/game_state.hpp>

namespace serpentine {

// The record that an honest server would write for a game of three, who spend an item whenever they can.
inline Record honest_record(const Board& board = built_in_board("little"), const RuleSet& rules = {},
                            const std::vector<Departure>& departures = {}, int turn_limit = kTurnLimit) {
  const ServerSeed seed = ServerSeed::from_hex(std::string(64, 'a'));
  Record record{.id = "game-1",
                .board = board,
                .rules = rules,
                .commitment = seed.commitment(),
                .server_seed = seed.reveal(),
                .client_seeds = {"ann-1", "", "cy_3"},
                .departures = departures};
  VerifiableDice dice(seed, record.id, record.client_seeds);
  record.first_seat = dice.first_seat(3);
  GameState state(3, *record.first_seat);
  auto departure = departures.begin();
  while (!state.over() && state.turn() < turn_limit) {
    if (departure != departures.end() && departure->before_turn == state.turn()) {
      state.leave((departure++)->seat);
    } else {
      const Offer offer = state.throw_dice(board, rules, dice);
      record.turns.push_back(state.choose(board, rules, offer, offer.options.back().item, dice));
    }
  }
  record.ranks = state.ranks();
  record.end_reason = state.over() ? "completed" : "turn_limit";
  return record;
}

}  // namespace serpentine
