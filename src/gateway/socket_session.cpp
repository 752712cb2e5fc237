#include <algorithm>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/socket_session.hpp>

namespace serpentine::gateway {

SocketSession::~SocketSession() {
  stop_watching();
  gateway_.release_socket(spender_);
}

Task<> SocketSession::go_online() {
  return gateway_.services.user_sockets.connect(*this);
}

void SocketSession::sign_out() {
  if (!std::exchange(signed_out_, true)) {
    send_json({{"type", "signed_out"}});
    close_when_sent();
  }
}

void SocketSession::stop_watching() {
  gateway_.services.user_sockets.disconnect(*this);
  for (const GameId& game : std::exchange(games_, {})) {
    gateway_.services.game_followers.unwatch(game, *this);
  }
  for (const auto& [id, page] : std::exchange(pages_, {})) {
    gateway_.services.tournament_views.unwatch(id, *this, page);
  }
}

Task<> SocketSession::receive(Frame frame) {
  if (frame.page.kind == tournament::PageKind::you) {
    frame.page.viewer = user();
  }
  Refusable<void> done;
  try {
    done = co_await act_on(frame);
  } catch (const std::exception& error) {
    done = tl::unexpected(refusal_for(error));
  }
  if (done) {
    co_return;
  }
  const Refusal& refusal = done.error();
  ++gateway_.metrics.refusals[refusal.code];
  boost::json::object message{
      {"type", "error"}, {"request_id", nullptr}, {"code", name_of(refusal.code)}, {"message", refusal.message}};
  if (frame.request_id) {
    message["request_id"] = *frame.request_id;
  }
  if (frame.tournament) {
    message["tournament"] = *frame.tournament;
  }
  if (frame.game) {
    message["game"] = *frame.game;
    if (const Version version =
            refusal.version.value_or(gateway_.services.game_followers.announced_version(*frame.game))) {
      message["version"] = version;
    }
  }
  send_json(message);
}

Task<Refusable<void>> SocketSession::act_on(const Frame& frame) {
  // Nobody repeats an unwatch, so refusing one would leave a player present at a table that they have left.
  const bool is_unwatch = frame.type == FrameType::unwatch || frame.type == FrameType::unwatch_tournament;
  if (auto allowed = gateway_.throttle.spend_frame(spender_); !allowed && !is_unwatch) {
    co_return allowed;
  }
  if (signed_out_) {
    co_return refuse(Code::unauthorized, "You have been signed out.");
  }
  if (frame.problem) {
    co_return refuse(Code::bad_request, *frame.problem);
  }
  if (frame.game && !is_public_id(*frame.game)) {
    co_return services::no_such_game();
  }
  if (frame.tournament && !is_public_id(*frame.tournament)) {
    co_return services::no_such(services::TournamentLog::kNoun);
  }
  switch (frame.type) {
    case FrameType::watch:
      co_return co_await watch(*frame.game, frame.chances);
    case FrameType::roll:
      co_return co_await play(*frame.game, table::Roll{user(), frame.expected_turn, *frame.request_id});
    case FrameType::choose:
      co_return co_await play(*frame.game, table::Choose{{user(), frame.expected_turn, *frame.request_id}, frame.item});
    case FrameType::unwatch:
      unwatch(*frame.game);
      break;
    case FrameType::watch_tournament:
      co_return co_await watch_page(*frame.tournament, frame.page);
    case FrameType::unwatch_tournament:
      unwatch_page(*frame.tournament, frame.page);
      break;
    case FrameType::ping:
      send_heartbeats();
      break;
  }
  co_return Refusable<void>{};
}

Task<Refusable<void>> SocketSession::watch(const GameId& game, bool with_chances) {
  const bool is_new = std::ranges::find(games_, game) == games_.end();
  if (is_new && games_.size() >= limits::kGamesPerSocket) {
    co_return refuse(Code::too_many_rooms, fmt::format("One socket can follow {} games.", limits::kGamesPerSocket));
  }
  const Refusable<std::size_t> sent = co_await gateway_.services.game_followers.watch(game, *this, with_chances);
  co_return sent.transform([&](std::size_t snapshot_bytes) {
    gateway_.throttle.charge_frames(spender_, static_cast<int>(snapshot_bytes / limits::kFrameBytes));
    if (is_new) {
      games_.push_back(game);
    }
  });
}

Task<Refusable<void>> SocketSession::watch_page(const TournamentId& id, const tournament::Page& page) {
  if (pages_.size() >= limits::kViewsPerSocket && !pages_.contains({id, page})) {
    co_return refuse(Code::too_many_rooms, fmt::format("One socket can follow {} views.", limits::kViewsPerSocket));
  }
  co_return (co_await gateway_.services.tournament_views.watch(id, *this, page)).transform([&] {
    pages_.emplace(id, page);
  });
}

void SocketSession::unwatch_page(const TournamentId& id, const tournament::Page& page) {
  pages_.erase({id, page});
  gateway_.services.tournament_views.unwatch(id, *this, page);
}

Task<Refusable<void>> SocketSession::play(const GameId& game, table::Command command) {
  const auto arrived = std::chrono::steady_clock::now();
  auto played = co_await gateway_.services.game_commands.play(game, std::move(command), *this);
  if (played) {
    const auto took = std::chrono::steady_clock::now() - arrived;
    gateway_.metrics.observe_roll(took);
    gateway_.strain.note_roll(gateway_.services.context.now(), std::chrono::duration_cast<Millis>(took));
  }
  co_return played;
}

void SocketSession::unwatch(const GameId& game) {
  std::erase(games_, game);
  gateway_.services.game_followers.unwatch(game, *this);
  send_json({{"type", "unwatched"}, {"game", game}});
}

void SocketSession::send_heartbeats() {
  boost::json::object beat{{"type", "heartbeat"}, {"time", to_millis(gateway_.services.context.now())}};
  if (games_.empty()) {
    send_json(beat);
  }
  for (const GameId& game : games_) {
    beat["game"] = game;
    beat["version"] = gateway_.services.game_followers.announced_version(game);
    beat.erase("deadline");
    if (const std::optional<Time> deadline = gateway_.services.game_followers.postponed_deadline(game)) {
      beat["deadline"] = to_millis(*deadline);
    }
    send_json(beat);
  }
}

void SocketSession::send_json(const boost::json::object& message) {
  send(services::make_message(boost::json::serialize(message)));
}

}  // namespace serpentine::gateway
