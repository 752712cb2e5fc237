#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <serpentine/base/ids.hpp>

namespace serpentine::table {

// The throw or move that each request made. Ids are kept as hashes, a tenth of the memory, and apart for each member,
// so that the only clash anyone could arrange is with themselves.
class Answers {
 public:
  void add(int member, const std::string& request_id, Version version) {
    entries_.push_back({std::hash<std::string>{}(request_id), static_cast<int>(version), member});
  }

  std::optional<Version> find(int member, const std::string& request_id) const {
    const std::pair wanted(std::hash<std::string>{}(request_id), member);
    const auto found =
        std::ranges::find(entries_, wanted, [](const Entry& one) { return std::pair(one.hash, one.member); });
    return found == entries_.end() ? std::nullopt : std::optional<Version>{found->version};
  }

 private:
  struct Entry {
    std::size_t hash;
    int version;
    int member;
  };

  std::vector<Entry> entries_;
};

}  // namespace serpentine::table
