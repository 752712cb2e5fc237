#include <charconv>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include <serpentine/formats/json_values.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/lobby_json.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;
namespace past_games = store::past_games;

constexpr Allowance kLookUps{"look-up", "Too many profiles and lists requested.", limits::kRecordsByAddress,
                             limits::kRecordsByUser};
constexpr Allowance kExports{"export", "Too many exports.", limits::kExportsByAddress, limits::kExportsByUser};

json::object rating_json(const lobby::Rating& rating) {
  return {{"rating", rating.points()}, {"games", rating.games}, {"provisional", rating.provisional()}};
}

json::object totals_json(const past_games::Totals& totals) {
  return {{"games", totals.games},
          {"wins", totals.wins},
          {"expected_wins", totals.expected_wins},
          {"ladders", totals.ladders},
          {"snakes", totals.snakes}};
}

Task<Reply> dice_of(ApiCall& call, std::string subject) {
  const store::DiceStatistics statistics = co_await call.services.dice_auditor.statistics(std::move(subject));
  const json::object audit{{"investigations", statistics.audit.investigations},
                           {"games_verified", statistics.audit.games_verified},
                           {"games_failed", statistics.audit.games_failed}};
  co_return json_reply({{"dice", dice_json(statistics)}, {"audit", audit}});
}

Task<Reply> show_profile(ApiCall& call) {
  const UserId user = co_await call.services.guest_merger.current_id(call.parameters[0]);
  const auto profile = co_await call.services.profiles.profile(user, call.user.id);
  if (!profile) {
    co_return tl::unexpected(profile.error());
  }
  const store::DiceStatistics dice = co_await call.services.dice_auditor.statistics(profile->user.id);
  co_return json_reply({
      {"user", user_json(profile->user)},
      {"registered", profile->user.registered},
      {"since", to_millis(profile->since)},
      {"rating", profile->rating.games == 0 ? json::value() : rating_json(profile->rating)},
      {"rating_history", array_of(profile->rating_history, rating_point_json)},
      {"classic", totals_json(profile->classic)},
      {"power_ups", totals_json(profile->power_ups)},
      {"dice", dice_json(dice)},
      {"relation", or_null(profile->relation.transform(relation_name))},
      {"muted", profile->muted},
  });
}

// "ENDED_AT-ID".
past_games::Cursor cursor_in(const Request& request) {
  const std::string before = request.parameter("before").value_or("");
  const std::string_view text = before;
  past_games::Cursor cursor;
  if (text.empty()) {
    return cursor;
  }
  const auto [end, error] = std::from_chars(text.begin(), text.end(), cursor.ended_at);
  const std::string_view rest(end, text.end());
  if (error != std::errc() || !rest.starts_with('-') || !is_public_id(rest.substr(1))) {
    throw InvalidInput(R"("before" must be the "next" of the page before)");
  }
  cursor.id = rest.substr(1);
  return cursor;
}

Task<Reply> show_history(ApiCall& call) {
  const UserId user = co_await call.services.guest_merger.current_id(call.parameters[0]);
  const auto page = co_await call.services.profiles.history(user, call.user.id, cursor_in(call.request));
  co_return page.transform([&](const services::HistoryPage& found) {
    json::value next;
    if (found.has_more) {
      next = fmt::format("{}-{}", found.games.back().at.ended_at, found.games.back().at.id);
    }
    const auto write = [&](const past_games::Game& game) { return past_game_json(game, user); };
    return json_reply({{"games", array_of(found.games, write)}, {"next", next}});
  });
}

Task<Reply> leaderboard(ApiCall& call) {
  json::array players;
  for (const store::ratings::Standing& standing : co_await call.services.profiles.leaderboard()) {
    json::object player = rating_json(standing.rating);
    player["rank"] = players.size() + 1;
    player["user"] = user_json(standing.user);
    players.push_back(std::move(player));
  }
  co_return json_reply({{"players", std::move(players)}});
}

Task<Reply> rating_changes(ApiCall& call) {
  const auto changes = co_await call.services.profiles.rating_changes(call.parameters[0]);
  const auto write = [](const store::ratings::Change& change) {
    return json::object{{"user_id", change.user}, {"before", change.before}, {"after", change.after}};
  };
  co_return json_reply({{"changes", array_of(changes, write)}});
}

Task<Reply> live_games(ApiCall& call) {
  co_return json_text_reply(co_await call.services.public_games.list());
}

json::object exported_board(const store::SavedBoard& saved) {
  return {{"id", saved.summary.id},
          {"board", parse_json(saved.board_json)},
          {"rules", parse_json(saved.rules_json)},
          {"updated_at", to_millis(saved.summary.updated_at)}};
}

// Without the other person's messages, which are theirs.
json::object exported_tournament(const store::tournaments::Involvement& tournament) {
  return {{"id", tournament.id}, {"name", tournament.name}, {"since", to_millis(tournament.since)}};
}

json::object exported_report(const store::moderation::Report& report) {
  return {{"at", to_millis(report.at)},
          {"user_id", report.subject.id},
          {"reason", report.reason},
          {"game", or_null(report.game)}};
}

json::object exported_message(const ChatMessage& message) {
  return {{"at", to_millis(message.at)}, {"text", message.text}};
}

Task<Reply> export_account(ApiCall& call) {
  const User& user = call.user;
  const store::Dossier dossier = co_await call.services.own_data.gather(user.id);
  const services::Circle circle = co_await call.services.friends.circle_of(user.id);
  const store::DiceStatistics dice = co_await call.services.dice_auditor.statistics(user.id);
  Response file;
  const auto written = co_await call.services.analysis_queue.run(call.asker(), [&] {
    const json::object account{
        {"id", user.id}, {"name", user.name}, {"registered", user.registered}, {"since", to_millis(dossier.since)}};
    file = json_reply({
        {"format", 1},
        {"account", account},
        {"guests", array_of(dossier.guests, user_json)},
        {"rating_changes", array_of(dossier.rating_changes, rating_point_json)},
        {"games", array_of(dossier.games, [&](const past_games::Game& game) { return past_game_json(game, user.id); })},
        {"boards", array_of(dossier.boards, exported_board)},
        {"relations", circle_json(circle)},
        {"dice", dice_json(dice)},
        {"messages", array_of(dossier.messages, exported_message)},
        {"reports", array_of(dossier.reports, exported_report)},
        {"tournaments", array_of(dossier.tournaments, exported_tournament)},
    });
  });
  file.headers.emplace_back("Content-Disposition", "attachment; filename=serpentine-account.json");
  co_return written.transform([&] { return std::move(file); });
}

constexpr Route kProfileRoutes[] = {
    {"GET", "/me/dice", SignIn::required, [](ApiCall& call) { return dice_of(call, call.user.id); }},
    {"GET", "/dice", SignIn::ignored, [](ApiCall& call) { return dice_of(call, store::kServerSubject); }},
    {"GET", "/account/export", SignIn::required, export_account, &kExports},
    {"GET", "/users/{user}", SignIn::optional, show_profile, &kLookUps},
    {"GET", "/users/{user}/games", SignIn::optional, show_history, &kLookUps},
    {"GET", "/games/{game}/ratings", SignIn::ignored, rating_changes},
    {"GET", "/leaderboard", SignIn::ignored, leaderboard, &kLookUps},
    {"GET", "/watch", SignIn::ignored, live_games},
};

}  // namespace

std::span<const Route> profile_routes() {
  return kProfileRoutes;
}

}  // namespace serpentine::gateway
