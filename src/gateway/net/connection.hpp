#pragma once

#include <boost/asio/steady_timer.hpp>

#include <serpentine/gateway/gateway.hpp>
#include <serpentine/gateway/net/transport.hpp>

namespace serpentine::gateway {

using Timer =
    boost::asio::basic_waitable_timer<std::chrono::steady_clock, boost::asio::wait_traits<std::chrono::steady_clock>,
                                      Transport::executor_type>;

struct Connection {
  std::shared_ptr<Transport> transport;
  std::string peer;
  int peer_port = 0;
  std::optional<Refusal> turned_away;  // Its one request is answered with this, unless it watches_node().

  std::function<void()> on_request;

  bool draining = false;
  std::function<void()> on_drain;  // Set while there is a way to end early without cutting a request short.
};

struct Upgrade {
  Spender spender;
  std::string handshake;  // The request, written out again.
};

// Answers requests until the connection ends, or until it has been admitted as a WebSocket.
Task<std::optional<Upgrade>> serve_http(Connection& connection, Gateway& gateway);

Task<> serve_socket(Connection& connection, Gateway& gateway, Upgrade upgrade);

}  // namespace serpentine::gateway
