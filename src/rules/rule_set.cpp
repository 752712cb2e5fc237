#include <algorithm>
#include <string>
#include <utility>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/rules/rule_set.hpp>

namespace serpentine {
namespace {

void check_setting(const std::string& what, int value, int lowest, int highest) {
  if (value < lowest || value > highest) {
    throw InvalidInput(what + " must be " + std::to_string(lowest) + ".." + std::to_string(highest) + ", not " +
                       std::to_string(value));
  }
}

void check_weights(const DiceSpec& dice) {
  if (std::cmp_not_equal(dice.weights.size(), dice.faces)) {
    throw InvalidInput("the dice have " + std::to_string(dice.faces) + " faces but " +
                       std::to_string(dice.weights.size()) + " weights");
  }
  for (const int weight : dice.weights) {
    check_setting("each of the dice's weights", weight, 0, kMaxWeight);
  }
  if (std::ranges::max(dice.weights) == 0) {
    throw InvalidInput("the dice's weights are all 0, so no face can come up");
  }
}

}  // namespace

std::vector<std::string_view> rule_preset_names() {
  return {"classic", "basic", "power"};
}

RuleSet rule_preset(std::string_view name) {
  if (name == "classic") {
    return {};
  }
  if (name == "basic") {
    return {.extra_turn = ExtraTurn::none};
  }
  if (name == "power") {
    return {.power_ups = true};
  }
  throw InvalidInput("there is no preset of rules " + quote(name) + "; choose " + list_choices(rule_preset_names()));
}

void check_rules(const RuleSet& rules) {
  check_setting("the dice's count", rules.dice.count, 1, kMaxDice);
  check_setting("the dice's faces", rules.dice.faces, kMinFaces, kMaxFaces);
  if (!rules.dice.weights.empty()) {
    check_weights(rules.dice);
  }
  if (rules.max_streak != 0) {
    check_setting("max_streak, unless 0 for no limit,", rules.max_streak, 2, kMaxStreak);
  }
}

}  // namespace serpentine
