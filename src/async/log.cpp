#include <chrono>
#include <map>
#include <mutex>
#include <string>

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <serpentine/async/log.hpp>

namespace serpentine {
namespace {

spdlog::logger make_logger() {
  spdlog::logger made("serpentine", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  made.set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v)", spdlog::pattern_time_type::utc);
  made.set_error_handler([](const std::string& /*error*/) {});  // A full disk has nowhere to be reported.
  return made;
}

spdlog::logger& logger() {
  static spdlog::logger instance = make_logger();
  return instance;
}

bool repeats_too_soon(std::string_view event) {
  using Clock = std::chrono::steady_clock;
  static std::mutex mutex;
  static std::map<std::string, Clock::time_point> quiet_until;  // Bounded: events are named in the code.

  const std::lock_guard lock(mutex);
  Clock::time_point& until = quiet_until[std::string(event)];
  if (Clock::now() < until) {
    return true;
  }
  until = Clock::now() + std::chrono::seconds{1};
  return false;
}

void write(spdlog::level::level_enum level, std::string_view event, LogFields fields) {
  if (!logger().should_log(level) || (level >= spdlog::level::warn && repeats_too_soon(event))) {
    return;
  }
  boost::json::object line{{"event", event}};
  for (const LogField& field : fields) {
    std::visit([&](auto value) { line[field.name] = value; }, field.value);
  }
  // The pattern supplies the opening brace.
  logger().log(level, boost::json::serialize(line).substr(1));
}

}  // namespace

void set_log_level(LogLevel level) {
  using namespace spdlog::level;
  logger().set_level(std::array{info, warn, err, off}.at(static_cast<std::size_t>(level)));
}

void log_info(std::string_view event, LogFields fields) {
  write(spdlog::level::info, event, fields);
}

void log_warning(std::string_view event, LogFields fields) {
  write(spdlog::level::warn, event, fields);
}

void log_error(std::string_view event, LogFields fields) {
  write(spdlog::level::err, event, fields);
}

}  // namespace serpentine
