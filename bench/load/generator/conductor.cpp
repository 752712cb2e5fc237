#include "conductor.hpp"

#include <iostream>
#include <thread>

#include "crew.hpp"

namespace load {
namespace {

struct Phase {
  int seconds = 0;
  int rate = 0;
  int interval = 10;
  int newcomer_rate = 0;
  bool drop_sockets = false;  // The phase then ends as soon as every table has played again.
  bool forgive = false;
};

Phase read_phase(const std::string& line) {
  const json::value value = json::parse(line);
  const json::object& keys = value.as_object();
  const auto number = [&](std::string_view key, int fallback) {
    return keys.contains(key) ? number_at(value, key) : fallback;
  };
  const auto flag = [&](std::string_view key) { return keys.contains(key) && keys.at(key).as_bool(); };
  const Phase phase{number("seconds", 0),       number("rate", 0),    number("interval", 10),
                    number("newcomer_rate", 0), flag("drop_sockets"), flag("forgive")};
  if (phase.seconds < 1 || phase.rate < 1 || phase.interval < 1 || phase.newcomer_rate < 0) {
    throw std::invalid_argument("a phase needs seconds, a rate and an interval above 0: " + line);
  }
  return phase;
}

void print(const json::object& line) {
  std::cout << json::serialize(line) << '\n' << std::flush;
}

/// Returns false if the time came first.
bool wait_for(Crew& crew, Time latest, const std::function<bool()>& is_done) {
  while (Clock::now() < latest) {
    crew.is_working();
    if (is_done()) {
      return true;
    }
    std::this_thread::sleep_until(std::min(latest, Clock::now() + 100ms));
  }
  return false;
}

void set_up(Crew& crew, const Settings& settings, const Sample& start) {
  const auto is_ready = [&] { return crew.sample().regulars.tables_ready == settings.games; };
  while (!wait_for(crew, Clock::now() + 5s, is_ready)) {
    print(report("setting_up", start, crew.sample()));
  }
  crew.orders().rate.set(settings.rate);
  print(report("ready", start, crew.sample()));
}

void run_phase(Crew& crew, const Settings& settings, const Phase& phase) {
  const Sample start = crew.sample();
  crew.orders().rate.set(phase.rate);
  crew.orders().newcomer_rate.set(phase.newcomer_rate);
  crew.orders().pardons.add(phase.forgive ? 1 : 0);
  crew.orders().drops.add(phase.drop_sockets ? 1 : 0);

  const std::int64_t all_resumed = count_of(start.regulars.resumptions) + settings.games;
  const auto is_over = [&] {
    return phase.drop_sockets && count_of(crew.sample().regulars.resumptions) >= all_resumed;
  };
  Sample last = start;
  bool ended_early = false;
  for (int elapsed = 0; elapsed < phase.seconds && !ended_early;) {
    elapsed = std::min(elapsed + phase.interval, phase.seconds);
    ended_early = wait_for(crew, start.at + std::chrono::seconds{elapsed}, is_over);
    Sample next = crew.sample();
    print(report("interval", last, next));
    last = std::move(next);
  }
  print(report("phase", start, last));
}

}  // namespace

bool conduct(const Settings& settings) {
  Crew crew(settings);
  const Sample start{.at = Clock::now(), .processes = crew.sample().processes};
  set_up(crew, settings, start);
  if (settings.steer) {
    for (std::string line; std::getline(std::cin, line);) {
      run_phase(crew, settings, read_phase(line));
    }
  } else {
    run_phase(crew, settings, {.seconds = settings.seconds, .rate = settings.rate});
  }
  crew.orders().closing.set(1);
  wait_for(crew, Time::max(), [&] { return !crew.is_working(); });
  const Sample end = crew.sample();
  print(report("total", start, end));
  return end.regulars.errors.empty() && end.newcomers.errors.empty();
}

}  // namespace load
