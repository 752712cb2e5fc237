#include <boost/json/serialize.hpp>

#include <serpentine/formats/json.hpp>

#include "cli/program.hpp"
#include "fairness/honest_record.hpp"

namespace serpentine {
namespace {

using testing::HasSubstr;
using VerifyCommand = Program;

std::string text_of(const Record& record) {
  return boost::json::serialize(to_json(record));
}

TEST_F(VerifyCommand, AnHonestRecordExitsWithZero) {
  const Record record = honest_record();
  const Finished verified = run({"verify", write_file("record.json", text_of(record)), "--json", "--commitment",
                                 record.commitment, "--client-seed", "ann-1"});
  EXPECT_EQ(verified.status, 0);
  EXPECT_EQ(parse_json(verified.out), parse_json(R"({"valid": true, "problem": null, "ended_early": false})"));
}

TEST_F(VerifyCommand, ATamperedRecordExitsWithOne) {
  Record record = honest_record();
  record.turns[2].faces = {0};
  const Finished verified = run({"verify", "-", "--json"}, text_of(record));
  EXPECT_EQ(verified.status, 1);
  EXPECT_EQ(parse_json(verified.out).at("valid"), false);
  EXPECT_THAT(run({"verify", "-"}, text_of(record)).out, testing::StartsWith("Not valid: turn 2"));
}

TEST_F(VerifyCommand, AnotherCommitmentOrSeedExitsWithOne) {
  EXPECT_EQ(run({"verify", "-", "--commitment", std::string(64, 'f')}, text_of(honest_record())).status, 1);
  EXPECT_EQ(run({"verify", "-", "--client-seed", "ben"}, text_of(honest_record())).status, 1);
}

TEST_F(VerifyCommand, UnreadableInputExitsWithTwo) {
  const std::string text = text_of(honest_record());
  expect_refusal({"verify", "-"}, "ends too soon", text.substr(0, text.size() / 2));
  expect_refusal({"verify", "-"}, "\"format\" is missing from the record", "{}");
  expect_refusal({"verify", "-", "--commitment", ""}, "64 hexadecimal digits", text);
  expect_refusal({"verify", "-", "--client-seed", "a b"}, "A-Z a-z 0-9", text);
}

TEST_F(VerifyCommand, SaysWhenAGameEndedEarly) {
  Record record = honest_record(Board(), {}, {}, 10);
  record.end_reason = "abandoned";
  const Finished verified = run({"verify", "-"}, text_of(record));
  EXPECT_EQ(verified.status, 0);
  EXPECT_THAT(verified.out, HasSubstr("ended early (abandoned)"));
}

}  // namespace
}  // namespace serpentine
