#include <algorithm>
#include <stdexcept>

#include <serpentine/base/damaged_log.hpp>
#include <serpentine/tournament/state.hpp>

namespace serpentine::tournament {
namespace {

struct Applier {
  State& state;
  Time at;

  void operator()(const Created& /*created*/) const { throw std::logic_error("a tournament was created twice"); }

  void operator()(const Entered& entered) const {
    state.indexes[entered.id] = static_cast<int>(state.entrants.size());
    state.entrants.push_back({.id = entered.id, .bot = entered.bot, .bot_name = entered.bot_name});
    state.bots_named += entered.bot ? 1 : 0;
  }

  void operator()(const Left& left) const {
    const int index = state.indexes.at(left.id);
    if (left.how == Exit::removed) {
      state.barred.insert(left.id);
    }
    if (!state.seeded) {
      state.indexes.erase(left.id);
      state.entrants.erase(state.entrants.begin() + index);
      return reindex_from(index);
    }
    Entrant& entrant = state.entrants[index];
    entrant.exit = left.how;
    if (const Table* table = state.table_of(entrant, state.round() - 1); table != nullptr && !table->finished()) {
      state.rounds.back().tables[*entrant.appearances.back().table].awaits_orders = true;
      ++state.orders;
    }
  }

  void operator()(const Started& started) const {
    const std::set<EntrantId> distinct(started.seeding.begin(), started.seeding.end());
    require_intact(distinct.size() == state.entrants.size(), "the seeds are not the entrants");
    std::vector<Entrant> seeded;
    seeded.reserve(started.seeding.size());
    for (const EntrantId& id : started.seeding) {
      seeded.push_back(std::move(state.entrants[state.indexes.at(id)]));
    }
    state.entrants = std::move(seeded);
    reindex_from(0);
    state.seeded = true;
    state.status = Status::running;
  }

  void operator()(const Paired& paired) const {
    require_intact(state.seeded && !state.round_is_under_way(), "a round is paired out of turn");
    Round& round = state.rounds.emplace_back();
    for (const Seating& seating : paired.tables) {
      for (int seat = 0; seat < std::ssize(seating.entrants); ++seat) {
        state.entrants.at(seating.entrants[seat]).appearances.push_back({round.unfinished, seat});
      }
      round.tables.push_back({.game = seating.game, .entrants = seating.entrants});
      ++round.unfinished;
    }
    round.bye = paired.bye;
    if (paired.bye) {
      state.entrants.at(*paired.bye).appearances.emplace_back();
    }
  }

  void operator()(const Reported& reported) const {
    require_intact(state.round_is_under_way(), "a result comes outside a round");
    Table& table = state.rounds.back().tables.at(reported.table);
    require_intact(!table.finished(), "a table has two results");
    table.results = reported.results;
    table.awaits_orders = false;
    for (std::size_t seat = 0; seat < table.entrants.size(); ++seat) {
      state.entrants[table.entrants[seat]].knocked_out = state.is_knockout() && !table.results.at(seat).goes_on;
    }
    --state.rounds.back().unfinished;
    state.progressed_at = at;
  }

  void operator()(const Paused& /*paused*/) const { change_pause(); }

  void operator()(const Resumed& /*resumed*/) const { change_pause(); }

  void operator()(const Cancelled& cancelled) const {
    state.status = Status::cancelled;
    state.cancel_reason = cancelled.reason;
    set_awaiting_orders(true);
  }

  void operator()(const Relayed& /*relayed*/) const { set_awaiting_orders(false); }

  void operator()(const ClocksReset& /*reset*/) const { state.progressed_at = at; }

  void operator()(const Closed& /*closed*/) const {
    state.closed = true;
    state.status = state.cancel_reason ? Status::cancelled : Status::finished;
  }

  void reindex_from(int first) const {
    for (int index = first; index < std::ssize(state.entrants); ++index) {
      state.indexes[state.entrants[index].id] = index;
    }
  }

  void change_pause() const {
    ++state.pause_changes;
    state.progressed_at = at;
    set_awaiting_orders(true);
  }

  void set_awaiting_orders(bool awaiting) const {
    ++state.orders;
    if (state.rounds.empty()) {
      return;
    }
    for (Table& table : state.rounds.back().tables) {
      table.awaits_orders = awaiting && !table.finished();
    }
  }
};

}  // namespace

void apply(State& state, const Event& event) {
  reading_stored([&] { std::visit(Applier{state, event.at}, event.what); });
  ++state.version;
}

State fold(const std::vector<Event>& events) {
  const auto* created = std::get_if<Created>(&events.at(0).what);
  require_intact(created != nullptr && created->settings.table_size > 1, "a tournament's first event is wrong");
  State state(*created, events[0].at);
  std::for_each(events.begin() + 1, events.end(), [&](const Event& event) { tournament::apply(state, event); });
  return state;
}

}  // namespace serpentine::tournament
