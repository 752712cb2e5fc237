#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include <serpentine/store/live_log.hpp>

// Logs of every kind share one space of names. Only this file knows how a name shows its kind.
namespace serpentine::store {

enum class LogKind { game, tournament };

// By kind. They are stored, so they never change.
constexpr std::array<std::string_view, 2> kLogMarks{"", "#"};

struct LogName {
  LogKind kind;
  std::string id;
};

inline LogId log_id(LogKind kind, std::string_view id) {
  return std::string(kLogMarks[std::to_underlying(kind)]).append(id);
}

// Nothing for a name that is no log's, such as that of a user's channel.
inline std::optional<LogName> name_of_log(std::string_view log) {
  for (std::size_t kind = 0; kind < kLogMarks.size(); ++kind) {
    const std::string_view mark = kLogMarks[kind];
    if (log.starts_with(mark) && is_public_id(log.substr(mark.size()))) {
      return LogName{static_cast<LogKind>(kind), std::string(log.substr(mark.size()))};
    }
  }
  return std::nullopt;
}

}  // namespace serpentine::store
