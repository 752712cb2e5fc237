#include "crew.hpp"

#include <csignal>

#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace load {
namespace {

template <typename Value>
Value* make_shared_with_workers() {
  void* memory = mmap(nullptr, sizeof(Value), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  checked(memory == MAP_FAILED ? -1 : 0, "mmap");
  return new (memory) Value;
}

std::int64_t raise_file_limit() {
  rlimit limit{};
  checked(getrlimit(RLIMIT_NOFILE, &limit), "getrlimit");
  limit.rlim_cur = limit.rlim_max;
  checked(setrlimit(RLIMIT_NOFILE, &limit), "setrlimit");
  return static_cast<std::int64_t>(std::min<rlim_t>(limit.rlim_max, 1 << 20));
}

}  // namespace

Crew::Crew(const Settings& settings) : settings_(settings), orders_(make_shared_with_workers<Orders>()) {
  const auto reserved = static_cast<std::int64_t>(settings.targets.size() * HttpPool::kConnectionsPerNode) + 32;
  const auto tables_each = static_cast<int>((raise_file_limit() - reserved - settings.spectators) / kSeats);
  if (tables_each < 100) {
    throw std::runtime_error("the limit on open files is too low; see ulimit -Hn");
  }
  const auto fewest_for = [&](int tables) { return (tables + tables_each - 1) / tables_each; };
  hire(settings.games, std::clamp(settings.workers, fewest_for(settings.games), settings.games), false);
  hire(settings.newcomers, fewest_for(settings.newcomers), true);
}

void Crew::hire(int tables, int workers, bool newcomers) {
  for (int index = 0; index < workers; ++index) {
    const int its_tables = (tables + index) / workers;
    start({.worker = working_,
           .tables = its_tables,
           .fraction = static_cast<double>(its_tables) / tables,
           .spectators = working_ == 0 ? settings_.spectators : 0,
           .newcomers = newcomers});
  }
}

void Crew::start(const Share& share) {
  auto* tally = make_shared_with_workers<Tally>();
  (share.newcomers ? newcomers_ : regulars_).push_back(tally);
  ++working_;
  if (checked(fork(), "fork") != 0) {
    return;
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  alarm(settings_.limit_seconds + 1);
  try {
    Worker worker(settings_, share, *orders_, *tally);
    worker.run();
    _exit(0);
  } catch (const std::exception& error) {
    fmt::print(stderr, "serpentine-load: {}\n", error.what());
    _exit(2);
  }
}

Sample Crew::sample() const {
  Sample sample{.at = Clock::now()};
  for (const Tally* tally : regulars_) {
    sample.regulars.add(*tally);
  }
  for (const Tally* tally : newcomers_) {
    sample.newcomers.add(*tally);
  }
  for (const auto& [name, pids] : settings_.watched) {
    for (const int pid : pids) {
      add_usage(sample.processes[name], pid);
    }
  }
  add_usage(sample.processes["generator"], getpid());
  return sample;
}

bool Crew::is_working() {
  for (int status = 0; working_ > 0 && waitpid(-1, &status, WNOHANG) > 0; --working_) {
    if (status != 0) {
      throw std::runtime_error(fmt::format("a worker stopped with status {}", status));
    }
  }
  return working_ > 0;
}

}  // namespace load
