#include <serpentine/gateway/socket_frame.hpp>

#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace serpentine;
  const gateway::Frame frame = gateway::read_frame(as_text(data, size));
  if (frame.problem) {
    require_safe_to_show(*frame.problem);
    return 0;
  }
  require(frame.game || frame.type == gateway::FrameType::ping, "a frame about a game names it");
  require(frame.type != gateway::FrameType::roll || (frame.request_id && frame.expected_turn >= 0), "a roll is whole");
  return 0;
}
