#include <algorithm>

#include <fmt/core.h>

#include <serpentine/cli/board_picture.hpp>
#include <serpentine/cli/lineup.hpp>
#include <serpentine/cli/words.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine {
namespace {

std::vector<std::string> parse_people(std::string_view list) {
  const std::vector<std::string_view> parts = split(list, ",");
  if (parts.size() > kMaxDrawnTokens) {
    throw InvalidInput(fmt::format("--players takes at most {} names, not {}", kMaxDrawnTokens, parts.size()));
  }
  std::vector<std::string> names;
  for (const std::string_view part : parts) {
    try {
      names.push_back(clean_name(part));
    } catch (const InvalidInput& refusal) {
      throw InvalidInput(fmt::format("--players, name {}: {}", names.size() + 1, refusal.what()));
    }
  }
  return names;
}

}  // namespace

std::vector<BotLevel> parse_bots(std::string_view list) {
  std::vector<BotLevel> bots;
  for (const std::string_view part : split(list, ",")) {
    try {
      bots.push_back(bot_level_named(part));
    } catch (const InvalidInput& refusal) {
      throw InvalidInput(fmt::format("--bots: {}", refusal.what()));
    }
  }
  return bots;
}

Lineup::Lineup(const std::optional<std::string>& people, const std::optional<std::string>& bots) {
  if (people || !bots) {
    std::ranges::for_each(parse_people(people.value_or("Ann,Ben")), [&](const std::string& name) { add_name(name); });
  }
  people_ = size();
  if (bots) {
    bots_ = parse_bots(*bots);
  }
  if (names_.size() + bots_.size() > kMaxDrawnTokens) {
    throw InvalidInput(fmt::format("--players and --bots take at most {} seats together", kMaxDrawnTokens));
  }
  for (const BotLevel level : bots_) {
    add_name(fmt::format("Bot {} ({})", size() - people_ + 1, to_string(level)));
  }
}

void Lineup::add_name(std::string name) {
  if (std::ranges::count(names_, name) > 0) {
    throw InvalidInput("--players names " + quote(name) + " twice");
  }
  names_.push_back(std::move(name));
}

Choice Lineup::choose(const Board& board, const RuleSet& rules, const GameState& game, const Offer& offer,
                      std::uint64_t seed) {
  if (!offer.has_choice()) {
    return {};
  }
  const BotLevel level = bots_.at(offer.seat - people_);
  if (level == BotLevel::hard && !forecaster_) {
    forecaster_.emplace(board, rules);
  }
  const BotSetup bot{.level = level, .seed = seed, .forecaster = forecaster_ ? &*forecaster_ : nullptr};
  return choice_by(bot, board, rules, game, offer);
}

}  // namespace serpentine
