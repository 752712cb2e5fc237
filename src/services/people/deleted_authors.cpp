#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/people/deleted_authors.hpp>
#include <serpentine/store/log_kinds.hpp>
#include <serpentine/store/sql/authorship.hpp>
#include <serpentine/table/board_text.hpp>

namespace serpentine::services {
namespace {

using store::authorship::Author;

// Play goes on without the database.
Task<std::optional<Author>> look_up_author(Context& context, std::function<Author(sql::Connection&)> query) {
  try {
    co_return co_await context.database().ask(std::move(query));
  } catch (const Unavailable&) {
    co_return std::nullopt;
  }
}

// The worker is given a copy, since the loop goes on reading the board.
Task<> erase_board_text(Context& context, Board& board) {
  Board plain = board;
  co_await context.scheduler.compute([&] { plain = table::without_own_text(plain); });
  board = plain;
}

// Should this fail, it is done when the log is next loaded, or on its way into the archive.
Task<> erase_from_live_log(Context& context, store::LogId id) {
  const store::Slice slice = co_await context.log().read(id, 0, 1);
  if (slice.events.empty()) {
    co_return;
  }
  std::string plain;
  co_await context.scheduler.compute([&] { plain = store::authorship::without_words(slice.events.front()); });
  if (plain != slice.events.front()) {
    co_await context.log().replace_first(id, std::move(plain));
  }
}

}  // namespace

Task<Words> erase_words_if_deleted(Context& context, table::Created& created) {
  table::Settings& settings = created.settings;
  settings.board_author = table::board_author_in(created);
  if (!table::has_own_text(settings.board)) {
    co_return Words::kept;
  }
  const std::optional<Author> author = co_await look_up_author(context, [&](sql::Connection& connection) {
    return store::authorship::of_game(connection, created.id, settings);
  });
  if (!author) {
    co_return Words::unchecked;
  }
  settings.board_author = author->id;
  if (!author->deleted) {
    co_return Words::kept;
  }
  co_await erase_board_text(context, settings.board);
  co_await despite_outage(erase_from_live_log(context, store::log_id(store::LogKind::game, created.id)));
  co_return Words::erased;
}

Task<Words> erase_words_if_deleted(Context& context, tournament::Created& created) {
  tournament::Settings& settings = created.settings;
  const std::optional<Author> organiser = co_await look_up_author(
      context, [&](sql::Connection& connection) { return store::authorship::of_tournament(connection, created.id); });
  if (!organiser || !organiser->deleted) {
    co_return organiser ? Words::kept : Words::unchecked;
  }
  co_await erase_board_text(context, settings.board);
  settings.name = store::authorship::kErasedTournamentName;
  co_await despite_outage(erase_from_live_log(context, store::log_id(store::LogKind::tournament, created.id)));
  co_return Words::erased;
}

}  // namespace serpentine::services
