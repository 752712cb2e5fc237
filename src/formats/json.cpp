#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <boost/json/parse.hpp>
#include <boost/json/stream_parser.hpp>

#include <serpentine/formats/json.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

namespace json = boost::json;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kWhitespace = " \t\r\n";
constexpr std::size_t kExcerptCharacters = 16;

[[noreturn]] void refuse_at(std::string_view text, std::size_t offset, const std::string& cause) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line_so_far = before.substr(before.rfind('\n') + 1);
  const auto line = std::ranges::count(before, '\n') + 1;
  const auto column = std::ranges::count_if(line_so_far, [](char byte) { return (byte & 0xC0) != 0x80; }) + 1;
  throw InvalidInput("bad JSON at line " + std::to_string(line) + ", column " + std::to_string(column) + ": " + cause);
}

std::string explain(const json::error_code& error, std::string_view text, std::size_t offset) {
  const std::string_view rest = text.substr(offset);
  if (error == json::error::too_deep) {
    return "it is nested more than " + std::to_string(kMaxJsonDepth) + " levels deep";
  }
  if (error == json::error::incomplete || rest.empty()) {
    return "the text ends too soon";
  }
  const std::size_t previous = text.substr(0, offset).find_last_not_of(kWhitespace);
  if ((rest.starts_with(']') || rest.starts_with('}')) && previous != std::string_view::npos && text[previous] == ',') {
    return "there is a comma before the closing bracket";
  }
  const std::string excerpt = quote(rest.substr(0, rest.find_first_of("\r\n", 1)), kExcerptCharacters);
  return "unexpected " + excerpt + (error == json::error::extra_data ? " after the end" : "");
}

// The string, quotes included, that opens at `start` of well-formed JSON.
std::string_view string_at(std::string_view text, std::size_t start) {
  std::size_t end = start + 1;
  while (text[end] != '"') {
    end += text[end] == '\\' ? 2 : 1;
  }
  return text.substr(start, end - start + 1);
}

void refuse_repeated_keys(std::string_view text) {
  std::vector<std::set<std::string>> open_objects;
  std::size_t string_start = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (text[offset] == '"') {
      string_start = offset;
      offset += string_at(text, offset).size() - 1;
    } else if (text[offset] == '{') {
      open_objects.emplace_back();
    } else if (text[offset] == '}') {
      open_objects.pop_back();
    } else if (text[offset] == ':') {
      const std::string key(json::parse(string_at(text, string_start)).as_string());
      if (!open_objects.back().insert(key).second) {
        refuse_at(text, string_start, "the key " + quote(key) + " is given twice");
      }
    }
  }
}

std::size_t count_written_keys(std::string_view text) {
  std::size_t keys = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (text[offset] == '"') {
      offset += string_at(text, offset).size() - 1;
    } else if (text[offset] == ':') {
      ++keys;
    }
  }
  return keys;
}

std::size_t count_kept_keys(const json::value& value) {
  std::size_t keys = 0;
  if (const json::object* object = value.if_object()) {
    for (const auto& member : *object) {
      keys += 1 + count_kept_keys(member.value());
    }
  } else if (const json::array* array = value.if_array()) {
    for (const json::value& element : *array) {
      keys += count_kept_keys(element);
    }
  }
  return keys;
}

}  // namespace

json::value parse_json(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) {
    text.remove_prefix(kByteOrderMark.size());
  }
  if (text.find_first_not_of(kWhitespace) == std::string_view::npos) {
    throw InvalidInput("expected JSON, but the text is empty");
  }
  json::parse_options options;
  options.max_depth = kMaxJsonDepth;
  json::stream_parser parser({}, options);
  json::error_code error;
  const std::size_t offset = parser.write(text.data(), text.size(), error);
  if (!error) {
    parser.finish(error);
  }
  if (error) {
    refuse_at(text, offset, explain(error, text, offset));
  }
  json::value value = parser.release();
  // Counting allocates nothing, so only a text that is at fault pays for the search.
  if (count_written_keys(text) != count_kept_keys(value)) {
    refuse_repeated_keys(text);
  }
  return value;
}

}  // namespace serpentine
