#include <algorithm>
#include <array>
#include <utility>

#include <serpentine/analysis/bots.hpp>
#include <serpentine/analysis/random_stream.hpp>
#include <serpentine/analysis/strategy/choosers.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

constexpr std::array<std::string_view, 3> kLevelNames{"easy", "medium", "hard"};

}  // namespace

BotLevel bot_level_named(std::string_view name) {
  const auto* found = std::ranges::find(kLevelNames, name);
  if (found == kLevelNames.end()) {
    throw InvalidInput("there is no level of bot " + quote(name) + "; choose " + list_choices(kLevelNames));
  }
  return static_cast<BotLevel>(found - kLevelNames.begin());
}

std::string_view to_string(BotLevel level) {
  return kLevelNames.at(std::to_underlying(level));
}

Choice easy_choice(const Offer& offer, std::uint64_t seed) {
  return offer.options.at(RandomStream::numbered(seed, offer.turn).below(offer.options.size()).whole).item;
}

Choice medium_choice(const Board& board, const RuleSet& rules, const GameState& game, const Offer& offer) {
  const MoveList moves = checked_moves(board, rules, game, offer.faces);
  const Hand hand = game.hand(rules, *game.next_seat());
  return choice_of(moves.all()[strategy::choose_by_rules_of_thumb(rules, hand, moves.all())]);
}

Choice hard_choice(const Forecaster& forecaster, const GameState& game, const Offer& offer) {
  const MoveList moves = checked_moves(forecaster.board(), forecaster.rules(), game, offer.faces);
  return choice_of(moves.all()[strategy::choose_by_forecast(forecaster, game, moves.all())]);
}

Choice choice_by(const BotSetup& bot, const Board& board, const RuleSet& rules, const GameState& game,
                 const Offer& offer) {
  if (bot.level == BotLevel::easy) {
    return easy_choice(offer, bot.seed);
  }
  if (bot.level == BotLevel::hard && bot.forecaster != nullptr) {
    return hard_choice(*bot.forecaster, game, offer);
  }
  return medium_choice(board, rules, game, offer);
}

}  // namespace serpentine
