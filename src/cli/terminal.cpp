#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <sys/ioctl.h>
#include <unistd.h>

#include <serpentine/cli/terminal.hpp>

namespace serpentine {
namespace {

constexpr std::size_t kMaxLineBytes = 200;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing changes the environment.
  return value == nullptr ? "" : value;
}

bool redraws(int descriptor) {
  return isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

}  // namespace

Terminal current_terminal() {
  Terminal terminal;
  terminal.redraws = redraws(STDOUT_FILENO);
  terminal.colours = terminal.redraws && environment("NO_COLOR").empty();
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    terminal.columns = size.ws_col;
    terminal.rows = size.ws_row;
  }
  return terminal;
}

bool errors_redraw() {
  return redraws(STDERR_FILENO);
}

std::optional<std::string> read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) {
      return line.empty() ? std::nullopt : std::optional(line);
    }
    if (line.size() < kMaxLineBytes) {
      line += static_cast<char>(byte);
    }
  }
  return line;
}

}  // namespace serpentine
