#include <serpentine/formats/json.hpp>
#include <serpentine/formats/rules_json.hpp>

#include "rules/arbitrary.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

RuleSet rules_from(std::string_view text) {
  return rules_from_json(parse_json(text));
}

TEST(RulesJson, WritesEverySettingOfThePreset) {
  EXPECT_EQ(to_json(rules_from("\"classic\"")), parse_json(R"({"dice": {"count": 1, "faces": 6}, "finish": "exact",
      "extra_turn": "six", "max_streak": 3, "six_to_start": false, "chain_jumps": true, "bump": false,
      "rank_all": false, "power_ups": false})"));
}

TEST(RulesJson, OverridesAPresetKeyByKey) {
  EXPECT_EQ(rules_from(R"({"bump": true, "preset": "basic", "dice": {"count": 2}})"),
            (RuleSet{.dice = {.count = 2}, .extra_turn = ExtraTurn::none, .bump = true}));
}

TEST(RulesJson, AnyRulesSurviveARoundTrip) {
  check_property(200, [] {
    const RuleSet rules = any_rules();
    RC_ASSERT(rules_from_json(to_json(rules)) == rules);
  });
}

TEST(RulesJson, NamesWhatIsWrong) {
  EXPECT_REFUSED(rules_from(R"({"bumps": true})"), "unknown key \"bumps\" in the rules");
  EXPECT_REFUSED(rules_from(R"({"dice": {"sides": 8}})"), "unknown key \"sides\" in the dice");
  EXPECT_REFUSED(rules_from(R"({"preset": "wild"})"), "\"wild\"; choose classic, basic or power");
  EXPECT_REFUSED(rules_from(R"({"finish": "near"})"), "exact, bounce or pass");
  EXPECT_REFUSED(rules_from(R"({"bump": "yes"})"), "true or false");
  EXPECT_REFUSED(rules_from(R"({"max_streak": 1})"), "2..10, not 1");
  EXPECT_REFUSED(rules_from(R"({"dice": {"weights": []}})"), "leave it out for fair dice");
  EXPECT_REFUSED(rules_from(R"({"dice": {"faces": 2, "weights": [1, 0.5]}})"), "whole number, not 0.5");
}

TEST(RulesJson, ThePowerPresetIsClassicWithPowerUps) {
  EXPECT_EQ(rules_from("\"power\""), rules_from(R"({"power_ups": true})"));
  EXPECT_EQ(rules_from(R"({"preset": "power", "power_ups": false})"), RuleSet{});
}

TEST(RulesJson, RefusesToDropCustomItems) {
  const ItemSet only_flip({ItemSet().items().at(1)});
  EXPECT_REFUSED(to_json(RuleSet{.power_ups = true, .items = only_flip}), "items of your own");
}

}  // namespace
}  // namespace serpentine
