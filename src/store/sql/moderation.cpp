#include <serpentine/store/sql/moderation.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store::moderation {
namespace {

constexpr int kMaxOpenReportsByOneUser = 50;
constexpr int kMaxOwnReportsListed = 10'000;

std::vector<Report> reports_where(sql::Connection& connection, const std::string& rest, const sql::Row& parameters) {
  std::vector<Report> reports;
  for (const sql::Row& row : connection.query("SELECT reports.id, reports.created_at, reporter_id, name, subject_id, "
                                              "subject_name, reason, game_id, messages "
                                              "FROM reports JOIN users ON users.id = reporter_id WHERE " +
                                                  rest + " ORDER BY reports.created_at DESC, reports.id LIMIT $1",
                                              parameters)) {
    reports.push_back({.id = row[0].text(),
                       .at = from_millis(row[1].integer()),
                       .reporter = {row[2].text(), row[3].text()},
                       .subject = {row[4].text(), row[5].text()},
                       .reason = row[6].text(),
                       .game = row[7].optional_text(),
                       .messages = row[8].text()});
  }
  return reports;
}

}  // namespace

bool add_report(sql::Connection& connection, const Report& report) {
  if (!users::lock_both(connection, report.reporter.id, report.subject.id)) {
    return true;
  }
  const sql::Rows open = connection.query("SELECT count(*) FROM reports WHERE reporter_id = $1 AND closed_at IS NULL",
                                          {report.reporter.id});
  if (open[0][0].integer() >= kMaxOpenReportsByOneUser) {
    return false;
  }
  connection.insert(
      "INSERT INTO reports (id, created_at, reporter_id, subject_id, subject_name, reason, game_id, messages)",
      {{report.id, to_millis(report.at), report.reporter.id, report.subject.id, report.subject.name, report.reason,
        report.game, report.messages}},
      "ON CONFLICT DO NOTHING");
  return true;
}

std::vector<Report> open_reports(sql::Connection& connection, int limit) {
  return reports_where(connection, "closed_at IS NULL", {limit});
}

std::vector<Report> reports_by(sql::Connection& connection, const UserId& reporter) {
  return reports_where(connection, "reporter_id = $2", {kMaxOwnReportsListed, reporter});
}

bool close_report(sql::Connection& connection, const std::string& id, Time now) {
  return !connection
              .query("UPDATE reports SET closed_at = $1 WHERE id = $2 AND closed_at IS NULL RETURNING 1",
                     {to_millis(now), id})
              .empty();
}

void close_reports_on(sql::Connection& connection, const UserId& subject, Time now) {
  connection.query("UPDATE reports SET closed_at = $1 WHERE subject_id = $2 AND closed_at IS NULL",
                   {to_millis(now), subject});
}

std::vector<Alert> dice_alerts(sql::Connection& connection, int limit) {
  std::vector<Alert> alerts;
  for (const sql::Row& row :
       connection.query("SELECT subject, name, investigations, games_verified, games_failed FROM dice_audits "
                        "LEFT JOIN users ON id = subject WHERE investigations > 0 "
                        "ORDER BY games_failed DESC, investigations DESC, subject LIMIT $1",
                        {limit})) {
    alerts.push_back({row[0].text(), row[1].optional_text(), {row[2].integer(), row[3].integer(), row[4].integer()}});
  }
  return alerts;
}

std::vector<std::string> filtered_words(sql::Connection& connection) {
  std::vector<std::string> words;
  for (const sql::Row& row : connection.query("SELECT word FROM filtered_words ORDER BY word", {})) {
    words.push_back(row[0].text());
  }
  return words;
}

void add_word(sql::Connection& connection, const std::string& word) {
  connection.query("INSERT INTO filtered_words (word) VALUES ($1) ON CONFLICT DO NOTHING", {word});
}

bool remove_word(sql::Connection& connection, const std::string& word) {
  return !connection.query("DELETE FROM filtered_words WHERE word = $1 RETURNING 1", {word}).empty();
}

}  // namespace serpentine::store::moderation
