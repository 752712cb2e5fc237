#include <algorithm>

#include <serpentine/services/games/game_reader.hpp>

namespace serpentine::services {
namespace {

std::vector<std::string> part_of(const std::vector<std::string>& events, Version after, int limit) {
  const Version size = std::ssize(events);
  return {events.begin() + std::min(after, size), events.begin() + std::min(after + limit, size)};
}

}  // namespace

Task<GameSlice> GameReader::read(const GameId& id, Version after, int limit) {
  store::Slice live = co_await context_.log().read(id, after, limit);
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

}  // namespace serpentine::services
