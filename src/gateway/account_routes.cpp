#include <numeric>

#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;

constexpr Allowance kGuests{"guest", "Too many new players from your network.", limits::kGuestsByAddress};

Task<Reply> add_guest(ApiCall& call) {
  const auto session = co_await call.services.sessions.add_guest(Body(call, {"name"})->required_text("name"));
  Response response = json_reply({{"user", user_json(session.user)}, {"token", session.token}});
  response.headers.emplace_back("Set-Cookie", session_cookie(session.token, call.client));
  co_return response;
}

Task<Reply> end_session(ApiCall& call) {
  co_await call.services.sessions.end(call.client.token);
  Response response = json_reply({});
  response.headers.emplace_back("Set-Cookie", session_cookie("", call.client));
  co_return response;
}

Task<Reply> me(ApiCall& call) {
  const auto games = co_await call.services.context.log().logs_of(call.user.id);
  co_return json_reply({{"user", user_json(call.user)}, {"games", json::array(games.begin(), games.end())}});
}

Task<Reply> dice_of(ApiCall& call, std::string subject) {
  const store::DiceStatistics statistics = co_await call.services.dice_auditor.statistics(std::move(subject));
  json::array dice;
  for (const FaceCounts& counts : statistics.dice) {
    const std::int64_t throws = std::reduce(counts.begin(), counts.end());
    dice.push_back({{"faces", counts.size()},
                    {"throws", throws},
                    {"counts", json::array(counts.begin(), counts.end())},
                    {"expected", static_cast<double>(throws) / static_cast<double>(counts.size())}});
  }
  const json::object audit{{"investigations", statistics.audit.investigations},
                           {"games_verified", statistics.audit.games_verified},
                           {"games_failed", statistics.audit.games_failed}};
  co_return json_reply({{"dice", std::move(dice)}, {"audit", audit}});
}

constexpr Route kAccountRoutes[] = {
    {"POST", "/guests", SignIn::ignored, add_guest, &kGuests},
    {"DELETE", "/session", SignIn::required, end_session},
    {"GET", "/me", SignIn::required, me},
    {"GET", "/me/dice", SignIn::required, [](ApiCall& call) { return dice_of(call, call.user.id); }},
    {"GET", "/dice", SignIn::ignored, [](ApiCall& call) { return dice_of(call, store::kServerSubject); }},
};

}  // namespace

std::span<const Route> account_routes() {
  return kAccountRoutes;
}

}  // namespace serpentine::gateway
