#include <serpentine/formats/board_csv.hpp>
#include <serpentine/formats/board_import.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/board_svg.hpp>
#include <serpentine/formats/json.hpp>
#include <serpentine/rules/board_builder.hpp>

#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using testing::HasSubstr;
using testing::Not;

BoardBuilder board_with_everything() {
  BoardBuilder builder;
  builder.name("Garden").size(60).columns(6).numbering(Numbering::rows).ladder(4, 14).snake(17, 7).portal(58, 23);
  return builder.special_cell(33, built_in_effect("skip_turn")).label(33, "3 x 4").label(60, "Home");
}

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

TEST(BoardLabels, AreInTheJsonOnlyIfThereAreAny) {
  const Board board = board_with_everything().build();
  EXPECT_EQ(to_json(board).at("labels"), parse_json(R"({"33": "3 x 4", "60": "Home"})"));
  EXPECT_TRUE(board_from_json(to_json(board)) == board);
  EXPECT_FALSE(to_json(Board()).contains("labels"));
  EXPECT_REFUSED(board_from_json(parse_json(R"({"labels": {"x": "y"}})")), "\"x\" in \"labels\"");
  EXPECT_REFUSED(board_from_json(parse_json(R"({"labels": {"3": 12}})")), "the label of cell 3");
}

TEST(BoardCsv, HasARowForEachPart) {
  EXPECT_EQ(to_csv(board_with_everything().build()),
            "kind,start,end,value\r\nname,,,\"Garden\"\r\nsize,,,60\r\ncolumns,,,6\r\nnumbering,,,rows\r\n"
            "ladder,4,14,\r\nsnake,17,7,\r\nportal,58,23,\r\nskip_turn,33,,\r\n"
            "label,33,,\"3 x 4\"\r\nlabel,60,,\"Home\"\r\n");
}

TEST(BoardCsv, ReadsBackAsTheSameBoardWithoutNotes) {
  EXPECT_TRUE(import_board(to_csv(Board())).board == Board());
  for (const std::string text : {"=1+1", "'=1", "''", "a;=b", "a;'-b", " ", " x ", "\"", "\"=\",", "# 4", "4", "start",
                                 "4;5;6", "→ é 🐍", "\u00A0", "sep=;"}) {
    const Board board = board_with_everything().name(text).label(1, text).build();
    const ImportedBoard imported = import_board(to_csv(board));
    EXPECT_EQ(to_json(imported.board), to_json(board));
    EXPECT_THAT(imported.notes, testing::IsEmpty());
  }
}

TEST(BoardCsv, WritesNoFormula) {
  const std::string csv = to_csv(BoardBuilder().name("=A1").label(1, "+1").label(2, " -1").label(3, "x;@y").build());
  for (const char* guarded : {"\"'=A1\"", "\"'+1\"", "\"' -1\"", "\"x;'@y\""}) {
    EXPECT_THAT(csv, HasSubstr(guarded));
  }
}

TEST(BoardSvg, ShowsEveryPart) {
  const std::string svg = to_svg(board_with_everything().build());
  for (int cell = 1; cell <= 60; ++cell) {
    EXPECT_THAT(svg, HasSubstr(">" + std::to_string(cell) + "</text>"));
  }
  EXPECT_EQ(occurrences(svg, "class=\"ladder\""), 1);
  EXPECT_EQ(occurrences(svg, "class=\"snake\""), 1);
  EXPECT_EQ(occurrences(svg, ">58</text>"), 2) << "on its cell, and on the portal that leads there";
  for (const char* part : {"<title>Garden</title>", ">3 x 4</text>", ">Miss a turn</text>", "height=\"250mm\""}) {
    EXPECT_THAT(svg, HasSubstr(part));
  }
}

TEST(BoardSvg, KeepsUsersTextAsText) {
  const std::string svg = to_svg(BoardBuilder().name("</title><script>").label(5, "<a>&\uFFFF").build());
  EXPECT_THAT(svg, testing::AllOf(Not(HasSubstr("<script")), Not(HasSubstr("<a>")), Not(HasSubstr("\uFFFF"))));
  EXPECT_THAT(svg, HasSubstr("&#60;a&#62;&#38;"));
}

TEST(BoardSvg, DrawsTheOddestShapesWithFiniteNumbers) {
  for (const int columns : {1, 100}) {
    const std::string svg = to_svg(
        BoardBuilder().size(1000).columns(columns).snake(999, 1).snake(3, 2).ladder(4, 5).jump({"wind", 7, 9}).build());
    EXPECT_THAT(svg, testing::AllOf(Not(HasSubstr("nan")), Not(HasSubstr("inf")), testing::EndsWith("</svg>\n")));
  }
}

}  // namespace
}  // namespace serpentine
