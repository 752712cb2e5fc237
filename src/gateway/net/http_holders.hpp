#pragma once

#include <list>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include <serpentine/gateway/net/transport.hpp>

namespace serpentine::gateway {

// The HTTP connections that each address holds, sockets aside. Where it has too many, the one that it used longest ago
// is closed, and a browser just opens another. Refusing the newest would let one hoarder shut out a whole school.
class HttpHolders {
 public:
  // May close another of that address.
  void add(const std::string& address, Transport& transport);
  void note_request(Transport& transport);

  // Harmless for one that is not here.
  void remove(Transport& transport);

  // For a full server: closes one of the address that holds most. False if none holds more than its fair part.
  bool make_room();

 private:
  using Transports = std::list<Transport*>;  // The least recently used first.

  struct Place {
    std::string address;
    Transports::iterator position;
  };

  void close_stalest_of(const std::string& address);

  std::unordered_map<std::string, Transports> by_address_;
  std::unordered_map<Transport*, Place> places_;
  std::unordered_set<std::string> over_fair_part_;
};

}  // namespace serpentine::gateway
