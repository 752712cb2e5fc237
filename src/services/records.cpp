#include <boost/json/serialize.hpp>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/game_cache.hpp>
#include <serpentine/services/records.hpp>

namespace serpentine::services {

Task<Refusable<std::string>> Records::record(GameId id) {
  const GameSlice slice = co_await reader_.read(id);
  if (slice.version == 0) {
    co_return no_such_game();
  }
  std::optional<table::History> history;
  std::string text;
  co_await context_.scheduler.compute([&] {
    history = table::read_history(slice.events);
    text = boost::json::serialize(to_json(table::make_record(*history, ServerSeed::from_hex(slice.secret))));
  });
  if (history->state.ended() && !slice.archived && context_.log().can_lose_writes()) {
    co_await secure_ending(slice, std::move(*history));
  }
  co_return text;
}

// Were the ending lost after this, the game would go on with its dice known. From the archive it can be restored.
Task<> Records::secure_ending(const GameSlice& slice, table::History history) {
  const GameId id = history.state.id;
  std::vector<store::EndedGame> ended;
  ended.push_back({{slice.secret, slice.events}, std::move(history)});
  bool archived = true;
  try {
    co_await archive_.store(ended);
  } catch (const Unavailable&) {
    archived = false;
  }
  if (!archived) {
    co_await context_.log().make_durable();
  }
  if ((co_await context_.log().heads({id})).epoch != slice.epoch) {
    throw Unavailable("the store changed while a game's end was being secured");
  }
}

}  // namespace serpentine::services
