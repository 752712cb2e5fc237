#pragma once

#include <span>

#include <serpentine/gateway/client.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/throttle.hpp>
#include <serpentine/services/services.hpp>

namespace serpentine::gateway {

struct ApiCall {
  services::Services& services;
  Throttle& throttle;
  const Request& request;
  const Client& client;
  User user;                            // With an empty id if the caller is not signed in.
  std::vector<std::string> parameters;  // What stood for each {...} in the route's path.
  Spender payer;                        // Names a signed-in caller even where the route ignores that.

  const Spender& spender() const { return payer; }
  services::AnalysisQueue::Asker asker() const { return {payer.crowd(), payer.nameless() ? "" : payer.client()}; }
};

using Reply = Refusable<Response>;

// `claimed` is as `required`, but a cookie whose session has ended is left to the route.
enum class SignIn { ignored, optional, claimed, required };

// What an overloaded node does with a call. It rations those that lead to new games, to protect the games in play.
enum class WhenBusy { serve, ration };

struct Route {
  std::string_view method;
  std::string_view path;  // Under /api/v1. What stands for {game} or {user} must have the form of such an id.
  SignIn sign_in;
  Task<Reply> (*handle)(ApiCall& call);
  const Allowance* allowance = nullptr;  // On top of the one for all requests.
  WhenBusy when_busy = WhenBusy::serve;
};

// Games and tournaments share these.
inline constexpr Allowance kRooms{"room", "Too many new rooms.", limits::kRoomsByAddress, limits::kRoomsByUser};
inline constexpr Allowance kRecords{"record", "Too many records requested.", limits::kRecordsByAddress,
                                    limits::kRecordsByUser};
inline constexpr Allowance kWrongCodes{"code", "Too many wrong codes.", limits::kWrongCodesByAddress,
                                       limits::kWrongCodesByUser};

std::span<const Route> account_routes();
std::span<const Route> board_routes();
std::span<const Route> game_routes();
std::span<const Route> profile_routes();
std::span<const Route> queue_routes();
std::span<const Route> social_routes();
std::span<const Route> studio_routes();
std::span<const Route> tournament_routes();

// All of the above.
std::span<const Route> api_routes();

using services::user_json;

}  // namespace serpentine::gateway
