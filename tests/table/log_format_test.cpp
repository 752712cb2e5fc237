#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include <serpentine/fairness/verify.hpp>
#include <serpentine/table/event_json.hpp>
#include <serpentine/table/history.hpp>

namespace serpentine::table {
namespace {

// Stored in format 1. Every later version must read these, so the files are never edited.
std::vector<std::string> format_1_log(const std::string& name = "log-format-1.jsonl") {
  std::ifstream file(SERPENTINE_CASES "/" + name);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) {
    lines.push_back(line);
  }
  return lines;
}

constexpr auto kPowerUpLog = "log-format-1-power-ups.jsonl";

TEST(LogFormat, EveryKindOfEventIsWrittenAsItWasRead) {
  std::set<std::size_t> kinds;
  std::vector<std::string> lines = format_1_log();
  std::ranges::copy(format_1_log(kPowerUpLog), std::back_inserter(lines));
  std::ranges::copy(format_1_log("log-format-1-tournament.jsonl"), std::back_inserter(lines));
  for (const std::string& line : lines) {
    const Event event = decode(line);
    EXPECT_EQ(encode(event), line);
    kinds.insert(event.what.index());
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<Happening>);
}

TEST(LogFormat, AStoredGameStillVerifies) {
  const History history = read_history(format_1_log());
  const Record record =
      make_record(history, ServerSeed::from_hex("20fd77fb45a1b69de7ca5782d865656ce053dcd80b26f17960cd686c3ddc9737"));
  EXPECT_EQ(history.state.status, Status::finished);
  EXPECT_EQ(find_problem(record), std::nullopt);
}

TEST(LogFormat, AStoredGameWithPowerUpsStillVerifies) {
  const History history = read_history(format_1_log(kPowerUpLog));
  const Record record =
      make_record(history, ServerSeed::from_hex("4e8ef4a2d3ec35f19db9d91c7e3449b314fe2bf7917fbe8a8719669bcbd4acf1"));
  EXPECT_GT(history.state.choices_offered, 3);
  EXPECT_EQ(find_problem(record), std::nullopt);
}

TEST(LogFormat, AStoredGameSettledByTimeStillVerifies) {
  const History history = read_history(format_1_log("log-format-1-tournament.jsonl"));
  const Record record =
      make_record(history, ServerSeed::from_hex("38f9f8fad77cbad2065ed812eb8b4a2e8feee6fcc81823073333f9d4e0b5a69e"));
  EXPECT_EQ(record.end_reason, "time_limit");
  EXPECT_EQ(find_problem(record), std::nullopt);
}

TEST(LogFormat, TheRecordOfAnUnfinishedGameHasNoSeed) {
  std::vector<std::string> log = format_1_log();
  log.pop_back();
  EXPECT_EQ(make_record(read_history(log), ServerSeed::random()).server_seed, std::nullopt);
}

TEST(LogFormat, ALaterFormatIsRefused) {
  std::string created = format_1_log().at(0);
  created.replace(created.find("\"format\":1"), 10, "\"format\":2");
  EXPECT_THAT([&] { decode(created); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("newer version")));
}

}  // namespace
}  // namespace serpentine::table
