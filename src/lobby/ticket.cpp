#include <algorithm>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/lobby/ticket.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine::lobby {
namespace {

std::vector<UserId> users_in(const boost::json::value& list) {
  std::vector<UserId> users;
  for (const boost::json::value& user : list.as_array()) {
    users.emplace_back(user.as_string());
  }
  return users;
}

}  // namespace

bool Ticket::has_companion(const UserId& other) const {
  return other != user && std::ranges::binary_search(party, other);
}

std::vector<UserId> Ticket::party_without(const UserId& one) const {
  std::vector<UserId> others = party;
  std::erase(others, one);
  return others;
}

bool Ticket::avoid(const UserId& other) {
  if (std::ranges::binary_search(avoids, other)) {
    return false;
  }
  avoids.insert(std::ranges::lower_bound(avoids, other), other);
  return true;
}

Ticket make_ticket(const UserId& user, Pool pool, std::vector<UserId> companions, Time now) {
  Ticket ticket{.user = user, .pool = pool, .since = now, .party = std::move(companions)};
  if (ticket.party.empty()) {
    return ticket;
  }
  if (pool.mode != Mode::classic) {
    throw InvalidInput("friends can queue together only for classic");
  }
  ticket.party.push_back(user);
  std::ranges::sort(ticket.party);
  if (std::ranges::adjacent_find(ticket.party) != ticket.party.end() || std::ssize(ticket.party) > pool.seats) {
    throw InvalidInput(R"("with" must name different friends, and no more than there are seats for)");
  }
  return ticket;
}

std::string encode(const Ticket& ticket) {
  return boost::json::serialize(boost::json::object{
      {"user", ticket.user},
      {"mode", name_of(ticket.pool.mode)},
      {"seats", ticket.pool.seats},
      {"since", to_millis(ticket.since)},
      {"rating", ticket.rating},
      {"party", array_of(ticket.party)},
      {"avoids", array_of(ticket.avoids)},
  });
}

Ticket decode_ticket(std::string_view stored) {
  const boost::json::value value = boost::json::parse(stored);
  return {.user = UserId(value.at("user").as_string()),
          .pool = {enum_named<Mode>(value.at("mode").as_string()).value(), value.at("seats").to_number<int>()},
          .since = from_millis(value.at("since").as_int64()),
          .rating = value.at("rating").to_number<int>(),
          .party = users_in(value.at("party")),
          .avoids = users_in(value.at("avoids"))};
}

}  // namespace serpentine::lobby
