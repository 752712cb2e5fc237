#include <gmock/gmock.h>

#include <serpentine/gateway/socket_frame.hpp>

namespace serpentine::gateway {
namespace {

std::string roll_with_id(const std::string& id) {
  return R"({"type": "roll", "game": "g", "expected_turn": 3, "request_id": ")" + id + "\"}";
}

TEST(SocketFrame, ARequestIdIsMeasuredInCharacters) {
  std::string id;
  for (int count = 0; count < 64; ++count) {
    id += "é";
  }
  EXPECT_EQ(read_frame(roll_with_id(id)).problem, std::nullopt);
  EXPECT_THAT(read_frame(roll_with_id(id + "e")).problem.value(), testing::HasSubstr("1 to 64"));
  EXPECT_THAT(read_frame(roll_with_id("")).problem.value(), testing::HasSubstr("1 to 64"));
}

TEST(SocketFrame, ABadRollStillNamesItsRequest) {
  const Frame frame = read_frame(R"({"type": "roll", "game": "g", "expected_turn": "3", "request_id": "r"})");
  EXPECT_THAT(frame.problem.value(), testing::HasSubstr("expected_turn"));
  EXPECT_EQ(frame.request_id, "r");
  EXPECT_EQ(frame.game, "g");
}

}  // namespace
}  // namespace serpentine::gateway
