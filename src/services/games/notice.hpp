#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <serpentine/table/events.hpp>

namespace serpentine::services {

// A message outside a game's log, for those of its followers whom it names.
struct Notice {
  std::vector<UserId> readers;
  std::string text;  // A JSON object.
};

inline std::string encode(const Notice& notice) {
  std::string line;
  for (const UserId& reader : notice.readers) {
    line += reader + ' ';
  }
  return line + notice.text;
}

inline Notice decode_notice(std::string_view line) {
  Notice notice;
  for (auto end = line.find(' '); !line.starts_with('{') && end != std::string_view::npos; end = line.find(' ')) {
    notice.readers.emplace_back(line.substr(0, end));
    line.remove_prefix(end + 1);
  }
  notice.text = line;
  return notice;
}

}  // namespace serpentine::services
