#pragma once

#include <optional>
#include <string>

#include <serpentine/gateway/api_routes.hpp>

// A browser keeps a proof for each account that has been signed in on it, which outlasts the session. A proof opens
// nothing and names nobody. It only gives the browser a count of wrong passwords of its own.
namespace serpentine::gateway {

// A device is named after a session that it had, so that one session cannot pose as many devices.
std::string device_of_session(const std::string& token);

bool has_device_proofs(const Request& request);
std::optional<std::string> known_device(const ApiCall& call, const UserId& account);

void remember_device(Response& response, const ApiCall& call, const UserId& account, const std::string& token);

}  // namespace serpentine::gateway
