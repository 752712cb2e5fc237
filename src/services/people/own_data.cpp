#include <serpentine/services/people/own_data.hpp>
#include <serpentine/store/sql/erasure.hpp>
#include <serpentine/store/sql/merging.hpp>

namespace serpentine::services {
namespace {

// A few at a time, so that other reads get their turn.
constexpr int kGamesPerRead = 200;

}  // namespace

Task<Dossier> OwnData::gather(UserId user) {
  Dossier dossier = co_await context_.database().ask([&](sql::Connection& connection) {
    return Dossier{.since = store::users::find(connection, user).value_or(store::users::Account()).created_at,
                   .rating_changes = store::ratings::latest_changes_of(connection, user, kMaxGamesExported),
                   .reports = store::moderation::reports_by(connection, user),
                   .tournaments = store::tournaments::involving(connection, user, kMaxGamesExported)};
  });
  for (store::past_games::Cursor before; std::ssize(dossier.games) < kMaxGamesExported;
       before = dossier.games.back().at) {
    auto page = co_await context_.database().ask([&](sql::Connection& connection) {
      return store::past_games::page(connection, user, store::past_games::Scope::all, before, kGamesPerRead);
    });
    if (page.empty()) {
      break;
    }
    context_.name_filter.apply_to_public(page);
    std::ranges::move(page, std::back_inserter(dossier.games));
  }
  store::BoardShelf shelf(context_.database());
  for (const store::BoardSummary& summary : co_await shelf.list(user)) {
    if (auto board = co_await shelf.find(summary.id)) {
      dossier.boards.push_back(std::move(*board));
    }
  }
  dossier.messages = co_await chat_.all_by(user);
  std::vector<UserId> guests = co_await context_.database().ask(
      [&](sql::Connection& connection) { return store::merging::guests_of(connection, user); });
  if (!guests.empty()) {
    dossier.guests = co_await context_.backend.accounts().find_users(std::move(guests));
  }
  co_return dossier;
}

Task<Refusable<void>> OwnData::erase(User user, std::string password) {
  // The database says whether there is a password, since the session may be from before it was set.
  const auto confirmed = co_await credentials_.confirm(user.id, std::move(password));
  if (!confirmed && confirmed.error().code != Code::not_registered) {
    co_return tl::unexpected(confirmed.error());
  }
  co_await quick_play_.leave(user.id);
  // A damaged game cannot be resigned. Reading it takes it off the list.
  for (const GameId& game : co_await context_.log().logs_of(user.id)) {
    co_await games_.current(game);
  }
  if (!(co_await context_.log().logs_of(user.id)).empty()) {
    co_return refuse(Code::already_playing, "Finish, resign or leave your games first.");
  }
  co_await tournaments_.withdraw_from_all(user.id);
  co_await chat_.erase_all_by(user.id);
  const std::vector<UserId> guests = co_await context_.database().ask(
      [&](sql::Connection& connection) { return store::merging::guests_of(connection, user.id); });
  for (const UserId& guest : guests) {
    co_await chat_.erase_all_by(guest);
  }
  co_await friends_.part_from_all(user.id);
  const Time now = context_.now();
  co_await context_.database().write([&](sql::Connection& connection) { store::erase_user(connection, user.id, now); });
  co_await forget_copies(context_, user.id);
  co_return Refusable<void>{};
}

}  // namespace serpentine::services
