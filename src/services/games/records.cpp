#include <boost/json/serialize.hpp>

#include <serpentine/services/games/records.hpp>
#include <serpentine/services/people/deleted_authors.hpp>
#include <serpentine/table/board_text.hpp>

namespace serpentine::services {

Task<Refusable<std::string>> Records::record(GameId id) {
  const StoredLog slice = co_await read_log<GameLog>(context_, id);
  if (slice.version == 0) {
    co_return no_such_game();
  }
  std::optional<table::History> history;
  co_await context_.scheduler.compute([&] { history = table::read_history(slice.events); });
  Words words = Words::kept;
  if (!slice.archived) {
    words = co_await erase_words_if_deleted(context_, std::get<table::Created>(history->events.front().what));
  }
  std::string text;
  co_await context_.scheduler.compute([&] {
    Record record = table::make_record(*history, ServerSeed::from_hex(slice.secret));
    // It verifies either way, so in doubt the text is left out.
    if (words != Words::kept) {
      record.board = table::without_own_text(record.board);
    }
    text = boost::json::serialize(to_json(record));
  });
  co_return text;
}

}  // namespace serpentine::services
