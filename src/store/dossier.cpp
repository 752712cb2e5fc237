#include <algorithm>
#include <set>

#include <serpentine/store/dossier.hpp>
#include <serpentine/store/sql/evidence.hpp>
#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store {
namespace {

constexpr int kMaxGamesExported = 50'000;
constexpr int kMaxEvidenceExported = 10'000;

// A few at a time, so that other reads get their turn.
constexpr int kGamesPerRead = 200;

Dossier begin_dossier(sql::Connection& connection, const UserId& user) {
  return {.since = users::find(connection, user).value_or(users::Account()).created_at,
          .rating_changes = ratings::latest_changes_of(connection, user, kMaxGamesExported),
          .reports = moderation::reports_by(connection, user),
          .tournaments = tournaments::involving(connection, user, kMaxGamesExported)};
}

Task<std::vector<ChatMessage>> messages_written_by(Backend& backend, UserId author, Time now) {
  std::vector<ChatMessage> all = co_await messages::all_by(backend.chat_log(), author, now);
  std::set<std::string> in_chats;
  std::ranges::transform(all, std::inserter(in_chats, in_chats.end()), &ChatMessage::id);
  for (const auto& kept : co_await backend.database().ask(evidence::written_by, author, kMaxEvidenceExported)) {
    if (!in_chats.contains(kept.id)) {
      all.push_back({.id = kept.id, .author = {.id = author}, .text = kept.text, .at = kept.sent_at});
    }
  }
  std::ranges::sort(all, {}, &ChatMessage::at);
  co_return all;
}

}  // namespace

Task<Dossier> gather_dossier(Backend& backend, UserId user, Time now,
                             std::function<void(std::vector<past_games::Game>&)> prepare_page) {
  sql::Database& database = backend.database();
  Dossier dossier = co_await database.ask(begin_dossier, user);
  for (past_games::Cursor before; std::ssize(dossier.games) < kMaxGamesExported; before = dossier.games.back().at) {
    auto page = co_await database.ask(past_games::page, user, past_games::Scope::all, before, kGamesPerRead);
    if (page.empty()) {
      break;
    }
    prepare_page(page);
    std::ranges::move(page, std::back_inserter(dossier.games));
  }
  BoardShelf shelf(database);
  for (const BoardSummary& summary : co_await shelf.list(user)) {
    if (auto board = co_await shelf.find(summary.id)) {
      dossier.boards.push_back(std::move(*board));
    }
  }
  dossier.messages = co_await messages_written_by(backend, user, now);
  std::vector<UserId> guests = co_await database.ask(merging::guests_of, user);
  if (!guests.empty()) {
    dossier.guests = co_await backend.accounts().find_users(std::move(guests));
  }
  co_return dossier;
}

}  // namespace serpentine::store
