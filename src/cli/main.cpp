#include <cstdio>
#include <exception>
#include <iostream>
#include <string>

#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/options/declare.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

constexpr std::size_t kMaxMessageCharacters = 400;

// After a mistyped option CLI11 repeats its value, which may be a URL with a password.
std::string without_credentials(std::string message) {
  const auto scheme_end = message.find("://");
  const auto at = message.rfind('@');
  if (scheme_end != std::string::npos && at != std::string::npos && at > scheme_end) {
    message.replace(scheme_end, at - scheme_end, "://...");
  }
  return message;
}

int refuse_usage(const CLI::App& app, const CLI::ParseError& error) {
  const auto named = app.get_subcommands();
  const std::string command = named.empty() ? "serpentine" : "serpentine " + named.front()->get_name();
  std::cerr << "serpentine: " << escape(without_credentials(error.what()), kMaxMessageCharacters) << "\nTry '"
            << command << " --help'.\n";
  return kExitBadInput;
}

int run_command_line(int argc, char** argv) {
  CLI::App app("Snakes & Ladders, online and in the terminal.", "serpentine");
  app.set_version_flag("--version", "serpentine " SERPENTINE_VERSION);
  app.require_subcommand(0, 1);
  app.footer("'serpentine SUBCOMMAND --help' gives the options and examples.");
  Chosen chosen;
  add_player_commands(app, chosen);
  add_designer_commands(app, chosen);
  add_operator_commands(app, chosen);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    return refuse_usage(app, error);
  }
  if (!chosen) {
    std::cerr << app.help();
    return kExitBadInput;
  }
  const int status = chosen();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw std::runtime_error("the output could not be written");
  }
  return status;
}

}  // namespace
}  // namespace serpentine

int main(int argc, char** argv) {
  try {
    return serpentine::run_command_line(argc, argv);
  } catch (const serpentine::InvalidInput& refusal) {
    std::cerr << "serpentine: " << refusal.what() << '\n';
  } catch (const std::exception& error) {
    std::cerr << "serpentine: " << serpentine::escape(error.what(), serpentine::kMaxMessageCharacters) << '\n';
  }
  return serpentine::kExitBadInput;
}
