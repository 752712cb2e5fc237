#include <boost/json/serialize.hpp>

#include <serpentine/async/log.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/enum_names.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/services/games/game_log.hpp>

namespace serpentine::gateway {
namespace {

int status_of(Code code) {
  switch (code) {
    case Code::bad_request:
      return 400;
    case Code::unauthorized:
    case Code::wrong_password:
      return 401;
    case Code::bad_origin:
    case Code::not_host:
    case Code::not_owner:
    case Code::not_seated:
    case Code::banned:
    case Code::not_allowed:
    case Code::not_friends:
    case Code::locked:
      return 403;
    case Code::not_found:
      return 404;
    case Code::method_not_allowed:
      return 405;
    case Code::timeout:
      return 408;
    case Code::room_full:
    case Code::already_started:
    case Code::too_few_players:
    case Code::not_playing:
    case Code::not_finished:
    case Code::not_absent:
    case Code::paused:
    case Code::stale_turn:
    case Code::not_your_turn:
    case Code::must_choose:
    case Code::nothing_to_choose:
    case Code::cannot_spend:
    case Code::name_taken:
    case Code::already_registered:
    case Code::not_registered:
    case Code::already_playing:
    case Code::not_queued:
    case Code::too_soon:
    case Code::stale_board:
      return 409;
    case Code::damaged:
      return 410;
    case Code::too_large:
      return 413;
    case Code::rate_limited:
    case Code::too_many_rooms:
    case Code::too_many_sockets:
    case Code::too_many_boards:
    case Code::too_many_people:
      return 429;
    case Code::internal:
      return 500;
    case Code::unavailable:
      return 503;
  }
  std::unreachable();
}

}  // namespace

Response text_reply(int status, std::string content_type, std::string body) {
  return {status, {{"Content-Type", std::move(content_type)}, {"Cache-Control", "no-store"}}, std::move(body)};
}

Response json_text_reply(std::string json) {
  return text_reply(200, "application/json", std::move(json));
}

Response json_reply(const boost::json::object& body) {
  return json_text_reply(boost::json::serialize(body));
}

Response refusal_reply(const Refusal& refusal) {
  boost::json::object error{{"code", name_of(refusal.code)}, {"message", refusal.message}};
  if (!refusal.cells.empty()) {
    error["cells"] = boost::json::array(refusal.cells.begin(), refusal.cells.end());
  }
  Response response = json_reply({{"error", std::move(error)}});
  response.status = status_of(refusal.code);
  if (refusal.retry_after) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(*refusal.retry_after);
    response.headers.emplace_back("Retry-After", std::to_string(seconds.count()));
  }
  if (refusal.code == Code::unauthorized) {
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  }
  return response;
}

Refusal refusal_for(const std::exception& error) {
  if (const auto* on_board = dynamic_cast<const BoardError*>(&error)) {
    return {.code = Code::bad_request, .message = error.what(), .cells = on_board->cells()};
  }
  if (dynamic_cast<const InvalidInput*>(&error) != nullptr) {
    return {.code = Code::bad_request, .message = error.what()};
  }
  if (dynamic_cast<const Unavailable*>(&error) != nullptr) {
    log_warning("store_unavailable", {{"error", error.what()}});
    return {.code = Code::unavailable,
            .message = "The server cannot reach its store just now. Try again in a moment.",
            .retry_after = Millis{1000}};
  }
  if (dynamic_cast<const DamagedLog*>(&error) != nullptr) {
    log_error("damaged_log", {{"problem", error.what()}});
    return services::damaged(services::GameLog::kNoun).value();
  }
  log_error("request_failed", {{"error", error.what()}});
  return {.code = Code::internal, .message = "Something went wrong on the server."};
}

void add_security_headers(Response& response) {
  response.headers.insert(
      response.headers.end(),
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       // A page's address lets anyone watch the game, so it must not leave the site.
       {"Referrer-Policy", "same-origin"}});
}

}  // namespace serpentine::gateway
