#pragma once

#include <span>

#include <serpentine/analysis/forecaster.hpp>
#include <serpentine/rules/move.hpp>

// Each gives an index into the moves.
namespace serpentine::strategy {

std::size_t choose_by_rules_of_thumb(const RuleSet& rules, const Hand& hand, std::span<const Move> moves);
std::size_t choose_by_forecast(const Forecaster& forecaster, const GameState& game, std::span<const Move> moves);

}  // namespace serpentine::strategy
