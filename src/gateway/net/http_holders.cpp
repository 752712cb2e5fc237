#include <algorithm>

#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/net/http_holders.hpp>

namespace serpentine::gateway {

void HttpHolders::add(const std::string& address, Transport& transport) {
  Transports& held = by_address_[address];
  places_.emplace(&transport, Place{address, held.insert(held.end(), &transport)});
  if (held.size() > limits::kConnectionsPerAddressWhenFull) {
    over_fair_part_.insert(address);
  }
  if (held.size() > limits::kConnectionsPerAddress) {
    close_stalest_of(address);
  }
}

void HttpHolders::note_request(Transport& transport) {
  if (const auto place = places_.find(&transport); place != places_.end()) {
    Transports& held = by_address_.at(place->second.address);
    held.splice(held.end(), held, place->second.position);
  }
}

void HttpHolders::remove(Transport& transport) {
  const auto place = places_.extract(&transport);
  if (place.empty()) {
    return;
  }
  const auto& [address, position] = place.mapped();
  Transports& held = by_address_.at(address);
  held.erase(position);
  if (held.size() <= limits::kConnectionsPerAddressWhenFull) {
    over_fair_part_.erase(address);
  }
  if (held.empty()) {
    by_address_.erase(address);
  }
}

bool HttpHolders::make_room() {
  if (over_fair_part_.empty()) {
    return false;
  }
  const auto held_by = [this](const std::string& address) { return by_address_.at(address).size(); };
  close_stalest_of(*std::ranges::max_element(over_fair_part_, {}, held_by));
  return true;
}

void HttpHolders::close_stalest_of(const std::string& address) {
  Transport& stalest = *by_address_.at(address).front();
  remove(stalest);
  stalest.close();
}

}  // namespace serpentine::gateway
