#include <algorithm>
#include <utility>

#include <serpentine/table/state.hpp>

namespace serpentine::table {

Control Seat::control() const {
  if (departure) {
    return Control::forfeited;
  }
  if (bot) {
    return Control::bot;
  }
  return stand_in ? Control::stand_in : Control::human;
}

State::State(const Created& created, Time at)
    : id(created.id),
      code(created.code),
      commitment(created.commitment),
      settings(created.settings),
      host(created.host),
      created_at(at),
      called_at(at),
      progressed_at(at),
      turn_began_at(at),
      clocks_from(at),
      changed_at(at) {}

std::optional<int> State::next_seat() const {
  return status == Status::playing ? game->next_seat() : std::nullopt;
}

const Member* State::member(const UserId& user) const {
  const auto found = std::ranges::find(members, user, &Member::user);
  return found == members.end() ? nullptr : &*found;
}

Member* State::member(const UserId& user) {
  return const_cast<Member*>(std::as_const(*this).member(user));
}

std::vector<int> State::seats_of(const UserId& user) const {
  std::vector<int> owned;
  for (int seat = 0; seat < seat_count(); ++seat) {
    if (seats[seat].user == user) {
      owned.push_back(seat);
    }
  }
  return owned;
}

bool State::has_seat_in_play(const UserId& user) const {
  return std::ranges::any_of(seats_of(user), [this](int seat) { return in_play(seat); });
}

std::vector<std::string> State::client_seeds() const {
  std::vector<std::string> seeds;
  seeds.reserve(seats.size());
  for (const Seat& seat : seats) {
    seeds.push_back(seat.user ? member(*seat.user)->client_seed : "");
  }
  return seeds;
}

std::optional<Version> State::answer_to(const UserId& user, const std::string& request_id) const {
  const Member* asker = member(user);
  return asker == nullptr ? std::nullopt : answers.find(static_cast<int>(asker - members.data()), request_id);
}

bool State::has_removed(const UserId& user) const {
  return std::ranges::count(removed, user) > 0;
}

bool State::has_hard_choices() const {
  return settings.rules.power_ups && status == Status::playing &&
         std::ranges::any_of(seats, [](const Seat& seat) { return seat.bot == BotLevel::hard; });
}

bool State::shows_chances() const {
  return game && (ended() || !settings.rated);
}

std::vector<UserId> State::active_users() const {
  std::vector<UserId> users;
  if (ended()) {
    return users;
  }
  for (const Member& candidate : members) {
    const auto kept = [&](const Seat& seat) { return seat.user == candidate.user && !seat.departure; };
    if (std::ranges::any_of(seats, kept) && !has_removed(candidate.user)) {
      users.push_back(candidate.user);
    }
  }
  return users;
}

}  // namespace serpentine::table
