#pragma once

#include <optional>
#include <string>

namespace serpentine {

// What standard output can show.
struct Terminal {
  bool redraws = false;
  bool colours = false;
  int columns = 80;
  int rows = 40;
};

// Honours NO_COLOR and TERM=dumb. A pipe or a file gets plain text.
Terminal current_terminal();

// Whether standard error is a terminal on which a line can be redrawn.
bool errors_redraw();

// The start of the next line of standard input, or nothing at its end.
std::optional<std::string> read_line();

}  // namespace serpentine
