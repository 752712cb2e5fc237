#include <gtest/gtest.h>

#include <serpentine/gateway/api_routes.hpp>

namespace serpentine::gateway {
namespace {

TEST(Allowances, LeaveMostOfWhatAnAddressSharesWhateverOneClientDoes) {
  for (const Route& route : api_routes()) {
    if (route.allowance == nullptr || !route.allowance->by_address) {
      continue;
    }
    const auto& [action, message, shared, own] = *route.allowance;
    ASSERT_TRUE(own) << action;
    EXPECT_GE(shared->burst, 10 * own->burst) << action;
    EXPECT_GE(own->interval, 3 * shared->interval) << action;
  }
}

}  // namespace
}  // namespace serpentine::gateway
