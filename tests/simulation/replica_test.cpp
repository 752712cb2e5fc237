#include <fmt/format.h>
#include <gmock/gmock.h>

#include <serpentine/async/at_once.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/store/sql/tournaments.hpp>
#include <serpentine/store/user_channels.hpp>

#include "node.hpp"
#include "recording_follower.hpp"

namespace serpentine::simulation {
namespace {

template <class T>
Task<> keep_outcome(Task<T> task, std::optional<T>& outcome) {
  outcome.emplace(co_await task);
}

// Two nodes on a link that is slow but loses nothing. Neither runs its background work, so only the test writes.
class Replicas : public testing::Test {
 protected:
  Replicas() {
    around_.chance.stormy = false;
    around_.store.publish = [this](const store::Appended& /*appended*/) { ++appends_; };
  }

  // The outcome is there once the clock has run.
  template <class T>
  const std::optional<T>& start(Task<T> task) {
    const auto outcome = std::make_shared<std::optional<T>>();
    outcomes_.push_back(outcome);
    tasks_.spawn(keep_outcome(std::move(task), *outcome));
    return *outcome;
  }

  // Until all that has been started has ended, in the background too.
  template <class T>
  T run(Task<T> task) {
    const std::optional<T>& outcome = start(std::move(task));
    around_.clock.run_until_idle();
    return outcome.value();
  }

  void run(Task<> task) { EXPECT_TRUE(run(survives_outage(std::move(task)))); }

  services::TournamentHandle new_tournament() {
    run(first_.backend.accounts().add_guest({user(0), "Olga"}, "token", around_.clock.now()));
    const tournament::Settings settings{.board = built_in_board("little"), .name = "Cup"};
    return run(first_.services.tournament_commands.create(user(0), settings)).value();
  }

  // Its first round is paired, and its games are not made.
  services::TournamentHandle paired_tournament(int bots) {
    services::TournamentHandle cup = new_tournament();
    run(cup->execute(tournament::AddBots{.by = user(0), .count = bots}));
    run(cup->execute(tournament::Start{user(0)}));
    run(cup->execute(tournament::Advance{}));
    return cup;
  }

  static UserId user(std::size_t number) { return fmt::format("{:024x}", number); }

  Surroundings around_{.chance = Chance(1)};
  Node first_{around_, 0};
  Node second_{around_, 1};
  int appends_ = 0;
  TaskGroup tasks_;
  std::vector<std::shared_ptr<void>> outcomes_;
};

TEST_F(Replicas, CommandsThatWaitGoIntoOneAppend) {
  const services::TournamentHandle cup = new_tournament();
  run(at_once(300, 300, [&](std::size_t index) { return cup->execute(tournament::Enter{user(index + 1)}); }));
  EXPECT_EQ(cup->state()->entrants.size(), 300);
  EXPECT_EQ(appends_, 2);  // The first, and all that came while it was being stored.
}

TEST_F(Replicas, EachCommandOfABatchSeesThoseBeforeItAndGetsItsOwnAnswer) {
  const services::TournamentHandle cup = new_tournament();
  start(cup->execute(tournament::Enter{user(1)}));
  const auto& entry = start(cup->execute(tournament::Enter{user(2)}));
  const auto& same_entry = start(cup->execute(tournament::Enter{user(2)}));
  const auto& entrants_start = start(cup->execute(tournament::Start{user(2)}));
  const auto& organisers_start = start(cup->execute(tournament::Start{user(0)}));
  EXPECT_EQ(run(cup->execute(tournament::Enter{user(3)})).error().code, Code::already_started);
  EXPECT_TRUE(entry->value());
  EXPECT_FALSE(same_entry->value());
  EXPECT_EQ(entrants_start->error().code, Code::not_host);
  EXPECT_TRUE(organisers_start->value());
  EXPECT_EQ(appends_, 2);
}

TEST_F(Replicas, CrowdsOnTwoNodesAreAllTakenOnce) {
  const services::TournamentHandle here = new_tournament();
  const services::TournamentHandle there = second_.services.tournaments.acquire(here->id());
  run(at_once(200, 200, [&](std::size_t index) {
    return (index % 2 == 0 ? here : there)->execute(tournament::Enter{user(index + 1)});
  }));
  run(here->refresh());
  EXPECT_EQ(here->version(), 201);
  EXPECT_LE(appends_, 4);
}

TEST_F(Replicas, ARefusalIsNeverGivenFromAStaleCopy) {
  const services::TournamentHandle here = new_tournament();
  const services::TournamentHandle there = second_.services.tournaments.acquire(here->id());
  run(there->execute(tournament::Enter{user(1)}));
  EXPECT_EQ(run(here->execute(tournament::Leave{user(1)})), true);
}

TEST_F(Replicas, ARollRepeatedWithinABatchMovesOnceAndIsAnsweredEachTime) {
  services::Services& node = first_.services;
  const GameId id = random_hex(kPublicIdBytes);
  const table::Settings settings{.board = built_in_board("little"), .capacity = 2};
  run(node.game_creator.create({id, settings, {{.user = user(1)}, {.user = user(1), .label = "Gran"}}}, {}));
  run(node.game_commands.execute(id, table::Start{user(1)}));
  std::array<RecordingFollower, 3> tabs;
  start(node.games.current(id));  // Holds the lock, so that the rolls wait together.
  run(at_once(tabs.size(), tabs.size(), [&](std::size_t index) {
    return node.game_commands.play(id, table::Roll{user(1), 0, "same"}, tabs[index]);
  }));
  EXPECT_EQ(node.games.find(id)->state()->turn(), 1);
  EXPECT_THAT(tabs[0].messages, testing::ElementsAre(testing::HasSubstr("moved")));
  EXPECT_EQ(tabs[1].messages, tabs[0].messages);
  EXPECT_EQ(tabs[2].messages, tabs[0].messages);
}

TEST_F(Replicas, APageWaitsForItsRoundsGamesWithoutMakingThemOrHoldingUpItsSocket) {
  const services::TournamentHandle cup = paired_tournament(2);
  const GameId game = cup->state()->unfinished_games().at(0);
  RecordingFollower tab;
  const auto& watched = start(second_.services.tournament_views.watch(cup->id(), tab, {}));
  const auto& page = start(second_.services.tournament_views.whole(cup, "", false));
  around_.clock.after(Millis{1000}, [&] {
    EXPECT_TRUE(watched.has_value());
    EXPECT_THAT(tab.messages, testing::IsEmpty());
    EXPECT_FALSE(page.has_value());
    EXPECT_EQ(around_.store.read(game, 0, 1).version, 0);
    tasks_.spawn(first_.services.round_runner.run(*cup));
  });
  around_.clock.run_until_idle();
  EXPECT_THAT(page.value(), testing::HasSubstr(game));
  EXPECT_THAT(tab.messages, testing::SizeIs(1));
  EXPECT_TRUE(run(second_.services.games.current(game)));
}

TEST_F(Replicas, PagesStopWaitingForGamesThatDoNotCome) {
  const services::TournamentHandle cup = paired_tournament(2);
  const Millis began = around_.clock.elapsed();
  for (int page = 0; page < 3; ++page) {
    run(first_.services.tournament_views.whole(cup, "", true));
  }
  EXPECT_LT(around_.clock.elapsed() - began, Millis{3500});
}

TEST_F(Replicas, PagesWaitForAsLongAsGamesKeepComing) {
  const services::TournamentHandle cup = paired_tournament(24);
  const auto& page = start(first_.services.tournament_views.whole(cup, "", true));
  Millis delay{0};
  for (const GameId& game : cup->state()->unfinished_games()) {
    around_.clock.after(delay += Millis{2000}, [&, game] {
      EXPECT_FALSE(page.has_value());
      around_.store.create({.id = game, .events = {"{}"}});
    });
  }
  around_.clock.run_until_idle();
  EXPECT_TRUE(page.has_value());
}

TEST_F(Replicas, AMendedTournamentIsShownAgainToThoseWhoWereToldOfItsDamage) {
  const services::TournamentHandle cup = new_tournament();
  RecordingFollower tab;
  run(first_.services.tournament_views.watch(cup->id(), tab, {}));
  const std::string intact = around_.store.read(cup->log_id(), 0, 1).events.at(0);
  around_.store.replace_first(cup->log_id(), "{}");
  run(cup->reload());
  around_.store.replace_first(cup->log_id(), intact);
  run(cup->bring_back());
  run(first_.services.tournament_views.push_all());
  const auto page = testing::HasSubstr("overview");
  EXPECT_THAT(tab.messages, testing::ElementsAre(page, testing::HasSubstr("damaged"), page));
}

TEST_F(Replicas, AFollowedPageDoesNotKeepAskingForADeletedUsersName) {
  const services::TournamentHandle cup = new_tournament();
  run(cup->execute(tournament::Enter{user(1)}));  // Who has no account.
  RecordingFollower tab;
  run(first_.services.tournament_views.watch(cup->id(), tab, {}));
  around_.sql_calls = 0;
  run(first_.services.tournament_views.push_all());
  EXPECT_EQ(around_.sql_calls, 0);
}

TEST_F(Replicas, ATournamentIsShownAsTheArchiveHasItOnceItIsThere) {
  services::Services& node = first_.services;
  const services::TournamentHandle asked_for = new_tournament();
  run(first_.backend.accounts().add_guest({user(1), "Guest"}, "guest", around_.clock.now()));
  run(first_.backend.accounts().add_guest({user(2), "Account"}, "account", around_.clock.now()));
  run(node.tournament_commands.execute(asked_for->id(), tournament::Enter{user(1)}));
  around_.store.sql.query("UPDATE users SET merged_into = $1 WHERE id = $2", {user(2), user(1)});
  run(node.tournament_commands.execute(asked_for->id(), tournament::Cancel{user(0)}));
  RecordingFollower tab;
  run(second_.services.tournament_views.watch(asked_for->id(), tab, {}));

  run(node.tournaments.archive(around_.store.claim_closed(1)));
  run(asked_for->refresh());
  run(second_.services.tournaments.check());
  EXPECT_NE(asked_for->state()->entrant(user(2)), nullptr);
  EXPECT_NE(second_.services.tournaments.find(asked_for->id())->state()->entrant(user(2)), nullptr);
}

TEST_F(Replicas, ARefusedEntryIsNotRecorded) {
  const services::TournamentHandle cup = new_tournament();
  const UserId late = user(tournament::kMaxEntrants + 1);
  run(first_.backend.accounts().add_guest({late, "Late"}, "late", around_.clock.now()));
  run(at_once(tournament::kMaxEntrants, 1000,
              [&](std::size_t index) { return cup->execute(tournament::Enter{user(index + 1)}); }));
  EXPECT_FALSE(run(first_.services.tournament_commands.execute(cup->id(), tournament::Enter{late})));
  EXPECT_TRUE(store::tournaments::involving(around_.store.sql, late, 1).empty());

  run(second_.services.tournament_commands.execute(cup->id(), tournament::Leave{user(1)}));
  EXPECT_TRUE(run(first_.services.tournament_commands.execute(cup->id(), tournament::Enter{late})));
  EXPECT_EQ(store::tournaments::involving(around_.store.sql, late, 1).size(), 1);
}

TEST_F(Replicas, PlayersAreCalledToAGameWhoseCreationWentUnanswered) {
  const GameId id = random_hex(kPublicIdBytes);
  const table::Settings settings{.board = built_in_board("little"), .capacity = 2};
  around_.loses_next_reply = true;
  const auto create = [&](std::size_t) {
    return first_.services.game_creator.create({id, settings, {{.user = user(1)}}}, {});
  };
  EXPECT_FALSE(run(survives_outage(at_once(1, 1, create))));
  EXPECT_TRUE(run(second_.services.games.current(id)));
  EXPECT_TRUE(around_.notified.contains(store::channel_of_user(user(1))));
}

}  // namespace
}  // namespace serpentine::simulation
