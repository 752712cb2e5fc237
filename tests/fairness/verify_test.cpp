#include <functional>

#include <serpentine/fairness/verify.hpp>
#include <serpentine/rules/board_builder.hpp>

#include "fairness/honest_record.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using testing::HasSubstr;

std::string verdict(const Record& record, const Expectations& expectations = {}) {
  return find_problem(record, expectations).value_or("valid");
}

std::string verdict_after(const std::function<void(Record&)>& tamper) {
  Record record = honest_record();
  tamper(record);
  return verdict(record);
}

TEST(Verify, AcceptsAnHonestRecordWithOrWithoutItsEndReason) {
  const Record record = honest_record();
  EXPECT_EQ(verdict(record, {record.commitment, "cy_3"}), "valid");
  EXPECT_EQ(verdict_after([](Record& tampered) { tampered.end_reason.reset(); }), "valid");
}

TEST(Verify, HoldsTheRecordAgainstWhatThePlayerSaved) {
  EXPECT_THAT(verdict(honest_record(), {.commitment = std::string(64, '1')}), HasSubstr("not the one that you saved"));
  EXPECT_THAT(verdict(honest_record(), {.client_seed = "ben"}), HasSubstr("\"ben\" is not among"));
}

TEST(Verify, CoversChoicesAndTheItemsDrawn) {
  const Record honest = record_from_json(to_json(honest_record(built_in_board("power"), rule_preset("power"))));
  EXPECT_EQ(verdict(honest), "valid");
  const auto gains = [](const TurnResult& turn) { return turn.power_ups->gained.has_value(); };
  const auto gain = std::ranges::find_if(honest.turns, gains) - honest.turns.begin();
  const auto verdict_with = [&](std::ptrdiff_t turn, const std::function<void(TurnResult&)>& tamper) {
    Record record = honest;
    tamper(record.turns.at(turn));
    return verdict(record);
  };
  EXPECT_THAT(verdict_with(0, [](TurnResult& turn) { turn.item.reset(); }), HasSubstr("turn 0: the record has"));
  EXPECT_THAT(verdict_with(0, [](TurnResult& turn) { turn.item = "shield"; }), HasSubstr("turn 0: \"shield\" cannot"));
  EXPECT_THAT(verdict_with(gain, [](TurnResult& turn) { turn.power_ups->gained = "gold"; }), HasSubstr("\"gained\""));
  EXPECT_THAT(verdict_with(gain, [](TurnResult& turn) { turn.power_ups->hand.clear(); }), HasSubstr("\"hand\": []"));
  EXPECT_EQ(verdict_with(gain, [](TurnResult& turn) { turn.power_ups.reset(); }), "valid");
  EXPECT_THAT(verdict_after([](Record& record) { record.turns[0].power_ups.emplace(); }), HasSubstr("\"steps\": 0"));
}

TEST(Verify, FindsAlteredSeeds) {
  EXPECT_THAT(verdict_after([](Record& record) { record.server_seed->front() = 'b'; }), HasSubstr("does not match"));
  EXPECT_THAT(verdict_after([](Record& record) { record.server_seed = "xyz"; }), HasSubstr("hexadecimal"));
  EXPECT_THAT(verdict_after([](Record& record) { record.commitment.clear(); }), HasSubstr("does not match"));
  EXPECT_THAT(verdict_after([](Record& record) { record.client_seeds[1] = "x"; }), HasSubstr("the seeds give"));
  EXPECT_THAT(verdict_after([](Record& record) { record.id = "game-2"; }), HasSubstr("the seeds give"));
  EXPECT_THAT(verdict_after([](Record& record) { record.client_seeds.clear(); }), HasSubstr("fewer than two"));
  EXPECT_THAT(verdict_after([](Record& record) { record.first_seat = 7; }), HasSubstr("first turn to seat 7"));
}

TEST(Verify, NamesTheTurnAndKeyThatWereAltered) {
  EXPECT_THAT(verdict_after([](Record& record) { record.turns[4].faces = {9}; }),
              HasSubstr("turn 4: the record shows a throw of [9]"));
  EXPECT_THAT(verdict_after([](Record& record) { record.turns[4].to = 29; }),
              HasSubstr("turn 4: the record has \"to\": 29"));
  EXPECT_THAT(verdict_after([](Record& record) { record.turns[4].via = {{"\x1b", 1, 2}}; }),
              testing::AllOf(HasSubstr("\"via\""), testing::Not(HasSubstr("\x1b"))));
  EXPECT_THAT(verdict_after([](Record& record) { record.turns.erase(record.turns.begin()); }), HasSubstr("turn 0"));
}

TEST(Verify, FindsAnAlteredEnding) {
  EXPECT_THAT(verdict_after([](Record& record) { record.turns.pop_back(); }), HasSubstr("before the game is over"));
  EXPECT_THAT(verdict_after([](Record& record) { record.turns.emplace_back(); }), HasSubstr("after the end"));
  EXPECT_THAT(verdict_after([](Record& record) { record.ranks = {1, 1, 1}; }), HasSubstr("ranks are wrong"));
  EXPECT_THAT(verdict_after([](Record& record) { record.ranks.reset(); }), HasSubstr("no ranks"));
  EXPECT_THAT(verdict_after([](Record& record) { record.end_reason = "turn_limit"; }), HasSubstr("does not fit"));
  EXPECT_THAT(verdict_after([](Record& record) { record.server_seed.reset(); }), HasSubstr("has not ended"));
}

TEST(Verify, FollowsDepartures) {
  Record record = honest_record(Board(), {}, {{1, 0, "absent"}, {2, 9, "resigned"}});
  ASSERT_EQ(record.turns.size(), 9U);
  EXPECT_EQ(verdict(record), "valid");
  record.departures.back().seat = 1;
  EXPECT_THAT(verdict(record), HasSubstr("seat 1 leaves before turn 9, when it is not playing"));
  record.departures.back() = {2, 10, "resigned"};
  EXPECT_THAT(verdict(record), HasSubstr("outside the game"));
  record.departures.pop_back();
  EXPECT_THAT(verdict(record), HasSubstr("before the game is over"));
}

TEST(Verify, AcceptsAnUnfinishedGameOnlyIfItSaysWhy) {
  Record record = honest_record(Board(), {}, {}, 10);
  EXPECT_THAT(verdict(record), HasSubstr("stops after 10 turns"));
  record.end_reason = "expired";
  EXPECT_EQ(verdict(record), "valid");
  EXPECT_TRUE(ended_early(record));
}

TEST(Verify, EndsAGameAtExactlyTheTurnLimit) {
  const Board long_board = BoardBuilder().size(kMaxBoardSize).build();
  Record record = honest_record(long_board);
  ASSERT_EQ(record.end_reason, "turn_limit");
  EXPECT_EQ(verdict(record), "valid");
  record.turns.back().next_seat.reset();
  EXPECT_EQ(verdict(record), "valid");
  EXPECT_THAT(verdict(honest_record(long_board, {}, {}, kTurnLimit + 1)), HasSubstr("turn 5000 comes after the end"));
}

TEST(Verify, AcceptsARoomThatClosedBeforeItsStart) {
  const Record played = honest_record();
  Record record{.commitment = played.commitment, .server_seed = played.server_seed, .ranks = std::vector<int>()};
  EXPECT_THAT(verdict(record), HasSubstr("never started"));
  record.end_reason = "abandoned";
  EXPECT_EQ(verdict(record), "valid");
  record.turns = played.turns;
  EXPECT_THAT(verdict(record), HasSubstr("no first seat"));
}

TEST(RecordJson, SurvivesARoundTripBeforeAndAfterTheGame) {
  const Record ended = honest_record(Board(), {.dice = {.count = 2}}, {{1, 3, "missed_turns"}});
  boost::json::object written = to_json(ended);
  written["added_later"] = true;
  EXPECT_EQ(record_from_json(written), ended);
  EXPECT_EQ(record_from_json(to_json(Record{})), Record{});
}

TEST(RecordJson, NamesWhatItCannotRead) {
  boost::json::object written = to_json(honest_record());
  written["turns"].at(3).at("faces") = "six";
  EXPECT_REFUSED(record_from_json(written), "turn 3: \"faces\" in a turn must be a list");
  written["format"] = 2;
  EXPECT_REFUSED(record_from_json(written), "\"format\" in the record must be 1");
}

}  // namespace
}  // namespace serpentine
