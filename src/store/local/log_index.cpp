#include <serpentine/store/local/log_index.hpp>

namespace serpentine::store {

void Agenda::set(const LogId& id, std::optional<Time> at) {
  const auto found = times_.find(id);
  if (found == times_.end()) {
    if (at) {
      times_.emplace(id, *at);
      in_order_.emplace(*at, id);
    }
    return;
  }
  auto entry = in_order_.extract({found->second, id});
  if (at) {
    found->second = entry.value().first = *at;
    in_order_.insert(std::move(entry));
  } else {
    times_.erase(found);
  }
}

void Agenda::make_all_due() {
  in_order_.clear();
  for (auto& [id, at] : times_) {
    at = Time{};
    in_order_.emplace(at, id);
  }
}

std::vector<LogId> Agenda::claim(Time now, Time again, int limit) {
  std::vector<LogId> due;
  for (const auto& [at, id] : in_order_) {
    if (at > now || std::ssize(due) >= limit) {
      break;
    }
    due.push_back(id);
  }
  for (const LogId& id : due) {
    set(id, again);
  }
  return due;
}

void Listings::set(const LogId& id, Listing listing) {
  if (const auto old = listings_.extract(id)) {
    by_code_.erase(old.mapped().code);
    for (const UserId& member : old.mapped().members) {
      by_member_.erase({member, id});
    }
  }
  if (!listing.code.empty()) {
    by_code_.emplace(listing.code, id);
  }
  for (const UserId& member : listing.members) {
    by_member_.emplace(member, id);
  }
  if (listing != Listing{}) {
    listings_.emplace(id, std::move(listing));
  }
}

std::optional<LogId> Listings::find_code(const std::string& code) const {
  const auto found = by_code_.find(code);
  return found == by_code_.end() ? std::nullopt : std::optional{found->second};
}

std::vector<LogId> Listings::logs_of(const UserId& member) const {
  std::vector<LogId> ids;
  for (auto entry = by_member_.lower_bound({member, ""}); entry != by_member_.end() && entry->first == member;
       ++entry) {
    ids.push_back(entry->second);
  }
  return ids;
}

}  // namespace serpentine::store
