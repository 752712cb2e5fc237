#pragma once

#include <algorithm>

#include <serpentine/table/state.hpp>

namespace serpentine::services {

// The throw or move that each request made. Ids are kept as 64-bit hashes, a tenth of the memory, and apart for each
// user, so that the only clash anyone could arrange is with themselves.
class Answers {
 public:
  void add(const table::State& state, const UserId& user, const std::string& request_id) {
    entries_.push_back({std::hash<std::string>{}(request_id), static_cast<int>(state.version), asker(state, user)});
  }

  std::optional<Version> find(const table::State& state, const UserId& user, const std::string& request_id) const {
    const std::pair wanted(std::hash<std::string>{}(request_id), asker(state, user));
    const auto found =
        std::ranges::find(entries_, wanted, [](const Entry& one) { return std::pair(one.hash, one.asker); });
    return found == entries_.end() ? std::nullopt : std::optional<Version>{found->version};
  }

 private:
  struct Entry {
    std::size_t hash;
    int version;
    int asker;
  };

  // Members keep their places once a game has started.
  static int asker(const table::State& state, const UserId& user) {
    return static_cast<int>(std::ranges::find(state.members, user, &table::Member::user) - state.members.begin());
  }

  std::vector<Entry> entries_;
};

}  // namespace serpentine::services
