#pragma once

#include <cstdint>
#include <string_view>

#include <serpentine/analysis/forecaster.hpp>

// How bots choose. They are given only what every player can see. `offer` is what game.throw_dice() gave.
namespace serpentine {

enum class BotLevel { easy, medium, hard };

// Throws InvalidInput, listing the names, if there is no such level.
BotLevel bot_level_named(std::string_view name);
std::string_view to_string(BotLevel level);

// Any of the options, the throw as it fell among them. The same seed and turn give the same one.
Choice easy_choice(const Offer& offer, std::uint64_t seed);

// Finishes if it can, and otherwise spends an item only to get well ahead of the throw as it fell.
Choice medium_choice(const Board& board, const RuleSet& rules, const GameState& game, const Offer& offer);

// The best chance of finishing before the others, which means taking risks when behind and avoiding them when ahead.
// On a board too large for the forecaster to solve, it is the medium choice.
Choice hard_choice(const Forecaster& forecaster, const GameState& game, const Offer& offer);

// What a bot's choice rests on, beside the game.
struct BotSetup {
  BotLevel level = BotLevel::medium;
  std::uint64_t seed = 0;                  // For an easy one.
  const Forecaster* forecaster = nullptr;  // For a hard one, which without it chooses as a medium one.
};

// Whichever of the three above goes with the bot's level.
Choice choice_by(const BotSetup& bot, const Board& board, const RuleSet& rules, const GameState& game,
                 const Offer& offer);

}  // namespace serpentine
