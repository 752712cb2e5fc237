#include <algorithm>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/game_reader.hpp>

namespace serpentine::services {
namespace {

std::vector<std::string> part_of(const std::vector<std::string>& events, Version after, int limit) {
  const Version size = std::ssize(events);
  return {events.begin() + std::min(after, size), events.begin() + std::min(after + limit, size)};
}

}  // namespace

Task<GameSlice> GameReader::read(const GameId& id, Version after, int limit) {
  store::Slice live = co_await context_.log().read(id, after, limit);
  if (live.may_have_lost_events) {
    co_await restore_ending(id);
    live = co_await context_.log().read(id, after, limit);
    if (live.may_have_lost_events) {
      throw Unavailable("the store changed while a game was being restored");
    }
  }
  if (live.version > 0) {
    co_return GameSlice{std::move(live)};
  }
  // In this order a game is always found, since the log lets go only once the archive has it.
  const auto stored = co_await archive_.read(id);
  if (!stored) {
    co_return GameSlice{std::move(live)};
  }
  co_return GameSlice{
      {live.epoch, std::ssize(stored->events), stored->server_seed, part_of(stored->events, after, limit)}, true};
}

// A failover may have lost the end of a game whose seed is already public. Such a game must not go on, and the archive
// has its ending. The append also records that this log has been checked.
Task<> GameReader::restore_ending(const GameId& id) {
  const store::Slice live = co_await context_.log().read(id, 0, store::kAllEvents);
  const auto stored = co_await archive_.read(id);
  store::Append append{.id = id, .epoch = live.epoch, .expected_version = live.version, .deadline = context_.now()};
  // An ending that does not follow from this log was archived too late to be revealed, and the game has moved on.
  if (stored && stored->events.size() > live.events.size() &&
      std::equal(live.events.begin(), live.events.end(), stored->events.begin())) {
    append.events = part_of(stored->events, live.version, store::kAllEvents);
    append.listing = store::Listing{};
    append.closes = true;
  }
  co_await context_.log().append(std::move(append));
}

}  // namespace serpentine::services
