#include <atomic>

#include <serpentine/async/task_group.hpp>
#include <serpentine/store/sql/board_shelf.hpp>
#include <serpentine/store/sql/erasure.hpp>
#include <serpentine/store/sql/evidence.hpp>
#include <serpentine/store/sql/tournaments.hpp>

#include "ended_game.hpp"
#include "harness.hpp"

namespace serpentine::store {
namespace {

constexpr auto kTracesOfAnn =
    "SELECT 'board' FROM saved_boards UNION SELECT 'message' FROM received_messages "
    "UNION SELECT 'entry' FROM tournament_people "
    "UNION SELECT 'label' FROM players WHERE label IS NOT NULL UNION SELECT 'event' FROM other_events "
    "WHERE event LIKE '%Gran%' UNION SELECT 'dice' FROM dice_counts WHERE subject = 'ann'";

const User kAnn{"ann", "Ann"};
const User kBen{"ben", "Ben"};

Task<> add_ann_and_ben(Backend& node) {
  co_await node.accounts().add_guest(kAnn, "first", from_millis(1000));
  co_await node.accounts().add_guest(kBen, "second", from_millis(1000));
}

Task<> archive_game(Backend& node) {
  const std::vector games{ended_game("a", 9)};
  co_await Archive(node.database()).store(games);
}

Task<> save_board(Backend& node) {
  const SavedBoard board{{"board", "Home", 100, from_millis(1000)}, kAnn, "{}", "{}"};
  co_await BoardShelf(node.database()).add(board, 9);
}

Task<> write_to_each_other(Backend& node) {
  co_await node.database().write([](sql::Connection& connection) {
    evidence::keep(connection, {.id = "by", .author = kAnn.id}, {kBen.id}, from_millis(1000));
    evidence::keep(connection, {.id = "to", .author = kBen.id}, {kAnn.id}, from_millis(1000));
  });
}

Task<> enter_tournament(Backend& node) {
  co_await node.database().write([](sql::Connection& connection) {
    connection.query("INSERT INTO tournaments (id, name, created_at) VALUES ('cup', 'Cup', 0)", {});
    tournaments::involve(connection, "cup", kAnn.id, from_millis(1000));
  });
}

using WriteAboutAnn = Task<> (*)(Backend&);
constexpr std::array kWritesAboutAnn{archive_game, save_board, write_to_each_other, enter_tournament};

void erase_ann(sql::Connection& connection) {
  erase_user(connection, kAnn.id, from_millis(2000));
}

TEST_P(Contract, AnErasureRemovesWhatWasWrittenBefore) {
  run(add_ann_and_ben(node()));
  for (const WriteAboutAnn write : kWritesAboutAnn) {
    run(write(node()));
  }
  EXPECT_EQ(run(node().database().select(kTracesOfAnn, {})).size(), 6);
  run(node().database().write(erase_ann));
  EXPECT_THAT(run(node().database().select(kTracesOfAnn, {})), IsEmpty());
}

TEST_P(Contract, WhatIsWrittenAfterAnErasureIsNotKept) {
  run(add_ann_and_ben(node()));
  run(node().database().write(erase_ann));
  for (const WriteAboutAnn write : kWritesAboutAnn) {
    run(write(node()));
  }
  EXPECT_THAT(run(node().database().select(kTracesOfAnn, {})), IsEmpty());
}

class ErasureInCluster : public StoreTest, public testing::WithParamInterface<WriteAboutAnn> {
 protected:
  void SetUp() override { open_empty(true); }
};

// Commits only once another transaction waits for this one, or has not waited and has left its traces.
void erase_ann_slowly(sql::Connection& connection, std::atomic<bool>& erased) {
  erase_ann(connection);
  erased = true;
  const auto give_up_at = std::chrono::steady_clock::now() + 60s;
  while (connection.query("SELECT 1 FROM pg_locks WHERE NOT granted", {}).empty() &&
         connection.query(kTracesOfAnn, {}).empty()) {
    ASSERT_LT(std::chrono::steady_clock::now(), give_up_at);
  }
}

TEST_P(ErasureInCluster, WhatAnotherNodeWritesMeanwhileIsNotKept) {
  Backend& other = add_node();
  run(add_ann_and_ben(node()));
  std::atomic<bool> erased = false;
  TaskGroup erasure;
  erasure.spawn(node().database().write([&](sql::Connection& connection) { erase_ann_slowly(connection, erased); }));
  EXPECT_TRUE(eventually([&] { return erased.load(); }));
  run(GetParam()(other));
  run(erasure.join());
  EXPECT_THAT(run(node().database().select(kTracesOfAnn, {})), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Writes, ErasureInCluster, testing::ValuesIn(kWritesAboutAnn));

}  // namespace
}  // namespace serpentine::store
