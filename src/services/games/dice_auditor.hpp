#pragma once

#include <set>

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/store/sql/archive.hpp>
#include <serpentine/store/sql/dice_ledger.hpp>

namespace serpentine::services {

// Looks into unusual dice by verifying games again, and alerts the operator only on proof.
class DiceAuditor {
 public:
  static constexpr Millis kPollInterval{2000};
  static constexpr int kMaxGamesPerInvestigation = 1000;

  DiceAuditor(Context& context, const Games& games)
      : context_(context), games_(games), archive_(context.backend.database()), ledger_(context.backend.database()) {}

  Task<> audit();
  Task<store::DiceStatistics> statistics(std::string subject) { return ledger_.statistics(std::move(subject)); }

 private:
  Task<> investigate(const std::string& subject);
  Task<> test_all_throws();

  Context& context_;
  const Games& games_;
  store::Archive archive_;
  store::DiceLedger ledger_;
  std::set<std::size_t> reported_dice_;  // By number of faces.
};

}  // namespace serpentine::services
