#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

// The subcommands' options and help. Only these files and main.cpp include CLI11, which is slow to compile.
namespace serpentine {

// Runs the subcommand that the user named, and gives its exit status.
using Chosen = std::function<int()>;

// The options for CLI11 to fill in. If the user names `command`, `chosen` will call `run` with them.
template <typename Options>
Options& options_for(CLI::App& command, Chosen& chosen, int (*run)(const Options&)) {
  auto options = std::make_shared<Options>();
  command.callback([&chosen, run, options] { chosen = [run, options] { return run(*options); }; });
  return *options;
}

// CLI11 would take an empty value for no value, and --commitment "$UNSET" would then check nothing.
CLI::Option* add_optional(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                          const std::string& help);

void add_board(CLI::App& command, std::string& board);
void add_rules(CLI::App& command, std::string& rules);
void add_board_and_rules(CLI::App& command, std::string& board, std::string& rules);

void add_player_commands(CLI::App& app, Chosen& chosen);
void add_designer_commands(CLI::App& app, Chosen& chosen);
void add_operator_commands(CLI::App& app, Chosen& chosen);

}  // namespace serpentine
