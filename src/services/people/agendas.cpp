#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/people/agendas.hpp>
#include <serpentine/store/sql/relations.hpp>
#include <serpentine/table/seating.hpp>

namespace serpentine::services {

Task<Agenda> Agendas::of(UserId user) {
  Agenda agenda;
  // First, since it can be slow when SQL is down, and the tables must be fresh.
  co_await despite_outage(add_calls(agenda, user));
  for (const GameId& id : co_await context_.log().logs_of(user)) {
    const Refusable<GameHandle> game = co_await games_.current(id);
    if (game && std::ranges::count((*game)->state()->active_users(), user) > 0) {
      const table::State& state = *(*game)->state();
      const auto tournament = state.settings.fixture.transform([](const auto& fixture) { return fixture.tournament; });
      agenda.tables.push_back({id, tournament, state.settings.matched, state.status, state.paused, state.called_at});
    }
  }
  co_return agenda;
}

Task<> Agendas::add_calls(Agenda& agenda, const UserId& user) {
  agenda.messages = co_await calls_to(user, store::inbox::Kind::message);
  for (Agenda::Call& call : co_await calls_to(user, store::inbox::Kind::invitation)) {
    const table::Blocks blocks = co_await context_.database().ask(store::relations::blocks_of, user);
    const Refusable<GameHandle> room = co_await games_.current(call.game);
    if (room && (*room)->state()->is_welcome(call.from.id) && table::has_place_for(*(*room)->state(), user, blocks)) {
      agenda.invitations.push_back(std::move(call));
    }
  }
  for (Agenda::Call& call : co_await calls_to(user, store::inbox::Kind::queue_invitation)) {
    const auto theirs = co_await quick_play_.find(call.from.id);
    if (theirs && theirs->ticket.has_companion(user) && !co_await quick_play_.find_in_party(user, theirs->ticket)) {
      call.ticket = theirs->ticket;
      agenda.queue_invitations.push_back(std::move(call));
    }
  }
}

// Those from friends whom the user still hears. Most inboxes are empty, and then SQL is not asked.
Task<std::vector<Agenda::Call>> Agendas::calls_to(const UserId& user, store::inbox::Kind kind) {
  const auto items = co_await store::inbox::read(context_.backend.chat_log(), kind, user, context_.now());
  std::vector<Agenda::Call> calls;
  if (!items.empty()) {
    const std::vector<User> heard = co_await context_.database().ask(store::relations::friends_heard_by, user);
    for (const store::inbox::Item& item : items) {
      if (const auto sender = std::ranges::find(heard, item.from, &User::id); sender != heard.end()) {
        calls.push_back({.from = *sender, .at = item.at, .game = item.game});
      }
    }
  }
  co_return calls;
}

}  // namespace serpentine::services
