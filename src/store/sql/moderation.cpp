#include <boost/json/serialize.hpp>

#include <serpentine/base/crypto.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/store/sql/evidence.hpp>
#include <serpentine/store/sql/moderation.hpp>
#include <serpentine/store/sql/settings.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store::moderation {
namespace {

constexpr int kMaxOpenReportsByOneUser = 50;
constexpr int kMaxOwnReportsListed = 10'000;
constexpr int kReportsErasedAtOnce = 20;

std::vector<Report> reports_where(sql::Connection& connection, const std::string& rest, const sql::Row& parameters) {
  std::vector<Report> reports;
  const std::string select =
      "SELECT reports.id, reports.created_at, reporter_id, reporter.name, subject_id, subject_name, reason, game_id, "
      "messages, messages_left_out, subject.deleted_at FROM reports "
      "JOIN users AS reporter ON reporter.id = reporter_id JOIN users AS subject ON subject.id = subject_id WHERE " +
      rest + " ORDER BY reports.created_at DESC, reports.id LIMIT $1";
  for (const sql::Row& row : connection.query(select, parameters)) {
    reports.push_back({.id = row[0].text(),
                       .at = from_millis(row[1].integer()),
                       .reporter = {row[2].text(), row[3].text()},
                       .subject = {row[4].text(), row[5].text()},
                       .reason = row[6].text(),
                       .game = row[7].optional_text(),
                       .messages = row[8].text(),
                       .messages_left_out = row[9].integer(),
                       .subject_deleted = !row[10].is_null()});
  }
  return reports;
}

boost::json::object reported_form(const evidence::Message& message) {
  return {
      {"id", message.id}, {"text", message.text}, {"at", to_millis(message.sent_at)}, {"game", or_null(message.game)}};
}

void note_change_of_words(sql::Connection& connection) {
  constexpr std::size_t kEditionBytes = 8;
  settings::set(connection, settings::kFilterEdition, random_hex(kEditionBytes));
}

}  // namespace

std::optional<Report> with_evidence(sql::Connection& connection, Report report) {
  const auto subject = users::find(connection, report.subject.id);
  if (!subject) {
    return std::nullopt;
  }
  const evidence::Excerpt excerpt = evidence::received(connection, report.reporter.id, report.subject.id);
  report.subject = subject->user;
  report.messages = boost::json::serialize(array_of(excerpt.messages, reported_form));
  report.messages_left_out = excerpt.left_out;
  return report;
}

bool add_report(sql::Connection& connection, const Report& report) {
  users::lock(connection, report.reporter.id);
  const sql::Rows open = connection.query("SELECT count(*) FROM reports WHERE reporter_id = $1 AND closed_at IS NULL",
                                          {report.reporter.id});
  if (open[0][0].integer() >= kMaxOpenReportsByOneUser) {
    return false;
  }
  connection.insert(
      "INSERT INTO reports (id, created_at, reporter_id, subject_id, subject_name, reason, game_id, messages, "
      "messages_left_out)",
      {{report.id, to_millis(report.at), report.reporter.id, report.subject.id, report.subject.name, report.reason,
        report.game, report.messages, report.messages_left_out}},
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

bool erase_some_expired_reports(sql::Connection& connection, Time now) {
  const sql::Rows erased = connection.query(
      "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE closed_at < $1 UNION ALL "
      "SELECT reports.id FROM reports JOIN users ON users.id = subject_id WHERE closed_at IS NULL AND deleted_at < $2 "
      "LIMIT $3) RETURNING 1",
      {to_millis(now - kClosedReportLife), to_millis(now - kReportLifeAfterDeletion), kReportsErasedAtOnce});
  return std::ssize(erased) == kReportsErasedAtOnce;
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

std::vector<UserId> banned_users(sql::Connection& connection) {
  std::vector<UserId> banned;
  for (const sql::Row& row :
       connection.query("SELECT id FROM users WHERE banned_at IS NOT NULL UNION ALL SELECT id FROM users "
                        "WHERE merged_into IN (SELECT id FROM users WHERE banned_at IS NOT NULL)",
                        {})) {
    banned.push_back(row[0].text());
  }
  return banned;
}

std::vector<std::string> filtered_words(sql::Connection& connection) {
  std::vector<std::string> words;
  for (const sql::Row& row : connection.query("SELECT word FROM filtered_words ORDER BY word", {})) {
    words.push_back(row[0].text());
  }
  return words;
}

std::string filter_edition(sql::Connection& connection) {
  const sql::Rows rows = connection.query("SELECT value FROM settings WHERE name = $1", {settings::kFilterEdition});
  return rows.empty() ? "" : rows[0][0].text();
}

void add_word(sql::Connection& connection, const std::string& word) {
  note_change_of_words(connection);
  connection.query("INSERT INTO filtered_words (word) VALUES ($1) ON CONFLICT DO NOTHING", {word});
}

bool remove_word(sql::Connection& connection, const std::string& word) {
  note_change_of_words(connection);
  return !connection.query("DELETE FROM filtered_words WHERE word = $1 RETURNING 1", {word}).empty();
}

}  // namespace serpentine::store::moderation
