#include <boost/json/parse.hpp>
#include <fmt/chrono.h>
#include <fmt/format.h>

#include <serpentine/cli/admin_lists.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/services/people/user_sockets.hpp>
#include <serpentine/store/sql/moderation.hpp>

namespace serpentine {
namespace {

namespace moderation = store::moderation;

constexpr int kMaxListed = 500;
constexpr std::size_t kWholeText = 4000;

std::string when(Time time) {
  return fmt::format("{:%F %R} UTC", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

// Reports from the first release do not say where a message was written.
std::string message_text(const boost::json::object& message) {
  std::string text = fmt::format("  Said   {}, {}", quote(message.at("text").as_string(), kWholeText),
                                 when(from_millis(message.at("at").as_int64())));
  if (const boost::json::value* game = message.if_contains("game")) {
    text += game->is_null() ? ", as a friend" : ", in game " + std::string(game->as_string());
  }
  return text + "\n";
}

std::string report_text(const moderation::Report& report) {
  const char* fate = report.subject_deleted ? ", who has since deleted their account" : "";
  std::string text =
      fmt::format("Report {}, {}\n  About  {}{}\n  From   {}\n  Reason {}\n", report.id, when(report.at),
                  describe(report.subject), fate, describe(report.reporter), quote(report.reason, kWholeText));
  if (report.game) {
    text += fmt::format("  Game   {}\n", *report.game);
  }
  const boost::json::value messages = boost::json::parse(report.messages);
  for (const boost::json::value& message : messages.as_array()) {
    text += message_text(message.as_object());
  }
  if (report.messages_left_out > 0) {
    text +=
        fmt::format("  Those are the earliest and the latest, with {} more between them.\n", report.messages_left_out);
  }
  return text;
}

boost::json::object report_json(const moderation::Report& report) {
  return {
      {"id", report.id},
      {"at", to_millis(report.at)},
      {"reporter", services::user_json(report.reporter)},
      {"user", services::user_json(report.subject)},
      {"user_deleted", report.subject_deleted},
      {"reason", report.reason},
      {"game", or_null(report.game)},
      {"messages", boost::json::parse(report.messages)},
      {"messages_left_out", report.messages_left_out},
  };
}

std::string alert_text(const moderation::Alert& alert) {
  return fmt::format("{}: investigations {}, games verified {}, games failed {}",
                     alert.name ? describe({alert.subject, *alert.name}) : "All throws on the server",
                     alert.audit.investigations, alert.audit.games_verified, alert.audit.games_failed);
}

boost::json::object alert_json(const moderation::Alert& alert) {
  return {{"subject", alert.subject},
          {"name", or_null(alert.name)},
          {"investigations", alert.audit.investigations},
          {"games_verified", alert.audit.games_verified},
          {"games_failed", alert.audit.games_failed}};
}

template <typename Entry, typename Write>
std::string lines_of(const std::vector<Entry>& entries, const Write& write, std::string_view if_none) {
  std::vector<std::string> lines;
  std::ranges::transform(entries, std::back_inserter(lines), write);
  return lines.empty() ? std::string(if_none) : fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

std::string describe(const User& user) {
  return fmt::format("{} ({})", quote(user.name, kWholeText), user.id);
}

AdminResult list_reports(sql::Connection& connection) {
  const auto reports = moderation::open_reports(connection, kMaxListed);
  return {lines_of(reports, report_text, "There are no open reports."), {{"reports", array_of(reports, report_json)}}};
}

AdminResult list_alerts(sql::Connection& connection) {
  const auto alerts = moderation::dice_alerts(connection, kMaxListed);
  return {lines_of(alerts, alert_text, "The dice audit has investigated nobody."),
          {{"alerts", array_of(alerts, alert_json)}}};
}

AdminResult list_words(sql::Connection& connection) {
  const std::vector<std::string> words = moderation::filtered_words(connection);
  const auto safely = [](const std::string& word) { return escape(word, kWholeText); };
  return {lines_of(words, safely, "The word filter is empty."), {{"words", array_of(words)}}};
}

}  // namespace serpentine
