#include <array>
#include <utility>

#include <serpentine/formats/object_reader.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine {
namespace {

namespace json = boost::json;

constexpr std::array<std::string_view, 3> kFinishNames{"exact", "bounce", "pass"};
constexpr std::array<std::string_view, 3> kExtraTurnNames{"none", "six", "doubles"};

DiceSpec dice_from_json(const json::value& value) {
  const ObjectReader reader(value, "the dice", {"count", "faces", "weights"});
  DiceSpec dice;
  dice.count = static_cast<int>(reader.integer("count", 1, kMaxDice).value_or(dice.count));
  dice.faces = static_cast<int>(reader.integer("faces", kMinFaces, kMaxFaces).value_or(dice.faces));
  if (const json::value* weights = reader.find("weights")) {
    dice.weights = read_ints(*weights, reader.describe("weights"));
    if (dice.weights.empty()) {
      throw InvalidInput(reader.describe("weights") + " is empty; leave it out for fair dice");
    }
  }
  return dice;
}

json::object dice_to_json(const DiceSpec& dice) {
  json::object object{{"count", dice.count}, {"faces", dice.faces}};
  if (!dice.weights.empty()) {
    object["weights"] = json::array(dice.weights.begin(), dice.weights.end());
  }
  return object;
}

}  // namespace

RuleSet rules_from_json(const json::value& value) {
  if (value.is_string()) {
    return rule_preset(value.get_string());
  }
  const ObjectReader reader(value, "the rules",
                            {"preset", "dice", "finish", "extra_turn", "max_streak", "six_to_start", "chain_jumps",
                             "bump", "rank_all", "power_ups"});
  RuleSet rules = rule_preset(reader.text("preset").value_or("classic"));
  if (const json::value* dice = reader.find("dice")) {
    rules.dice = dice_from_json(*dice);
  }
  if (const json::value* max_streak = reader.find("max_streak")) {
    rules.max_streak = read_int(*max_streak, reader.describe("max_streak"));
  }
  rules.finish = reader.choice<Finish>("finish", kFinishNames).value_or(rules.finish);
  rules.extra_turn = reader.choice<ExtraTurn>("extra_turn", kExtraTurnNames).value_or(rules.extra_turn);
  rules.six_to_start = reader.boolean("six_to_start").value_or(rules.six_to_start);
  rules.chain_jumps = reader.boolean("chain_jumps").value_or(rules.chain_jumps);
  rules.bump = reader.boolean("bump").value_or(rules.bump);
  rules.rank_all = reader.boolean("rank_all").value_or(rules.rank_all);
  rules.power_ups = reader.boolean("power_ups").value_or(rules.power_ups);
  check_rules(rules);
  return rules;
}

json::object to_json(const RuleSet& rules) {
  if (rules.power_ups && rules.items != ItemSet()) {
    throw InvalidInput("rules with items of your own cannot be written as JSON");
  }
  return {
      {"dice", dice_to_json(rules.dice)},
      {"finish", kFinishNames[std::to_underlying(rules.finish)]},
      {"extra_turn", kExtraTurnNames[std::to_underlying(rules.extra_turn)]},
      {"max_streak", rules.max_streak},
      {"six_to_start", rules.six_to_start},
      {"chain_jumps", rules.chain_jumps},
      {"bump", rules.bump},
      {"rank_all", rules.rank_all},
      {"power_ups", rules.power_ups},
  };
}

}  // namespace serpentine
