#include <serpentine/text/unicode.hpp>

#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using namespace std::string_literals;

TEST(DisplayWidth, CountsTerminalColumns) {
  EXPECT_EQ(display_width("Ann"), 3);
  EXPECT_EQ(display_width("e\u0301"), 1);
  EXPECT_EQ(display_width("李明"), 4);
  EXPECT_EQ(display_width("👩\u200D🚀"), 2);
}

TEST(FileBytes, Utf16OfEitherOrderBecomesUtf8) {
  EXPECT_EQ(utf8_from_file_bytes("\xFF\xFEz\0\x3D\xD8\x0D\xDC"s), "z🐍");
  EXPECT_EQ(utf8_from_file_bytes("\xFE\xFF\0z\xD8\x3D\xDC\x0D"s), "z🐍");
  EXPECT_EQ(utf8_from_file_bytes("z🐍"), "z🐍");
}

TEST(FileBytes, BrokenUtf16IsRefused) {
  EXPECT_REFUSED(utf8_from_file_bytes("\xFF\xFEz"), "middle of a character");
  EXPECT_REFUSED(utf8_from_file_bytes("\xFF\xFE\x3D\xD8z\0"s), "broken character");
}

}  // namespace
}  // namespace serpentine
