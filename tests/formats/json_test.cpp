#include <serpentine/formats/json.hpp>
#include <serpentine/formats/object_reader.hpp>

#include "rules/refusal.hpp"

namespace serpentine {
namespace {

TEST(Json, NamesTheLineAndColumnOfAMistake) {
  EXPECT_REFUSED(parse_json("{\r\n  \"李\": oops}"), "line 2, column 8: unexpected \"oops}\"");
  EXPECT_REFUSED(parse_json("[1, 2, ]"), "line 1, column 8: there is a comma before the closing bracket");
  EXPECT_REFUSED(parse_json("{\"size\": 3"), "ends too soon");
  EXPECT_REFUSED(parse_json("{} {}"), "after the end");
  EXPECT_REFUSED(parse_json(" \n"), "empty");
}

TEST(Json, EscapesTheTextThatItQuotes) {
  EXPECT_REFUSED(parse_json("\x1b[2J"), R"("\x1b[2J")");
  EXPECT_REFUSED(parse_json("\"caf\xe9\""), "bad JSON at line 1");
}

TEST(Json, SkipsAByteOrderMark) {
  EXPECT_EQ(parse_json("\xEF\xBB\xBF[7]").at(0), 7);
}

TEST(Json, LimitsNesting) {
  EXPECT_TRUE(parse_json(std::string(16, '[') + std::string(16, ']')).is_array());
  EXPECT_REFUSED(parse_json(std::string(17, '[') + std::string(17, ']')), "more than 16 levels");
}

TEST(Json, RefusesARepeatedKeyHoweverItIsSpelt) {
  EXPECT_REFUSED(parse_json(R"({"a": {"b": 1}, "a": 2})"), "column 17: the key \"a\" is given twice");
  EXPECT_REFUSED(parse_json(R"([{"a": 1, "\u0061": 2}])"), "\"a\" is given twice");
  EXPECT_EQ(parse_json(R"({"a": {"a": "\":{"}, "b": {"a": "\\"}})").as_object().size(), 2U);
}

TEST(ObjectReader, TellsAbsentFromWrong) {
  const auto value = parse_json(R"({"whole": 4.0, "half": 4.5, "digits": "4", "nothing": null, "huge": 1e300})");
  const ObjectReader reader(value, "the body");
  EXPECT_EQ(reader.integer("absent", 0, 9), std::nullopt);
  EXPECT_EQ(reader.integer("whole", 0, 9), 4);
  EXPECT_REFUSED(reader.integer("whole", 5, 9), "\"whole\" in the body must be a whole number in 5..9, not 4");
  EXPECT_REFUSED(reader.integer("half", 0, 9), "not 4.5");
  EXPECT_REFUSED(reader.integer("huge", 0, 9), "not 1e+300");
  EXPECT_REFUSED(reader.integer("digits", 0, 9), "not the text \"4\"");
  EXPECT_REFUSED(reader.text("nothing"), "must be text, not null");
  EXPECT_REFUSED(reader.boolean("whole"), "must be true or false");
  EXPECT_REFUSED(reader.require("absent"), "\"absent\" is missing from the body");
}

TEST(ObjectReader, RefusesUnknownKeysAndOtherTypes) {
  EXPECT_REFUSED(ObjectReader(parse_json(R"({"c": 1})"), "it", {"a", "b"}), "unknown key \"c\" in it; expected a or b");
  EXPECT_REFUSED(ObjectReader(parse_json(R"({"c": 1})"), "it", {}), "it takes none");
  EXPECT_REFUSED(ObjectReader(parse_json("[]"), "it", {"a"}), "it must be a JSON object, not a list");
}

}  // namespace
}  // namespace serpentine
