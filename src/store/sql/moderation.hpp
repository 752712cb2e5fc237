#pragma once

#include <optional>
#include <string>
#include <vector>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/connection.hpp>
#include <serpentine/store/sql/dice_ledger.hpp>

// What an operator looks after: reports, the word filter and the dice audit's findings.
namespace serpentine::store::moderation {

struct Report {
  std::string id;
  Time at;
  User reporter;
  User subject;  // With the name that they had then.
  std::string reason;
  std::optional<GameId> game;
  std::string messages;  // JSON.
};

struct Alert {
  std::string subject;
  std::optional<std::string> name;
  AuditTotals audit;
};

// False if the reporter has too many open already. One by or on someone just erased goes with the rest of theirs.
bool add_report(sql::Connection& connection, const Report& report);

// The latest first.
std::vector<Report> open_reports(sql::Connection& connection, int limit);
std::vector<Report> reports_by(sql::Connection& connection, const UserId& reporter);

// False if there is no such open report.
bool close_report(sql::Connection& connection, const std::string& id, Time now);
void close_reports_on(sql::Connection& connection, const UserId& subject, Time now);

std::vector<Alert> dice_alerts(sql::Connection& connection, int limit);

// Sorted.
std::vector<std::string> filtered_words(sql::Connection& connection);
void add_word(sql::Connection& connection, const std::string& word);
bool remove_word(sql::Connection& connection, const std::string& word);

}  // namespace serpentine::store::moderation
