#pragma once

#include <serpentine/gateway/gateway.hpp>

// What proxies and Prometheus ask of a node.
namespace serpentine::gateway {

bool is_answered_when_full(const Request& request);

// Why a node that has lost its stores, while others have them, takes nobody.
std::optional<Refusal> refusal_if_cut_off(const Gateway& gateway);

// Nothing if the path is not one for monitoring.
std::optional<Reply> answer_monitor(Gateway& gateway, const Request& request);

}  // namespace serpentine::gateway
