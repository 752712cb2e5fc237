#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/games/game_creator.hpp>
#include <serpentine/services/logs/join_codes.hpp>

namespace serpentine::services {
namespace {

Task<store::Creation> create_from_tickets(Context& context, std::vector<store::QueueEntry> tickets, store::NewLog log) {
  const bool seated = co_await context.backend.queue().seat(std::move(tickets), std::move(log));
  co_return seated ? store::Creation::created : store::Creation::exists;
}

}  // namespace

Task<bool> GameCreator::create(table::Opening opening, Options options) {
  const GameHandle game = games_.acquire(opening.id);
  const table::Settings& settings = opening.settings;
  const auto take_tickets = [&](store::NewLog log) {
    return create_from_tickets(context_, options.tickets, std::move(log));
  };
  const auto with_code = [&](std::string code) {
    const UserId host = settings.fixture ? UserId() : opening.seats.front().user.value();
    const table::Created created{opening.id, std::move(code), opening.seed.commitment(), host, settings};
    return game->create(opening.seed.reveal(), table::open_room(created, opening.seats, context_.now()).events,
                        options.tickets.empty() ? LiveGame::Storing() : take_tickets);
  };
  const bool has_code = !settings.is_public && !settings.matched;
  try {
    const store::Creation creation =
        co_await (has_code ? create_with_free_code(kRoomCodeLength, with_code) : with_code(""));
    if (creation != store::Creation::created) {
      co_return false;
    }
  } catch (const Unavailable&) {
    // It may exist all the same, and then no second attempt would call them.
    tell_agendas_changed(opening);
    throw;
  }
  ++(options.tickets.empty() ? context_.counters.games_created : context_.counters.games_matched);
  if (options.calls_players) {
    tell_matched(opening);
    tell_agendas_changed(opening);
  }
  co_return true;
}

void GameCreator::tell_matched(const table::Opening& opening) {
  boost::json::object matched{{"type", "matched"}, {"game", opening.id}};
  if (opening.settings.fixture) {
    matched["tournament"] = opening.settings.fixture->tournament;
  }
  for (const table::Seated& seat : opening.seats) {
    if (seat.user && opening.settings.matched) {
      user_sockets_.tell(*seat.user, matched);
    }
  }
}

void GameCreator::tell_agendas_changed(const table::Opening& opening) {
  for (const table::Seated& seat : opening.seats) {
    if (seat.user) {
      user_sockets_.tell_agenda_changed(*seat.user);
    }
  }
}

}  // namespace serpentine::services
