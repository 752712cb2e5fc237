#include <algorithm>
#include <iterator>
#include <set>

#include <fmt/core.h>

#include <serpentine/store/lines.hpp>
#include <serpentine/store/redis/sentinels.hpp>

namespace serpentine::store {
namespace {

constexpr Millis kReportLife{1500};
constexpr std::size_t kMaxSentinels = 32;

int majority(const std::vector<SentinelReport>& reports) {
  return reports.empty() ? 1 : std::ranges::max(reports, {}, &SentinelReport::sentinels).sentinels / 2 + 1;
}

}  // namespace

Sentinels::Sentinels(EventLoop& loop, const RedisUrl& url) : loop_(loop), url_(url) {
  if (url.uses_sentinel()) {
    for (const RedisAddress& host : url.hosts) {
      peers_.push_back(std::make_shared<SentinelPeer>(loop, url, host, url.primary_name));
    }
  }
}

void Sentinels::poll() {
  were_in_reach_ = were_in_reach_ || majority_answers();
  std::vector<SentinelContact> named;
  for (const auto& peer : peers_) {
    std::ranges::move(peer->take_others(), std::back_inserter(named));
    peer->ask();
  }
  for (const SentinelContact& contact : named) {
    get_to_know(contact);
  }
}

// A Sentinel in a container comes back at another address, under its old id or a new one.
void Sentinels::get_to_know(const SentinelContact& contact) {
  const auto is_known = [&](const auto& peer) {
    return peer->address() == contact.address || (peer->report() && peer->report()->sentinel_id == contact.id);
  };
  if (std::ranges::any_of(peers_, is_known)) {
    return;
  }
  if (peers_.size() >= kMaxSentinels) {
    const auto first_learnt = peers_.begin() + (url_.uses_sentinel() ? std::ssize(url_.hosts) : 0);
    const auto silent = std::find_if(first_learnt, peers_.end(), [](const auto& peer) { return !peer->report(); });
    if (silent == peers_.end()) {
      return;
    }
    peers_.erase(silent);
  }
  peers_.push_back(std::make_shared<SentinelPeer>(loop_, url_, contact.address, contact.primary_name));
}

// Its fields are the Sentinel's host, port, id and epoch, then the primary's name, host, port and epoch.
void Sentinels::note_greeting(std::string_view greeting) {
  std::string lines = std::string(greeting) + ",";
  std::ranges::replace(lines, ',', '\n');
  const std::vector<std::string> fields = split_lines(lines);
  if (fields.size() == 8) {
    get_to_know({{fields[0], fields[1]}, fields[2], fields[4]});
  }
}

bool Sentinels::some_are_unknown() const {
  return std::ssize(fresh_reports()) < watchers_;
}

// One for each Sentinel, even if it is known by two addresses.
std::vector<SentinelReport> Sentinels::fresh_reports() const {
  const auto oldest = loop_.elapsed() - kReportLife;
  std::vector<SentinelReport> reports;
  std::set<std::string> ids;
  for (const auto& peer : peers_) {
    if (peer->report() && peer->report()->asked_at > oldest && ids.insert(peer->report()->sentinel_id).second) {
      reports.push_back(*peer->report());
    }
  }
  return reports;
}

std::optional<RedisAddress> Sentinels::primary() const {
  const std::vector<SentinelReport> reports = fresh_reports();
  if (reports.empty()) {
    return std::nullopt;
  }
  return std::ranges::max(reports, {}, &SentinelReport::failovers).primary;
}

std::string Sentinels::problems() const {
  std::string problems;
  for (const auto& peer : peers_) {
    problems += fmt::format("{}Sentinel at {}:{}: {}", problems.empty() ? "" : "; ", peer->address().host,
                            peer->address().port, peer->problem());
  }
  return problems;
}

std::optional<int> Sentinels::promotable_replicas(const std::string& run_id) const {
  const std::vector<SentinelReport> reports = fresh_reports();
  std::vector<int> counts;
  for (const SentinelReport& report : reports) {
    if (report.primary_answers && report.primary_run_id == run_id) {
      counts.push_back(report.promotable_replicas);
    }
  }
  const int needed = majority(reports);
  if (std::ssize(counts) < needed || std::ranges::any_of(reports, &SentinelReport::failing_over)) {
    return std::nullopt;
  }
  // The fewest that a majority agrees there are at most.
  std::ranges::sort(counts);
  return counts[needed - 1];
}

bool Sentinels::majority_answers() const {
  const std::vector<SentinelReport> reports = fresh_reports();
  return std::ssize(reports) >= majority(reports);
}

bool Sentinels::report_a_failure() const {
  return majority_answers() && !std::ranges::all_of(fresh_reports(), &SentinelReport::primary_answers);
}

}  // namespace serpentine::store
