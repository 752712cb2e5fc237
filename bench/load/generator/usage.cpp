#include "usage.hpp"

#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <unistd.h>

namespace load {
namespace {

// Counted from the field after the command's name, which may itself hold spaces.
constexpr std::size_t kFirstTimeField = 11;
constexpr std::size_t kTimeFields = 4;  // User and system time, and those of children that have exited.
constexpr std::size_t kResidentPagesField = 21;

}  // namespace

void add_usage(Usage& usage, int pid) {
  std::string line;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", pid)), line);
  std::istringstream rest(line.substr(line.rfind(')') + 1));
  const std::vector<std::string> fields(std::istream_iterator<std::string>(rest), {});
  if (fields.size() <= kResidentPagesField) {
    return;
  }
  for (std::size_t field = kFirstTimeField; field < kFirstTimeField + kTimeFields; ++field) {
    usage.cpu_us += std::stoll(fields[field]) * 1'000'000 / sysconf(_SC_CLK_TCK);
  }
  usage.rss_kib += std::stoll(fields[kResidentPagesField]) * sysconf(_SC_PAGESIZE) / 1024;
  std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", pid));
  for (int child = 0; children >> child;) {
    add_usage(usage, child);
  }
}

}  // namespace load
