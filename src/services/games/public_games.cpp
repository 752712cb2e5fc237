#include <algorithm>

#include <boost/json/serialize.hpp>

#include <serpentine/services/games/public_games.hpp>

namespace serpentine::services {

Task<std::string> PublicGames::list() {
  const auto turn = co_await making_.lock();
  const Time now = context_.now();
  if (is_within(kFreshFor, made_at_, now)) {
    co_return list_;
  }
  std::vector<GameId> ids = co_await context_.log().logs_of(store::kPublicGames);
  const std::size_t total = ids.size();
  // The ids are random, so the lowest are a fair sample that does not shuffle from one look to the next.
  const auto shown = static_cast<std::ptrdiff_t>(std::min(total, kGamesShown));
  std::ranges::partial_sort(ids, ids.begin() + shown);
  ids.resize(shown);

  boost::json::array games;
  for (const GameId& id : ids) {
    const Refusable<GameHandle> game = co_await games_.current(id);
    if (game && (*game)->state()->status == table::Status::playing) {
      games.push_back(table::summary(*(*game)->state(), (*game)->local.names));
    }
  }
  list_ = boost::json::serialize(boost::json::object{{"games", std::move(games)}, {"total", total}});
  made_at_ = now;
  co_return list_;
}

}  // namespace serpentine::services
