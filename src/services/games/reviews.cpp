#include <boost/json/serialize.hpp>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/formats/review_json.hpp>
#include <serpentine/services/games/reviews.hpp>
#include <serpentine/table/history.hpp>

namespace serpentine::services {
namespace {

std::string review_text(const StoredLog& slice, const std::optional<Forecaster>& kept) {
  const table::History history = table::read_history(slice.events);
  const table::Settings& settings = history.state.settings;
  const Forecaster forecaster = kept ? *kept : Forecaster(settings.board, settings.rules);
  return boost::json::serialize(to_json(table::make_review(history, forecaster)));
}

}  // namespace

Task<Refusable<std::string>> Reviews::review(GameId id, AnalysisQueue::Asker asker) {
  const Refusable<GameHandle> found = co_await games_.current(id);
  if (!found) {
    co_return tl::unexpected(found.error());
  }
  LiveGame& game = **found;
  if (!game.state()->ended()) {
    co_return refuse(Code::not_finished, "A game can be reviewed once it has ended.");
  }
  if (!game.state()->game) {
    co_return refuse(Code::not_playing, "This game never started, so there is nothing to review.");
  }
  const Version version = game.version();
  const std::optional<Forecaster> forecaster = co_await forecasts_.wait_for(game.local.layout);
  const StoredLog slice = co_await read_log<GameLog>(context_, id);
  if (slice.version != version) {
    throw Unavailable("the store changed while a game was being read");
  }
  std::string text;
  const auto done = co_await analysis_queue_.run(std::move(asker), [&] { text = review_text(slice, forecaster); });
  co_return done.transform([&] { return std::move(text); });
}

}  // namespace serpentine::services
