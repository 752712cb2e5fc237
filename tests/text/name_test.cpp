#include <serpentine/text/name.hpp>

#include "rules/refusal.hpp"

namespace serpentine {
namespace {

const std::string kFamily = "👨\u200D👩\u200D👧\u200D👦";

std::string repeated(const std::string& text, int times) {
  std::string result;
  for (int count = 0; count < times; ++count) {
    result += text;
  }
  return result;
}

TEST(Name, AnyScriptComesThroughUnchanged) {
  for (const std::string name :
       {"Ann Lee", "李明", "أحمد", "علی\u200Cرضا", "श्रीराम", "ශ්\u200Dරී", "น้ำผึ้ง", "🇧🇷", "❤\uFE0F", "<b>'x'</b>"}) {
    EXPECT_EQ(clean_name(name), name);
  }
  EXPECT_EQ(clean_name(kFamily), kFamily);
}

TEST(Name, IsTrimmedAndComposed) {
  EXPECT_EQ(clean_name(" \u3000Zoe\u0308\u00A0\n"), "Zoë");
}

TEST(Name, IsMeasuredInCharactersAsAReaderSeesThem) {
  EXPECT_EQ(clean_name(repeated("🇧🇷", 24)), repeated("🇧🇷", 24));
  EXPECT_REFUSED(clean_name(repeated("🇧🇷", 25)), "the limit is 24 characters");
  EXPECT_REFUSED(clean_name(repeated("a", 25)), "too long");
}

TEST(Name, HasABoundOnBytesToo) {
  EXPECT_REFUSED(clean_name("a" + repeated("\u200D", 200)), "too long");
  EXPECT_LT(refusal_of([] { clean_name(repeated("a", 100'000)); }).size(), 120U);
}

TEST(Name, RefusesControlCharactersAndDirectionOverrides) {
  EXPECT_REFUSED(clean_name("a\x1b[2J"), R"("a\x1b[2J" holds a control character)");
  EXPECT_REFUSED(clean_name("a\nb"), "control character");
  EXPECT_REFUSED(clean_name(std::string("a\0b", 3)), "control character");
  EXPECT_REFUSED(clean_name("a\u009B"), "control character");
  EXPECT_REFUSED(clean_name("a\u202Eb"), "direction override");
  EXPECT_REFUSED(clean_name("a\u2067b"), "direction override");
  EXPECT_REFUSED(clean_name("caf\xe9"), "not valid UTF-8");
}

TEST(Name, NeedsSomethingVisible) {
  for (const char* name : {"", "  ", "\u200B\u200D", "\u3164", "\u2800", "\uFE0F", "\u0301", "\u00AD"}) {
    EXPECT_REFUSED(clean_name(name), "visible");
  }
}

TEST(Name, RefusesATowerOfAccents) {
  EXPECT_REFUSED(clean_name("x" + repeated("\u0301", 7)), "accents on one letter");
  EXPECT_REFUSED(clean_name("x" + repeated("\u0301\u200D", 7)), "accents on one letter");
}

}  // namespace
}  // namespace serpentine
