#pragma once

#include <initializer_list>
#include <string>

#include <serpentine/formats/board_import.hpp>
#include <serpentine/rules/board_builder.hpp>

#include "rules/refusal.hpp"

namespace serpentine {

inline void expect_imported_as(const Board& board, std::initializer_list<std::string> files) {
  for (const std::string& file : files) {
    EXPECT_EQ(refusal_of([&] { EXPECT_TRUE(import_board(file).board == board) << file; }), "(accepted)") << file;
  }
}

inline void expect_three_jumps(std::initializer_list<std::string> files) {
  expect_imported_as(BoardBuilder().ladder(4, 14).ladder(9, 31).snake(17, 7).build(), files);
}

}  // namespace serpentine
