#pragma once

#include <serpentine/table/draft.hpp>

// Throwing and choosing, for whoever holds the dice. Both end the game if that is what follows.
namespace serpentine::table {

// Moves at once, unless an item can be spent and it is not the clock that throws.
void throw_dice(Draft& draft, Thrower by, std::optional<std::string> request_id = std::nullopt);

// Moves the pending throw. The item must be among its options.
void choose(Draft& draft, const Choice& item, Thrower by, std::optional<std::string> request_id = std::nullopt);

// What the bot or the stand-in in the seat makes of the pending throw. It is not handed the world, which has the seed.
Choice bot_choice(const State& state, const Forecaster* forecaster);

}  // namespace serpentine::table
