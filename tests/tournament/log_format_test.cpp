#include <fstream>

#include "event.hpp"

namespace serpentine::tournament {
namespace {

// Every later version must read this, so the file is never edited.
std::vector<std::string> format_1_log() {
  std::ifstream file(SERPENTINE_CASES "/tournament-format-1.jsonl");
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) {
    lines.push_back(line);
  }
  return lines;
}

TEST(TournamentLog, EveryKindOfEventIsWrittenAsItWasRead) {
  std::set<std::size_t> kinds;
  std::vector<std::string> lines = format_1_log();
  lines.emplace_back(R"({"type":"clocks_reset","at":1})");  // Newer than the file.
  for (const std::string& line : lines) {
    EXPECT_EQ(encode(decode(line)), line);
    kinds.insert(decode(line).what.index());
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<Happening>);
  EXPECT_EQ(read_state(format_1_log()).round(), 2);
}

TEST(TournamentLog, ALaterFormatIsRefused) {
  std::string created = format_1_log().at(0);
  const std::string_view mark = R"("format":1)";
  created.replace(created.find(mark), mark.size(), R"("format":2)");
  EXPECT_THAT([&] { decode(created); }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("newer")));
}

}  // namespace
}  // namespace serpentine::tournament
