#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <variant>

#include <boost/describe/enum.hpp>

// One JSON object a line on standard error. Never pass a token or a seed, nor a game's id, which lets anyone watch.
namespace serpentine {

struct LogField {
  std::string_view name;
  std::variant<std::string_view, std::int64_t> value;
};

using LogFields = std::initializer_list<LogField>;

BOOST_DEFINE_ENUM_CLASS(LogLevel, info, warning, error, off)

void set_log_level(LogLevel level);

// The start of a game's id: enough to find it, too little to open it.
inline std::string_view loggable_id(std::string_view id) {
  return id.substr(0, 8);
}

void log_info(std::string_view event, LogFields fields = {});

// A fault that repeats is written once a second at most, so that it cannot fill the disk.
void log_warning(std::string_view event, LogFields fields = {});
void log_error(std::string_view event, LogFields fields = {});

}  // namespace serpentine
