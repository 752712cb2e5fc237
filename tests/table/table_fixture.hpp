#pragma once

#include <gmock/gmock.h>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/table/decide.hpp>

namespace serpentine::table {

using namespace std::chrono_literals;
using testing::ElementsAre;

// A table hosted by "ann", whose dice always show 1 so that a game takes as long as the test needs.
class TableTest : public testing::Test {
 protected:
  Settings settings{.board = BoardBuilder().size(1000).build(),
                    .rules = {.dice = {.weights = {1, 0, 0, 0, 0, 0}}},
                    .capacity = 4,
                    .turn_seconds = 30,
                    .hold_seconds = 300};
  Pace pace;
  Time now = from_millis(1'000'000'000);
  Time serving_since;
  std::vector<UserId> connected;
  std::vector<Event> log;

  const State& state() const { return *state_; }

  void seat(const std::vector<Seated>& seats) {
    take(open_room({"game", "CODE", seed_.commitment(), "ann", settings}, seats, now));
  }

  void open(const std::vector<UserId>& guests = {}) {
    seat({{.user = "ann"}});
    connect("ann");
    for (const UserId& guest : guests) {
      ASSERT_EQ(send(Join{guest}), "ok");
      connect(guest);
    }
  }

  void start(const std::vector<UserId>& guests = {"ben"}) {
    open(guests);
    ASSERT_EQ(send(Start{"ann"}), "ok");
  }

  // "ok", or the refusal's code.
  std::string send(const Command& command) {
    auto decision = decide(state(), command, {now, pace, seed_});
    if (!decision) {
      return name_of(decision.error().code);
    }
    take(std::move(*decision));
    return "ok";
  }

  void tick() { send(Tick{connected, serving_since}); }

  void connect(const UserId& user) {
    connected.push_back(user);
    tick();
  }

  void drop(const UserId& user) {
    std::erase(connected, user);
    tick();
  }

  UserId mover() const { return state().seats[*state().next_seat()].user.value_or(""); }
  std::string roll() { return send(Roll{mover(), state().turn(), "id"}); }
  const Seat& seat_of(const UserId& user) const { return state().seats[state().seats_of(user).at(0)]; }

  void roll_until_turn_of(const UserId& user) {
    while (mover() != user) {
      ASSERT_EQ(state().thrown ? send(Choose{{mover(), state().turn(), "id"}}) : roll(), "ok");
    }
  }

  // Ticks the table whenever it asks, as the server would. Those named roll as soon as it is their turn.
  void let_pass(Millis time, const std::vector<UserId>& rolling = {}) {
    const Time until = now + time;
    while (true) {
      while (state().next_seat() && std::ranges::count(rolling, mover()) > 0 && roll() == "ok") {
      }
      const auto due = next_tick(state(), pace);
      if (!due || *due > until) {
        break;
      }
      now = std::max(now, *due);
      const Version before = state().version;
      tick();
      ASSERT_GT(state().version, before) << "a tick fell due with nothing to do";
    }
    now = until;
  }

  int moves_by(Thrower thrower) const {
    return static_cast<int>(std::ranges::count_if(log, [&](const Event& event) {
      const auto* moved = std::get_if<Moved>(&event.what);
      return moved != nullptr && moved->by == thrower;
    }));
  }

 private:
  void take(Decision decision) {
    std::ranges::move(decision.events, std::back_inserter(log));
    state_ = std::move(decision.state);
  }

  ServerSeed seed_ = ServerSeed::from_hex(std::string(64, 'a'));
  std::optional<State> state_;
};

}  // namespace serpentine::table
