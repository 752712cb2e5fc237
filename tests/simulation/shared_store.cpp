#include "shared_store.hpp"

#include <algorithm>

#include <serpentine/store/sql/migrations.hpp>

namespace serpentine::simulation {

SharedStore::SharedStore(Clock& clock) : clock_(clock) {
  sql.transact([this] { sql::migrate(sql); });
}

void SharedStore::change(std::function<void(Data&)> action) {
  action(primary_);
  unreplicated_.push_back(std::move(action));
}

store::Creation SharedStore::create(const store::NewLog& log) {
  if (primary_.logs.contains(log.id)) {
    return store::Creation::exists;
  }
  if (primary_.listings.find_code(log.listing.code)) {
    return store::Creation::code_taken;
  }
  change([log](Data& data) {
    data.logs[log.id] = {log.secret, log.events};
    data.listings.set(log.id, log.listing);
    data.deadlines.set(log.id, log.deadline);
  });
  return store::Creation::created;
}

bool SharedStore::append(const store::Append& append) {
  const auto found = primary_.logs.find(append.id);
  if (append.epoch != epoch_ || found == primary_.logs.end() ||
      std::ssize(found->second.events) != append.expected_version) {
    return false;
  }
  change([append](Data& data) {
    std::ranges::copy(append.events, std::back_inserter(data.logs.at(append.id).events));
    data.deadlines.set(append.id, append.deadline);
    if (append.listing) {
      data.listings.set(append.id, *append.listing);
    }
    if (append.closes) {
      data.closed.set(append.id, Time{});
    }
  });
  if (!append.events.empty()) {
    publish({append.id, epoch_, append.expected_version, append.events});
  }
  return true;
}

store::Slice SharedStore::read(const store::LogId& id, Version after, int limit) const {
  const auto found = primary_.logs.find(id);
  if (found == primary_.logs.end()) {
    return {.epoch = epoch_};
  }
  const Log& log = found->second;
  const Version size = std::ssize(log.events);
  return {epoch_,
          size,
          log.secret,
          {log.events.begin() + std::min(after, size), log.events.begin() + std::min(after + limit, size)}};
}

store::Heads SharedStore::heads(const std::vector<store::LogId>& ids) const {
  store::Heads heads{.epoch = epoch_};
  for (const store::LogId& id : ids) {
    heads.versions.push_back(read(id, 0, 0).version);
  }
  return heads;
}

store::DueLogs SharedStore::claim_due(int limit) {
  const Time now = clock_.now();
  if (now - std::exchange(last_asked_, now) > store::kOutageGap) {
    serving_since_ = now;
  }
  store::DueLogs due{primary_.deadlines.claim(now, now + store::kDeadlineClaim, limit), serving_since_};
  for (const store::LogId& id : primary_.woken.claim(now, now, limit)) {
    primary_.woken.set(id, std::nullopt);
    primary_.deadlines.set(id, now + store::kDeadlineClaim);
    due.ids.push_back(id);
  }
  return due;
}

std::vector<store::ClosedLog> SharedStore::claim_closed(int limit) {
  std::vector<store::ClosedLog> logs;
  for (const store::LogId& id : primary_.closed.claim(clock_.now(), clock_.now() + store::kArchiveClaim, limit)) {
    logs.push_back({id, ""});
  }
  return logs;
}

void SharedStore::replace_first(const store::LogId& id, const std::string& event) {
  change([id, event](Data& data) {
    if (const auto log = data.logs.find(id); log != data.logs.end()) {
      log->second.events.front() = event;
    }
  });
}

void SharedStore::forget(const std::vector<store::ClosedLog>& logs) {
  change([logs](Data& data) {
    for (const store::ClosedLog& log : logs) {
      data.logs.erase(log.id);
      data.closed.set(log.id, std::nullopt);
      data.deadlines.set(log.id, std::nullopt);
    }
  });
}

std::string SharedStore::last_events() const {
  constexpr std::size_t kShown = 4;
  std::string text;
  for (const auto& [id, log] : primary_.logs) {
    text += " " + id + ":";
    for (std::size_t index = log.events.size() - std::min(kShown, log.events.size()); index < log.events.size();
         ++index) {
      text += " " + log.events[index];
    }
  }
  return text;
}

void SharedStore::set_present(int node, const GameId& game, const UserId& user, bool present) {
  if (present) {
    leases_.emplace(game, user, node);
  } else {
    leases_.erase({game, user, node});
  }
}

std::vector<UserId> SharedStore::connected(const GameId& game) const {
  std::vector<UserId> users;
  for (const auto& [leased_game, user, node] : leases_) {
    if (leased_game == game) {
      users.push_back(user);
    }
  }
  return users;
}

void SharedStore::drop_leases_of(int node) {
  std::erase_if(leases_, [&](const auto& lease) {
    const auto& [game, user, holder] = lease;
    if (holder == node && primary_.logs.contains(game)) {
      primary_.woken.set(game, Time{});
    }
    return holder == node;
  });
}

bool SharedStore::replicate_up_to(const Mark& mark) {
  for (; mark.epoch == epoch_ && replicated_ < mark.changes; ++replicated_) {
    unreplicated_.front()(replica_);
    unreplicated_.pop_front();
  }
  return mark.epoch == epoch_;
}

std::size_t SharedStore::fail_over(Chance& chance) {
  replicate_up_to({epoch_, replicated_ + chance.between(0, static_cast<int>(unreplicated_.size())) / 2});
  // A wake-up that Redis lost would be made again, by the next sweep of leases.
  store::Agenda woken = primary_.woken;
  primary_ = replica_;
  primary_.woken = std::move(woken);
  epoch_ += "+";
  return std::exchange(unreplicated_, {}).size();
}

}  // namespace serpentine::simulation
