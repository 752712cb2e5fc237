#include <fmt/format.h>
#include <gmock/gmock.h>

#include <serpentine/async/at_once.hpp>
#include <serpentine/base/enum_names.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/store/sql/tournaments.hpp>
#include <serpentine/store/user_channels.hpp>

#include "node.hpp"
#include "recording_follower.hpp"

namespace serpentine::simulation {
namespace {

// Two nodes on a link that is slow but loses nothing. Neither runs its background work, so only the test writes.
class Replicas : public testing::Test {
 protected:
  Replicas() {
    around_.chance.stormy = false;
    around_.store.publish = [this](const store::Appended& /*appended*/) { ++appends_; };
  }

  void run(const std::function<Task<>()>& story) {
    bool reached_the_end = false;
    const auto tell = [&]() -> Task<> {
      co_await story();
      reached_the_end = true;
    };
    TaskGroup tasks;
    tasks.spawn(tell());
    around_.clock.run_until_idle();
    EXPECT_TRUE(reached_the_end);
  }

  Task<services::TournamentHandle> new_tournament() {
    const UserId organiser = user(0);
    co_await first_.backend.accounts().add_guest({organiser, "Olga"}, "token", around_.clock.now());
    const tournament::Settings settings{.board = built_in_board("little"), .name = "Cup"};
    co_return (co_await first_.services.tournament_commands.create(organiser, settings)).value();
  }

  // Its first round is paired, and its games are not made.
  Task<services::TournamentHandle> paired_tournament(int bots) {
    const services::TournamentHandle cup = co_await new_tournament();
    co_await cup->execute(tournament::AddBots{.by = user(0), .count = bots});
    co_await cup->execute(tournament::Start{user(0)});
    co_await cup->execute(tournament::Advance{});
    co_return cup;
  }

  static Task<> watch_overview(Node& node, TournamentId id, RecordingFollower& tab) {
    co_await node.services.tournament_views.watch(std::move(id), tab, {});
    co_await node.services.context.tasks.join();
  }

  Task<> push_pages() {
    co_await first_.services.tournament_views.push_all();
    co_await first_.services.context.tasks.join();
  }

  static UserId user(std::size_t number) { return fmt::format("{:024x}", number); }

  Surroundings around_{.chance = Chance(1)};
  Node first_{around_, 0};
  Node second_{around_, 1};
  int appends_ = 0;
};

TEST_F(Replicas, CommandsThatWaitGoIntoOneAppend) {
  run([&]() -> Task<> {
    const services::TournamentHandle cup = co_await new_tournament();
    co_await at_once(300, 300, [&](std::size_t index) -> Task<> {
      EXPECT_EQ(co_await cup->execute(tournament::Enter{user(index + 1)}), true);
    });
    EXPECT_EQ(cup->state()->entrants.size(), 300);
    EXPECT_EQ(appends_, 2);  // The first, and all that came while it was being stored.
  });
}

TEST_F(Replicas, EachCommandOfABatchSeesThoseBeforeItAndGetsItsOwnAnswer) {
  run([&]() -> Task<> {
    const services::TournamentHandle cup = co_await new_tournament();
    const std::vector<tournament::Command> commands{tournament::Enter{user(1)}, tournament::Enter{user(2)},
                                                    tournament::Enter{user(2)}, tournament::Start{user(2)},
                                                    tournament::Start{user(0)}, tournament::Enter{user(3)}};
    std::vector<std::string> answers(commands.size());
    co_await at_once(commands.size(), commands.size(), [&](std::size_t index) -> Task<> {
      const Refusable<bool> changed = co_await cup->execute(commands[index]);
      answers[index] = changed ? fmt::to_string(*changed) : name_of(changed.error().code);
    });
    EXPECT_THAT(answers, testing::ElementsAre("true", "true", "false", "not_host", "true", "already_started"));
    EXPECT_EQ(appends_, 2);
  });
}

TEST_F(Replicas, CrowdsOnTwoNodesAreAllTakenOnce) {
  run([&]() -> Task<> {
    const services::TournamentHandle here = co_await new_tournament();
    const services::TournamentHandle there = second_.services.tournaments.acquire(here->id());
    co_await at_once(200, 200, [&](std::size_t index) -> Task<> {
      EXPECT_TRUE(co_await (index % 2 == 0 ? here : there)->execute(tournament::Enter{user(index + 1)}));
    });
    co_await here->refresh();
    EXPECT_EQ(here->version(), 201);
    EXPECT_LE(appends_, 4);
  });
}

TEST_F(Replicas, ARefusalIsNeverGivenFromAStaleCopy) {
  run([&]() -> Task<> {
    const services::TournamentHandle here = co_await new_tournament();
    const services::TournamentHandle there = second_.services.tournaments.acquire(here->id());
    co_await there->execute(tournament::Enter{user(1)});
    EXPECT_EQ(co_await here->execute(tournament::Leave{user(1)}), true);
  });
}

TEST_F(Replicas, ARollRepeatedWithinABatchMovesOnceAndIsAnsweredEachTime) {
  run([&]() -> Task<> {
    services::Services& node = first_.services;
    const GameId id = random_hex(kPublicIdBytes);
    const table::Settings settings{.board = built_in_board("little"), .capacity = 2};
    co_await node.game_creator.create({id, settings, {{.user = user(1)}, {.user = user(1), .label = "Gran"}}}, {});
    co_await node.game_commands.execute(id, table::Start{user(1)});
    std::array<RecordingFollower, 3> tabs;
    co_await at_once(tabs.size() + 1, tabs.size() + 1, [&](std::size_t index) -> Task<> {
      if (index == 0) {
        co_await node.games.current(id);  // Holds the lock, so that the rolls wait together.
      } else {
        EXPECT_TRUE(co_await node.game_commands.play(id, table::Roll{user(1), 0, "same"}, tabs[index - 1]));
      }
    });
    EXPECT_EQ(node.games.find(id)->state()->turn(), 1);
    EXPECT_EQ(tabs[0].messages.size(), 1);
    EXPECT_EQ(tabs[1].messages, tabs[0].messages);
    EXPECT_EQ(tabs[2].messages, tabs[0].messages);
  });
}

TEST_F(Replicas, ShowingARoundWaitsForItsGamesAndMakesNone) {
  run([&]() -> Task<> {
    const services::TournamentHandle cup = co_await paired_tournament(2);
    const GameId game = cup->state()->unfinished_games().at(0);
    const services::TournamentHandle there = (co_await second_.services.tournaments.current(cup->id())).value();

    const auto make_games_later = [&]() -> Task<> {
      co_await around_.clock.sleep(Millis{1000});
      EXPECT_FALSE(co_await first_.services.games.current(game));
      co_await first_.services.round_runner.run(*cup);
    };
    TaskGroup runner;
    runner.spawn(make_games_later());
    EXPECT_THAT(co_await second_.services.tournament_views.whole(there, "", false), testing::HasSubstr(game));
    EXPECT_TRUE(co_await second_.services.games.current(game));
    co_await runner.join();
  });
}

TEST_F(Replicas, PagesStopWaitingForGamesThatDoNotCome) {
  run([&]() -> Task<> {
    const services::TournamentHandle cup = co_await paired_tournament(2);
    const Millis began = around_.clock.elapsed();
    for (int page = 0; page < 3; ++page) {
      co_await first_.services.tournament_views.whole(cup, "", true);
    }
    EXPECT_LT(around_.clock.elapsed() - began, Millis{3500});
  });
}

TEST_F(Replicas, APageThatWaitsDoesNotHoldUpItsSocket) {
  run([&]() -> Task<> {
    const services::TournamentHandle cup = co_await paired_tournament(2);
    RecordingFollower tab;
    EXPECT_TRUE(co_await first_.services.tournament_views.watch(cup->id(), tab, {}));
    EXPECT_THAT(tab.messages, testing::IsEmpty());
    co_await first_.services.round_runner.run(*cup);
    co_await first_.services.context.tasks.join();
    EXPECT_THAT(tab.messages, testing::SizeIs(1));
  });
}

TEST_F(Replicas, PagesWaitForAsLongAsGamesKeepComing) {
  run([&]() -> Task<> {
    const services::TournamentHandle cup = co_await paired_tournament(24);
    const std::vector<GameId> games = cup->state()->unfinished_games();
    const auto make_games_slowly = [&]() -> Task<> {
      for (const GameId& game : games) {
        co_await around_.clock.sleep(Millis{2000});
        around_.store.create({.id = game, .events = {"{}"}});
      }
    };
    TaskGroup runner;
    runner.spawn(make_games_slowly());
    co_await first_.services.tournament_views.whole(cup, "", true);
    EXPECT_EQ(runner.size(), 0);
    co_await runner.join();
  });
}

TEST_F(Replicas, AMendedTournamentIsShownAgainToThoseWhoWereToldOfItsDamage) {
  run([&]() -> Task<> {
    const services::TournamentHandle cup = co_await new_tournament();
    RecordingFollower tab;
    co_await watch_overview(first_, cup->id(), tab);
    const std::string intact = around_.store.read(cup->log_id(), 0, 1).events.at(0);
    around_.store.replace_first(cup->log_id(), "{}");
    co_await cup->reload();
    around_.store.replace_first(cup->log_id(), intact);
    co_await cup->bring_back();
    co_await push_pages();
    const auto page = testing::HasSubstr("overview");
    EXPECT_THAT(tab.messages, testing::ElementsAre(page, testing::HasSubstr("damaged"), page));
  });
}

TEST_F(Replicas, AFollowedPageDoesNotKeepAskingForADeletedUsersName) {
  run([&]() -> Task<> {
    const services::TournamentHandle cup = co_await new_tournament();
    co_await cup->execute(tournament::Enter{user(1)});  // Who has no account.
    RecordingFollower tab;
    co_await watch_overview(first_, cup->id(), tab);
    around_.sql_calls = 0;
    co_await push_pages();
    EXPECT_EQ(around_.sql_calls, 0);
  });
}

TEST_F(Replicas, ATournamentIsShownAsTheArchiveHasItOnceItIsThere) {
  run([&]() -> Task<> {
    services::Services& node = first_.services;
    const services::TournamentHandle asked_for = co_await new_tournament();
    co_await first_.backend.accounts().add_guest({user(1), "Guest"}, "guest", around_.clock.now());
    co_await first_.backend.accounts().add_guest({user(2), "Account"}, "account", around_.clock.now());
    co_await node.tournament_commands.execute(asked_for->id(), tournament::Enter{user(1)});
    around_.store.sql.query("UPDATE users SET merged_into = $1 WHERE id = $2", {user(2), user(1)});
    co_await node.tournament_commands.execute(asked_for->id(), tournament::Cancel{user(0)});
    RecordingFollower tab;
    co_await watch_overview(second_, asked_for->id(), tab);

    co_await node.tournaments.archive(around_.store.claim_closed(1));
    co_await asked_for->refresh();
    co_await second_.services.tournaments.check();
    co_await second_.services.context.tasks.join();
    EXPECT_NE(asked_for->state()->entrant(user(2)), nullptr);
    EXPECT_NE(second_.services.tournaments.find(asked_for->id())->state()->entrant(user(2)), nullptr);
  });
}

TEST_F(Replicas, ARefusedEntryIsNotRecorded) {
  run([&]() -> Task<> {
    const services::TournamentHandle cup = co_await new_tournament();
    const UserId late = user(tournament::kMaxEntrants + 1);
    co_await first_.backend.accounts().add_guest({late, "Late"}, "late", around_.clock.now());
    co_await at_once(tournament::kMaxEntrants, 1000,
                     [&](std::size_t index) { return cup->execute(tournament::Enter{user(index + 1)}); });
    EXPECT_FALSE(co_await first_.services.tournament_commands.execute(cup->id(), tournament::Enter{late}));
    EXPECT_TRUE(store::tournaments::involving(around_.store.sql, late, 1).empty());

    co_await second_.services.tournament_commands.execute(cup->id(), tournament::Leave{user(1)});
    EXPECT_TRUE(co_await first_.services.tournament_commands.execute(cup->id(), tournament::Enter{late}));
    EXPECT_EQ(store::tournaments::involving(around_.store.sql, late, 1).size(), 1);
  });
}

TEST_F(Replicas, PlayersAreCalledToAGameWhoseCreationWentUnanswered) {
  run([&]() -> Task<> {
    const GameId id = random_hex(kPublicIdBytes);
    const table::Settings settings{.board = built_in_board("little"), .capacity = 2};
    const auto create = [&]() -> Task<> {
      co_await first_.services.game_creator.create({id, settings, {{.user = user(1)}}}, {});
    };
    around_.loses_next_reply = true;
    EXPECT_FALSE(co_await survives_outage(create()));
    EXPECT_TRUE(co_await second_.services.games.current(id));
    EXPECT_TRUE(around_.notified.contains(store::channel_of_user(user(1))));
  });
}

}  // namespace
}  // namespace serpentine::simulation
