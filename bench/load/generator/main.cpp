#include <csignal>
#include <iostream>

#include <unistd.h>

#include "conductor.hpp"

namespace {

void give_up(int /*signal*/) {
  constexpr std::string_view kMessage = "serpentine-load: --limit-seconds has passed\n";
  std::ignore = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  _exit(2);
}

}  // namespace

int main(int count, char** values) {
  const std::span<char*> arguments(values + 1, count - 1);
  if (!arguments.empty() && std::string_view(arguments.front()) == "--help") {
    std::cout << load::kUsage;
    return 0;
  }
  try {
    const load::Settings settings = load::read_settings(arguments);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGALRM, give_up);
    alarm(settings.limit_seconds);
    return load::conduct(settings) ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "serpentine-load: " << error.what() << '\n';
    return 2;
  }
}
