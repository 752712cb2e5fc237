#include <algorithm>

#include <gtest/gtest.h>

#include <serpentine/text/likeness.hpp>

namespace serpentine {
namespace {

bool look_alike(const char* one, const char* other) {
  return std::ranges::any_of(likenesses(one),
                             [&](const std::string& form) { return likenesses(other).contains(form); });
}

TEST(Likeness, SeesThroughOtherAlphabetsDigitsAccentsAndPunctuation) {
  for (const char* copy : {"ALICE MOON", "\u0410lice Moon", "AIice Moon", "A1ice M00n", "Álice Moon", "Alice_Moon.",
                           "AliceMoon", "Alice rnoon", "Ａｌｉｃｅ 𝐌oon", "Ali\u200Dce Moon\u2800"}) {
    EXPECT_TRUE(look_alike(copy, "Alice Moon")) << copy;
  }
  EXPECT_TRUE(look_alike("Da\u03BDe", "Dave"));
  EXPECT_TRUE(look_alike("\u039Dina", "Nina"));
  EXPECT_TRUE(look_alike("Вика", "вика"));
}

TEST(Likeness, KeepsOtherNamesApart) {
  for (const auto& [one, other] : {std::pair{"Ann", "Anna"},
                                   {"Ann", "Ann 2"},
                                   {"Ann", "Ann (guest)"},
                                   {"रमा", "रीमा"},
                                   {"कल", "कुल"},
                                   {"🐍", "🎲"},
                                   {"!!", "??"}}) {
    EXPECT_FALSE(look_alike(one, other)) << one << " " << other;
  }
}

TEST(MarkedAsGuest, IsStillAName) {
  EXPECT_EQ(marked_as_guest("Ann", 1), "Ann (guest)");
  EXPECT_EQ(marked_as_guest("Ann", 2), "Ann (guest 2)");
  EXPECT_EQ(marked_as_guest("Zoë with a rather long n", 1), "Zoë with a rathe (guest)");
}

}  // namespace
}  // namespace serpentine
