#include <array>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/lobby_json.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;

constexpr Allowance kTickets{"ticket", "Too many requests to play.", std::nullopt, limits::kTicketsByUser};
constexpr std::array<std::string_view, 2> kModeNames{"classic", "ranked"};

Response queue_reply(const services::QueueState& state, const services::Context& context) {
  json::value ticket;
  if (state.ticket) {
    ticket = json::object{
        {"mode", name_of(state.ticket->pool.mode)},
        {"seats", state.ticket->pool.seats},
        {"with", array_of(state.ticket->party_without(state.ticket->user))},
        {"awaiting", array_of(state.awaiting)},
        {"since", to_millis(state.ticket->since)},
        {"bots_at", to_millis(state.ticket->since + context.config.bots_after)},
        {"waiting", state.waiting},
    };
  }
  return json_reply({{"ticket", ticket}, {"game", or_null(state.game)}, {"time", to_millis(context.now())}});
}

std::vector<UserId> companions_in(const Body& body) {
  std::vector<UserId> companions;
  if (body->find("with") == nullptr) {
    return companions;
  }
  for (const json::value& companion : body->required_list("with")) {
    if (!is_user_id(companions.emplace_back(read_text(companion, R"(each entry of "with")")))) {
      throw InvalidInput(R"(each entry of "with" must be a user's id)");
    }
  }
  return companions;
}

Task<Reply> enter_queue(ApiCall& call) {
  const Body body(call, {"mode", "seats", "with"});
  lobby::Pool pool;
  pool.mode = body->choice<lobby::Mode>("mode", kModeNames).value_or(pool.mode);
  pool.seats = body.number("seats", table::kMinSeats, lobby::kMaxMatchedSeats).value_or(pool.seats);
  const auto state = co_await call.services.quick_play.enter(call.user, pool, companions_in(body));
  co_return state.transform([&](const services::QueueState& now) { return queue_reply(now, call.services.context); });
}

Task<Reply> show_queue(ApiCall& call) {
  co_return queue_reply(co_await call.services.quick_play.state(call.user.id), call.services.context);
}

Task<Reply> leave_queue(ApiCall& call) {
  co_await call.services.quick_play.leave(call.user.id);
  co_return co_await show_queue(call);
}

Task<Reply> take_bots(ApiCall& call) {
  const BotLevel level = bot_level_named(Body(call, {"level"})->text("level").value_or("medium"));
  const Refusable<GameId> game = co_await call.services.quick_play.take_bots(call.user.id, level);
  if (!game) {
    co_return tl::unexpected(game.error());
  }
  co_return (co_await call.services.rooms.find(*game)).transform(json_text_reply);
}

constexpr Route kQueueRoutes[] = {
    {"POST", "/queue", SignIn::required, enter_queue, &kTickets, WhenBusy::ration},
    {"GET", "/queue", SignIn::required, show_queue},
    {"DELETE", "/queue", SignIn::required, leave_queue},
    {"POST", "/queue/bots", SignIn::required, take_bots},
};

}  // namespace

std::span<const Route> queue_routes() {
  return kQueueRoutes;
}

}  // namespace serpentine::gateway
