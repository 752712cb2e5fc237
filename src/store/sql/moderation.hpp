#pragma once

#include <optional>
#include <string>
#include <vector>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/connection.hpp>
#include <serpentine/store/sql/dice_ledger.hpp>

// What an operator looks after: reports, the word filter and the dice audit's findings.
namespace serpentine::store::moderation {

constexpr Millis kClosedReportLife = std::chrono::days{90};
constexpr Millis kReportLifeAfterDeletion = std::chrono::days{365};  // Of its subject, if nobody closes it.

struct Report {
  std::string id;
  Time at;
  User reporter;
  User subject;  // With the name that they had then.
  std::string reason;
  std::optional<GameId> game;
  std::string messages;  // JSON.
  std::int64_t messages_left_out = 0;
  bool subject_deleted = false;
};

struct Alert {
  std::string subject;
  std::optional<std::string> name;
  AuditTotals audit;
};

// Adds the subject's name, and what they have lately written to the reporter. Nothing if there is no such subject.
std::optional<Report> with_evidence(sql::Connection& connection, Report report);

// False if the reporter has too many open already. A report outlives the accounts of both.
bool add_report(sql::Connection& connection, const Report& report);

// The latest first.
std::vector<Report> open_reports(sql::Connection& connection, int limit);
std::vector<Report> reports_by(sql::Connection& connection, const UserId& reporter);

// False if there is no such open report.
bool close_report(sql::Connection& connection, const std::string& id, Time now);
void close_reports_on(sql::Connection& connection, const UserId& subject, Time now);

// False once none is left.
bool erase_some_expired_reports(sql::Connection& connection, Time now);

std::vector<Alert> dice_alerts(sql::Connection& connection, int limit);

// With the guests who were brought into their accounts.
std::vector<UserId> banned_users(sql::Connection& connection);

// Sorted.
std::vector<std::string> filtered_words(sql::Connection& connection);

// Changes whenever the words do, so that nodes need not keep reading them.
std::string filter_edition(sql::Connection& connection);

void add_word(sql::Connection& connection, const std::string& word);
bool remove_word(sql::Connection& connection, const std::string& word);

}  // namespace serpentine::store::moderation
