#include <serpentine/store/sql/dice_ledger.hpp>

namespace serpentine::store {
namespace {

constexpr Millis kInvestigationClaim = std::chrono::minutes{5};

// Returns the totals after adding.
FaceCounts add_counts(sql::Connection& connection, const std::string& subject, const FaceCounts& added) {
  sql::Rows rows;
  for (std::size_t index = 0; index < added.size(); ++index) {
    rows.push_back({subject, added.size(), index + 1, added[index]});
  }
  FaceCounts totals(added.size());
  for (const sql::Row& row :
       connection.insert("INSERT INTO dice_counts (subject, faces, face, throws)", rows,
                         "ON CONFLICT (subject, faces, face) DO UPDATE SET throws = dice_counts.throws + "
                         "excluded.throws RETURNING face, throws")) {
    totals.at(row[0].integer() - 1) = row[1].integer();
  }
  return totals;
}

}  // namespace

void DiceTally::count(const table::History& history) {
  const DiceSpec& dice = history.state.settings.rules.dice;
  if (!dice.weights.empty()) {
    return;
  }
  const auto add = [&](const std::string& subject, int face) {
    ++counts_.try_emplace({subject, dice.faces}, dice.faces).first->second.at(face - 1);
  };
  for (const table::Event& event : history.events) {
    const auto* moved = std::get_if<table::Moved>(&event.what);
    if (moved == nullptr) {
      continue;
    }
    for (const int face : moved->turn.faces) {
      add(kServerSubject, face);
      if (const auto& user = history.state.seats[moved->turn.seat].user) {
        add(*user, face);
      }
    }
  }
  latest_ = std::max(latest_, history.events.back().at);
}

void DiceTally::add_to_ledger(sql::Connection& connection) const {
  for (const auto& [key, added] : counts_) {
    const FaceCounts after = add_counts(connection, key.first, added);
    FaceCounts before = after;
    for (std::size_t face = 0; face < added.size(); ++face) {
      before[face] -= added[face];
    }
    if (deserves_investigation(before, after)) {
      connection.query(
          "INSERT INTO dice_audits (subject, due_at) VALUES ($1, $2) "
          "ON CONFLICT (subject) DO UPDATE SET due_at = excluded.due_at",
          {key.first, to_millis(latest_)});
    }
  }
}

Task<DiceStatistics> DiceLedger::statistics(std::string subject) {
  DiceStatistics statistics;
  for (const sql::Row& row : co_await database_.select(
           "SELECT face, throws FROM dice_counts WHERE subject = $1 ORDER BY faces, face", {subject})) {
    if (row[0].integer() == 1) {
      statistics.dice.emplace_back();
    }
    statistics.dice.back().push_back(row[1].integer());
  }
  for (const sql::Row& row : co_await database_.select(
           "SELECT investigations, games_verified, games_failed FROM dice_audits WHERE subject = $1", {subject})) {
    statistics.audit = {row[0].integer(), row[1].integer(), row[2].integer()};
  }
  co_return statistics;
}

Task<std::optional<std::string>> DiceLedger::claim_investigation(Time now) {
  const sql::Rows due =
      co_await database_.select("SELECT subject FROM dice_audits WHERE due_at <= $1 LIMIT 1", {to_millis(now)});
  if (due.empty()) {
    co_return std::nullopt;
  }
  sql::Rows claimed;
  co_await database_.write([&](sql::Connection& connection) {
    claimed = connection.query("UPDATE dice_audits SET due_at = $1 WHERE subject = $2 AND due_at <= $3 RETURNING 1",
                               {to_millis(now + kInvestigationClaim), due[0][0], to_millis(now)});
  });
  co_return claimed.empty() ? std::nullopt : std::optional{due[0][0].text()};
}

Task<> DiceLedger::close_investigation(std::string subject, int games_verified, int games_failed) {
  co_await database_.write([&](sql::Connection& connection) {
    connection.query(
        "UPDATE dice_audits SET due_at = NULL, investigations = investigations + 1, "
        "games_verified = games_verified + $1, games_failed = games_failed + $2 "
        "WHERE subject = $3 AND due_at IS NOT NULL",
        {games_verified, games_failed, subject});
  });
}

}  // namespace serpentine::store
