#pragma once

#include <string>

#include <serpentine/table/events.hpp>

namespace serpentine::gateway {

// Whose allowances a request or a frame uses. A whole school can be behind one address, so that alone says little.
struct Spender {
  std::string address;
  UserId user;          // Empty if not signed in.
  std::string session;  // For a socket, the hash of its token.
  std::string visit;    // What one page of the web client calls itself. Anyone can make these up.
  int port = 0;         // Of the connection.

  // Known only by a connection, of which it may have many, or which it may share with others.
  bool nameless() const { return user.empty() && visit.empty(); }

  // The nearest that can be had to one person.
  std::string client() const {
    if (!user.empty()) {
      return "user:" + user;
    }
    return visit.empty() ? "connection:" + address + ":" + std::to_string(port) : "visit:" + address + ":" + visit;
  }

  // Those at the address whom it shares with. A script then takes nothing from browsers, nor a stranger from players.
  std::string crowd() const {
    return std::string(user.empty() ? "strangers:" : "players:") + (visit.empty() ? "programs:" : "pages:") + address;
  }
};

}  // namespace serpentine::gateway
