#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>
#include <serpentine/text/word_filter.hpp>

#include "rules/refusal.hpp"

namespace serpentine {
namespace {

TEST(NameKey, IsTheSameWhateverTheCaseFormOrInvisibleCharacters) {
  for (const char* same : {"RENÉ B", "rene\u0301 b", "Ｒｅｎé\u00A0Ｂ", "Re\u200Dné  B", "𝐑ené B"}) {
    EXPECT_EQ(name_key(same), name_key("René B")) << same;
  }
  EXPECT_EQ(name_key("Straße"), name_key("STRASSE"));
  EXPECT_NE(name_key("Rene B"), name_key("René B"));
}

TEST(WordFilter, SeesThroughThinDisguises) {
  const WordFilter filter({"toad", "*newt*"});
  for (const char* name :
       {"TOAD", "Big tóad", "t0ad", "t.o.a.d", "toad99", "Ｔｏａｄ", "to\u200Bad", "MrN3wtFace", "ne wt on"}) {
    EXPECT_FALSE(filter.allows(name)) << name;
  }
}

TEST(WordFilter, LetsAWordStandInsideAnotherUnlessToldNotTo) {
  const WordFilter filter({"toad", "*newt*"});
  for (const char* name : {"Toadstool", "Ann", "🐍", "राम", "007"}) {
    EXPECT_TRUE(filter.allows(name)) << name;
  }
}

TEST(WordFilter, AnEntryIsKeptInItsPlainForm) {
  EXPECT_EQ(clean_filter_entry(" *Néwt* "), "*newt*");
  EXPECT_REFUSED(clean_filter_entry("**"), "must be a word");
  EXPECT_REFUSED(clean_filter_entry("newt*"), "a star at each end");
}

TEST(Message, IsOneLineOfBoundedLength) {
  EXPECT_EQ(clean_message(" <b>hi</b> "), "<b>hi</b>");
  EXPECT_EQ(clean_message(std::string(280, 'a')).size(), 280);
  EXPECT_REFUSED(clean_message(std::string(281, 'a')), "the limit is 280");
  EXPECT_REFUSED(clean_message("one\ntwo"), "control character");
}

TEST(Password, IsMeasuredInCharactersAndNeverRepeatedInARefusal) {
  EXPECT_EQ(clean_new_password(" e\u0301234567"), " é234567");
  EXPECT_EQ(refusal_of([] { clean_new_password("ééééééé"); }), "a password must be 8 to 128 characters");
  EXPECT_EQ(refusal_of([] { clean_password(std::string(129, 'x')); }), "a password must be 8 to 128 characters");
}

}  // namespace
}  // namespace serpentine
