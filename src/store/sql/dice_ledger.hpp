#pragma once

#include <map>
#include <optional>
#include <string>

#include <serpentine/fairness/dice_audit.hpp>
#include <serpentine/store/sql/database.hpp>
#include <serpentine/table/history.hpp>

namespace serpentine::store {

// Whose throws are counted: a user's id, or this for everyone's.
constexpr auto kServerSubject = "server";

// The throws of some games, on their way into the ledger.
class DiceTally {
 public:
  // Dice that the players chose to load are left out.
  void count(const table::History& history);

  // Also opens the investigations that the new totals call for.
  void add_to_ledger(sql::Connection& connection) const;

 private:
  std::map<std::pair<std::string, int>, FaceCounts> counts_;
  Time latest_;
};

struct AuditTotals {
  std::int64_t investigations = 0;
  std::int64_t games_verified = 0;
  std::int64_t games_failed = 0;
};

struct DiceStatistics {
  std::vector<FaceCounts> dice;  // One for each number of faces, rising.
  AuditTotals audit;
};

class DiceLedger {
 public:
  explicit DiceLedger(sql::Database& database) : database_(database) {}

  Task<DiceStatistics> statistics(std::string subject);

  // The subject of an open investigation. The claim lapses, so that one cut short is taken up again.
  Task<std::optional<std::string>> claim_investigation(Time now);
  Task<> close_investigation(std::string subject, int games_verified, int games_failed);

 private:
  sql::Database& database_;
};

}  // namespace serpentine::store
