#include <boost/json/serialize.hpp>

#include <serpentine/services/game_cache.hpp>
#include <serpentine/services/records.hpp>

namespace serpentine::services {

Task<Refusable<std::string>> Records::record(GameId id) {
  const GameSlice slice = co_await reader_.read(id);
  if (slice.version == 0) {
    co_return no_such_game();
  }
  std::string text;
  co_await context_.scheduler.compute([&] {
    const table::History history = table::read_history(slice.events);
    text = boost::json::serialize(to_json(table::make_record(history, ServerSeed::from_hex(slice.secret))));
  });
  co_return text;
}

}  // namespace serpentine::services
