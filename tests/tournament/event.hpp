#pragma once

#include <gmock/gmock.h>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/tournament/decide.hpp>
#include <serpentine/tournament/event_json.hpp>
#include <serpentine/tournament/rounds.hpp>
#include <serpentine/tournament/standings.hpp>

namespace serpentine::tournament {

using namespace std::chrono_literals;
using testing::ElementsAre;

// A tournament organised by "org", whose entrants p0, p1... are seeded in that order.
class Cup {
 public:
  explicit Cup(int entrants, const std::function<void(Settings&)>& adjust = [](Settings&) {}) {
    Settings settings{.board = BoardBuilder().size(100).build(), .name = "Cup", .seeding = Seeding::rating};
    adjust(settings);
    const Created created{"id", "CODE", "org", settings};
    log.push_back(encode({now, created}));
    state_.emplace(created, now);
    for (int index = 0; index < entrants; ++index) {
      send(Enter{"p" + std::to_string(index)});
      ratings_["p" + std::to_string(index)] = 900'000 - index;
    }
  }

  const State& state() const { return *state_; }
  const Round& round() const { return state().rounds.back(); }

  // "ok", or the refusal's code.
  std::string send(const Command& command) {
    const Decision decision = decide(state(), command, world());
    for (const Happening& what : decision.value_or(std::vector<Happening>())) {
      log.push_back(encode({now, what}));
      apply(*state_, {now, what});
    }
    return decision ? "ok" : name_of(decision.error().code);
  }

  void start() {
    send(Start{"org", ratings_});
    send(Advance{});
  }

  void report(int table, std::vector<Finish> finishes) {
    send(Report{.finishes = {{round().tables.at(table).game, std::move(finishes)}}});
  }

  void await_review() {
    now = std::max(now, next_tick(state(), world()));
    send(Advance{});
  }

  std::vector<EntrantId> order() const {
    std::vector<EntrantId> ids;
    for (const Standing& standing : rank(state()).standings) {
      ids.push_back(state().entrants[standing.entrant].id);
    }
    return ids;
  }

  Time now = from_millis(1'000'000'000);
  Time serving_since;
  std::string secret = "secret";
  std::vector<std::string> log;

 private:
  World world() const { return {now, secret, serving_since}; }

  std::optional<State> state_;
  std::map<UserId, std::int64_t> ratings_;
};

inline auto swiss(int table_size, int rounds) {
  return [=](Settings& settings) {
    settings.format = Format::swiss;
    settings.table_size = table_size;
    settings.rounds = rounds;
  };
}

inline auto knockout(int table_size, int advance = 1) {
  return [=](Settings& settings) {
    settings.table_size = table_size;
    settings.advance = advance;
  };
}

}  // namespace serpentine::tournament
