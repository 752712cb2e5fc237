#include <gtest/gtest.h>

#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

TEST(Quote, KeepsTextInAnyScript) {
  EXPECT_EQ(quote("Zoë 李 🐍"), "\"Zoë 李 🐍\"");
}

TEST(Quote, EscapesWhatCouldSteerATerminal) {
  EXPECT_EQ(quote("\x1b\n\x7f\xc2\x9b"), R"("\x1b\x0a\x7f\x9b")");
  EXPECT_EQ(quote("a\xe2\x80\xae"), R"("a\u202e")");
}

TEST(Quote, EscapesEveryKindOfBrokenUtf8) {
  EXPECT_EQ(quote("\xff"), R"("\xff")");
  EXPECT_EQ(quote("\xe2\x82"), R"("\xe2\x82")");
  EXPECT_EQ(quote("\xc0\xaf"), R"("\xc0\xaf")");
  EXPECT_EQ(quote("\xed\xa0\x80"), R"("\xed\xa0\x80")");
  EXPECT_EQ(quote("\xf4\x90\x80\x80"), R"("\xf4\x90\x80\x80")");
}

TEST(Quote, CutsBetweenCharacters) {
  EXPECT_EQ(quote("李李李", 2), "\"李李...\"");
  EXPECT_EQ(quote("李李", 2), "\"李李\"");
}

}  // namespace
}  // namespace serpentine
