#include <gmock/gmock.h>

#include <serpentine/gateway/strain.hpp>

namespace serpentine::gateway {
namespace {

using namespace std::chrono_literals;

class StrainTest : public testing::Test {
 protected:
  void roll_for(Millis time, Millis every, Millis taking) {
    for (const Time until = now + time; now < until; now += every) {
      strain.note_roll(now, taking);
    }
  }

  int admitted_of(int newcomers) {
    int admitted = 0;
    for (int asked = 0; asked < newcomers; ++asked) {
      admitted += strain.admit_newcomer(now) ? 1 : 0;
    }
    return admitted;
  }

  Strain strain;
  Time now{1000s};
};

TEST_F(StrainTest, ManySlowRollsAreAnOverloadUntilTheyAreQuickAgain) {
  roll_for(1s, 1ms, 80ms);
  EXPECT_TRUE(strain.overloaded(now));
  roll_for(1s, 1ms, 5ms);
  EXPECT_TRUE(strain.overloaded(now));
  roll_for(2s, 1ms, 5ms);
  EXPECT_FALSE(strain.overloaded(now));
}

TEST_F(StrainTest, SoAreQuickRollsThatWaitedToBeRead) {
  strain.loop_lag = [] { return 48ms; };
  roll_for(1s, 1ms, 5ms);
  EXPECT_TRUE(strain.overloaded(now));
}

TEST_F(StrainTest, SoAreManySlowRollsAmongMoreQuickOnes) {
  for (int round = 0; round < 100; ++round) {
    roll_for(5ms, 1ms, 80ms);
    roll_for(6ms, 1ms, 5ms);
  }
  EXPECT_TRUE(strain.overloaded(now));
}

TEST_F(StrainTest, NewcomersAreRationedOnlyForAWhileAfterAnOverload) {
  EXPECT_EQ(admitted_of(1000), 1000);
  roll_for(1s, 1ms, 80ms);
  EXPECT_EQ(admitted_of(1000), 0);
  while (strain.overloaded(now)) {
    now += 1ms;
  }
  EXPECT_EQ(admitted_of(1000), 4);
  EXPECT_EQ(admitted_of(1000), 0);
  now += 5s;
  EXPECT_EQ(admitted_of(1000), 29);
  now += 10s;
  EXPECT_EQ(admitted_of(1000), 1000);
}

TEST_F(StrainTest, AClockThatIsSetBackNeitherBringsBackAnOverloadNorHidesOne) {
  roll_for(1s, 1ms, 80ms);
  now -= 500s;
  EXPECT_EQ(admitted_of(1000), 1000);
  roll_for(1s, 1ms, 80ms);
  EXPECT_TRUE(strain.overloaded(now));
}

TEST_F(StrainTest, OneStallIsNoOverloadWhereverItFalls) {
  for (Millis before = 500ms; before < 750ms; before += 10ms) {
    roll_for(before, 1ms, 5ms);
    roll_for(250ms, 1ms, 900ms);
    roll_for(500ms, 1ms, 5ms);
    EXPECT_FALSE(strain.overloaded(now)) << before.count();
  }
}

TEST_F(StrainTest, NorAreAFewSlowGames) {
  roll_for(5s, 20ms, 500ms);
  EXPECT_FALSE(strain.overloaded(now));
}

}  // namespace
}  // namespace serpentine::gateway
