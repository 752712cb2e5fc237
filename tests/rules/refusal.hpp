#pragma once

#include <string>

#include <gmock/gmock.h>

#include <serpentine/rules/invalid_input.hpp>

namespace serpentine {

// The message with which `action` is refused.
template <typename Action>
std::string refusal_of(const Action& action) {
  try {
    action();
  } catch (const InvalidInput& refusal) {
    return refusal.what();
  }
  return "(accepted)";
}

}  // namespace serpentine

#define EXPECT_REFUSED(statement, part_of_message) \
  EXPECT_THAT(serpentine::refusal_of([&] { statement; }), testing::HasSubstr(part_of_message))
