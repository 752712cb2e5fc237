#include <serpentine/rules/cell_effect.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

class BonusRoll final : public CellEffect {
 public:
  static constexpr std::string_view kName = "bonus_roll";

  std::string_view name() const override { return kName; }
  void apply(Consequences& consequences) const override { consequences.another_turn = true; }
};

class SkipTurn final : public CellEffect {
 public:
  static constexpr std::string_view kName = "skip_turn";

  std::string_view name() const override { return kName; }

  void apply(Consequences& consequences) const override {
    consequences.another_turn = false;
    consequences.rounds_to_skip = 1;
  }
};

class PowerUp final : public CellEffect {
 public:
  static constexpr std::string_view kName = "power_up";

  std::string_view name() const override { return kName; }
  void apply(Consequences& consequences) const override { consequences.gains_item = true; }
};

}  // namespace

std::shared_ptr<const CellEffect> built_in_effect(std::string_view name) {
  if (name == BonusRoll::kName) {
    return std::make_shared<BonusRoll>();
  }
  if (name == SkipTurn::kName) {
    return std::make_shared<SkipTurn>();
  }
  if (name == PowerUp::kName) {
    return std::make_shared<PowerUp>();
  }
  throw InvalidInput("unknown special cell " + quote(name) + "; choose bonus_roll, skip_turn or power_up");
}

}  // namespace serpentine
