#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include <serpentine/cli/input.hpp>
#include <serpentine/formats/board_import.hpp>
#include <serpentine/formats/json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/text/unicode.hpp>

namespace serpentine {
namespace {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;
constexpr std::size_t kMaxBoardBytes = 4 * kMebibyte;
constexpr std::size_t kMaxRulesBytes = 1 * kMebibyte;
constexpr std::size_t kMaxRecordBytes = 32 * kMebibyte;
constexpr std::size_t kMaxShownPathCharacters = 200;

std::string last_error() {
  return std::generic_category().message(errno);
}

// Pipes and devices have no size to ask for, so the limit applies while reading.
std::string read_stream(std::FILE* stream, std::size_t max_bytes) {
  std::string bytes;
  std::array<char, 65'536> buffer{};
  while (std::feof(stream) == 0) {
    bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), stream));
    if (std::ferror(stream) != 0) {
      throw InvalidInput(last_error());
    }
    if (bytes.size() > max_bytes) {
      throw InvalidInput(fmt::format("it is larger than the limit of {} MiB", max_bytes / kMebibyte));
    }
  }
  return bytes;
}

std::string read_file(const std::string& path, std::size_t max_bytes) {
  if (path == kStandardInput) {
    return read_stream(stdin, max_bytes);
  }
  const std::unique_ptr<std::FILE, decltype(&std::fclose)> file(std::fopen(path.c_str(), "rb"), &std::fclose);
  if (file == nullptr) {
    throw InvalidInput(last_error());
  }
  return read_stream(file.get(), max_bytes);
}

std::string source_name(const std::string& path) {
  return path == kStandardInput ? "standard input" : escape(path, kMaxShownPathCharacters);
}

template <typename Parse>
auto load_file(const std::string& path, std::size_t max_bytes, const Parse& parse) {
  try {
    return parse(read_file(path, max_bytes));
  } catch (const InvalidInput& refusal) {
    throw InvalidInput(source_name(path) + ": " + refusal.what());
  }
}

template <typename Value>
Value load_json_file(const std::string& path, std::size_t max_bytes, Value (*from_json)(const boost::json::value&)) {
  return load_file(path, max_bytes,
                   [&](std::string bytes) { return from_json(parse_json(utf8_from_file_bytes(std::move(bytes)))); });
}

// A bare word that names no file is taken as a built-in name too, so that its refusal lists the names.
bool means_built_in(const std::string& argument, const std::vector<std::string_view>& names) {
  if (std::ranges::find(names, argument) != names.end()) {
    return true;
  }
  std::error_code ignored;
  return argument != kStandardInput && argument.find_first_of("./") == std::string::npos &&
         !std::filesystem::exists(argument, ignored);
}

}  // namespace

Board load_board(const std::string& argument) {
  if (means_built_in(argument, built_in_board_names())) {
    return built_in_board(argument);
  }
  const ImportedBoard imported = load_file(argument, kMaxBoardBytes, import_board);
  for (const std::string& note : imported.notes) {
    fmt::print(stderr, "{}: {}\n", source_name(argument), note);
  }
  return imported.board;
}

RuleSet load_rules(const std::string& argument) {
  const std::size_t start = argument.find_first_not_of(" \t\r\n");
  if (start != std::string::npos && argument[start] == '{') {
    try {
      return rules_from_json(parse_json(argument));
    } catch (const InvalidInput& refusal) {
      throw InvalidInput(std::string("--rules: ") + refusal.what());
    }
  }
  if (means_built_in(argument, rule_preset_names())) {
    return rule_preset(argument);
  }
  return load_json_file(argument, kMaxRulesBytes, rules_from_json);
}

Record load_record(const std::string& argument) {
  return load_json_file(argument, kMaxRecordBytes, record_from_json);
}

}  // namespace serpentine
