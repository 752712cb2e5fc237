#include <serpentine/cli/options/declare.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/rules/rule_set.hpp>

namespace serpentine {

CLI::Option* add_optional(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                          const std::string& help) {
  return command.add_option_function<std::string>(name, [&value](const std::string& given) { value = given; }, help);
}

void add_board(CLI::App& command, std::string& board) {
  const std::string names = list_choices(built_in_board_names());
  command.add_option("BOARD", board, "A JSON, CSV or text file, - for standard input, or " + names)
      ->type_name("")
      ->capture_default_str();
}

void add_rules(CLI::App& command, std::string& rules) {
  command.add_option("--rules", rules, "A JSON file, inline JSON, or the preset " + list_choices(rule_preset_names()))
      ->type_name("RULES")
      ->capture_default_str();
}

void add_board_and_rules(CLI::App& command, std::string& board, std::string& rules) {
  add_board(command, board);
  add_rules(command, rules);
}

}  // namespace serpentine
