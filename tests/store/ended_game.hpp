#pragma once

#include <serpentine/rules/board_builder.hpp>
#include <serpentine/store/sql/archive.hpp>
#include <serpentine/table/decide.hpp>
#include <serpentine/table/event_json.hpp>

namespace serpentine::store {

// Ann plays both seats for so many turns, and resigns.
inline EndedGame ended_game(const GameId& id, int turns, Time now = from_millis(1000), const RuleSet& rules = {}) {
  const ServerSeed seed = ServerSeed::from_hex(std::string(64, '7'));
  const table::Settings settings{BoardBuilder().size(10'000).build(), rules, 2, 0, 300};
  table::Decision step =
      table::open_room({id, "CODE", seed.commitment(), "ann", settings}, {{"ann"}, {"ann", "Gran"}}, now);
  std::vector<std::string> events;
  const auto send = [&](const table::Command& command) {
    std::ranges::transform(step.events, std::back_inserter(events), table::encode);
    step = table::decide(step.state, command, {now, {}, seed}).value();
  };
  send(table::Start{"ann"});
  for (int turn = 0; turn < turns; ++turn) {
    send(table::Roll{"ann", turn, std::string("odd \0 id", 8)});
  }
  send(table::Resign{"ann"});
  send(table::Tick{});
  return {{seed.reveal(), events}, table::read_history(events)};
}

}  // namespace serpentine::store
