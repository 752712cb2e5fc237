#include <algorithm>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/table/event_json.hpp>
#include <serpentine/table/history.hpp>

namespace serpentine::table {

History read_history(const std::vector<std::string>& stored) {
  std::vector<Event> events;
  std::ranges::transform(stored, std::back_inserter(events), decode);
  State state = fold(events);
  return {std::move(events), std::move(state)};
}

Record make_record(const History& history, const ServerSeed& seed) {
  const State& state = history.state;
  Record record{.id = state.id,
                .board = state.settings.board,
                .rules = state.settings.rules,
                .commitment = state.commitment,
                .client_seeds = state.game ? state.client_seeds() : std::vector<std::string>{},
                .first_seat = state.first_seat};
  for (const Event& event : history.events) {
    if (const auto* moved = std::get_if<Moved>(&event.what)) {
      record.turns.push_back(moved->turn);
    } else if (const auto* departed = std::get_if<Departed>(&event.what)) {
      record.departures.push_back({departed->seat, static_cast<int>(record.turns.size()), name_of(departed->reason)});
    }
  }
  if (state.ending) {
    record.server_seed = seed.reveal();
    record.ranks = state.ending->ranks;
    record.end_reason = name_of(state.ending->reason);
  }
  return record;
}

bool counts_for_ratings(const History& history) {
  const State& state = history.state;
  return state.settings.rated && state.status == Status::finished &&
         std::ranges::any_of(state.members, &Member::has_come);
}

GameReview make_review(const History& history, const Forecaster& forecaster) {
  Reviewer reviewer(forecaster, history.state.seat_count(), *history.state.first_seat);
  for (const Event& event : history.events) {
    if (const auto* moved = std::get_if<Moved>(&event.what)) {
      const bool is_own = moved->by == Thrower::player || moved->by == Thrower::bot;
      reviewer.add_turn(moved->turn, is_own ? Chooser::player : Chooser::somebody_else);
    } else if (const auto* departed = std::get_if<Departed>(&event.what)) {
      reviewer.add_departure(departed->seat);
    }
  }
  return reviewer.review();
}

}  // namespace serpentine::table
