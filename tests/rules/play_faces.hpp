#pragma once

#include <vector>

#include <serpentine/rules/game.hpp>

namespace serpentine {

// Plays until the faces are used up, and gives the last turn.
inline TurnResult play_faces(Game& game, const std::vector<int>& faces) {
  ScriptedDice dice(faces);
  while (!game.state().over() &&
         dice.can_roll(game.state().turn(), game.state().dice_count(game.board(), game.rules()))) {
    game.play(dice);
  }
  return game.history().back();
}

// Plays one throw, and spends the item on it.
inline TurnResult spend(Game& game, const std::vector<int>& faces, const Choice& item) {
  ScriptedDice dice(faces);
  return game.choose(game.throw_dice(dice), item, dice);
}

}  // namespace serpentine
