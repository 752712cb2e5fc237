#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include <fmt/core.h>

#include <serpentine/store/lines.hpp>
#include <serpentine/store/redis/sentinels.hpp>

namespace serpentine::store {
namespace {

constexpr Millis kReportLife{1500};
// A Sentinel pings at least once a second.
constexpr Millis kLongestSilence{2000};
constexpr std::size_t kMaxSentinels = 32;
// Sentinel promotes no replica that had been without its primary for this many times down-after-milliseconds.
constexpr int kDownAftersUntilTooStale = 10;

// Of a reply that lists names and values in turn.
std::string text_named(const RedisReply& reply, std::string_view name) {
  for (std::size_t index = 0; index + 1 < reply.items.size(); index += 2) {
    if (reply.items[index].text == name) {
      return reply.items[index + 1].text;
    }
  }
  return "";
}

std::int64_t number_named(const RedisReply& reply, std::string_view name) {
  return std::atoll(text_named(reply, name).c_str());
}

std::string place_of(const RedisReply& server) {
  return text_named(server, "ip") + ":" + text_named(server, "port");
}

// Not by its flags alone, which with Sentinel's default settings show a silent server as well for 30 s.
bool is_up(const RedisReply& server) {
  const std::string flags = text_named(server, "flags");
  return !flags.contains("s_down") && !flags.contains("disconnected") &&
         Millis{number_named(server, "last-ok-ping-reply")} < kLongestSilence;
}

// A negative time means that it has restarted, and has had no link since.
bool has_dropped_out(const RedisReply& replica) {
  const Millis unlinked{number_named(replica, "master-link-down-time")};
  const Millis down_after{number_named(replica, "down-after-milliseconds")};
  return unlinked < Millis::zero() || unlinked > down_after * kDownAftersUntilTooStale + kLongestSilence;
}

bool is_promotable(const RedisReply& replica) {
  // An old primary is listed as a replica for some seconds before it is made one.
  return is_up(replica) && !has_dropped_out(replica) && text_named(replica, "role-reported") == "slave" &&
         number_named(replica, "slave-priority") > 0;
}

int majority(const std::vector<SentinelReport>& reports) {
  return reports.empty() ? 1 : std::ranges::max(reports, {}, &SentinelReport::sentinels).sentinels / 2 + 1;
}

}  // namespace

class Sentinels::Peer : public std::enable_shared_from_this<Peer> {
 public:
  Peer(RedisAddress where, std::string primary_name)
      : address(std::move(where)), primary_name_(std::move(primary_name)) {}

  const RedisAddress address;
  std::optional<SentinelReport> report;
  std::string problem = "no answer";
  std::vector<Contact> others;  // That it last said were up.

  void ask(EventLoop& loop, const RedisUrl& url) {
    if (std::exchange(asking_, true)) {
      return;
    }
    if (!connection_ || !connection_->is_open()) {
      connection_.emplace(loop, address, url.tls);
      sign_in(url);
    }
    asked_at_ = std::chrono::steady_clock::now();
    // The address last, so that it is no older than the count of failovers.
    connection_->send_all({{"SENTINEL", "MYID"},
                           {"SENTINEL", "MASTER", primary_name_},
                           {"SENTINEL", "REPLICAS", primary_name_},
                           {"SENTINEL", "SENTINELS", primary_name_},
                           {"SENTINEL", "GET-MASTER-ADDR-BY-NAME", primary_name_}},
                          [weak = weak_from_this()](const std::vector<RedisReply>& replies) {
                            if (const auto self = weak.lock()) {
                              self->take_in(replies);
                            }
                          });
  }

 private:
  // A Sentinel may have no password, a password alone, or the same user as Redis. If neither is right, the questions
  // are refused. The user's name is sent only once a password alone has failed.
  void sign_in(const RedisUrl& url) {
    const std::string& password = url.sentinel_password.empty() ? url.password : url.sentinel_password;
    if (!password.empty()) {
      const bool as_user = was_refused_ && !url.user.empty();
      connection_->send(auth_command(as_user ? url.user : "", password), [](const RedisReply&) {});
    }
  }

  void take_in(const std::vector<RedisReply>& replies) {
    asking_ = false;
    const RedisReply& primary = replies[1];
    const RedisReply& location = replies[4];
    const auto failure = std::ranges::find_if(replies, &RedisReply::failed);
    if (failure != replies.end() || location.items.size() != 2) {
      const bool unknown_name = location.kind == RedisReply::Kind::nothing || failure == replies.end();
      problem = unknown_name ? "it knows no primary named " + primary_name_ : failure->text;
      was_refused_ = was_refused_ != (primary.is_error("NOAUTH") || primary.is_error("NOPERM"));
      report.reset();
      connection_->close(problem);
      return;
    }
    others.clear();
    for (const RedisReply& other : replies[3].items) {
      if (is_up(other)) {
        others.push_back(
            {{text_named(other, "ip"), text_named(other, "port")}, text_named(other, "runid"), primary_name_});
      }
    }
    const std::string flags = text_named(primary, "flags");
    report = {.asked_at = asked_at_,
              .sentinel_id = replies[0].text,
              .sentinels = static_cast<int>(number_named(primary, "num-other-sentinels")) + 1,
              .primary = {location.items[0].text, location.items[1].text},
              .failovers = number_named(primary, "config-epoch"),
              .primary_run_id = run_id_of(primary),
              .primary_answers = flags == "master" && is_up(primary),
              .failing_over = flags.contains("failover_in_progress"),
              .promotable_replicas = static_cast<int>(std::ranges::count_if(replies[2].items, is_promotable))};
    note_run_ids(replies[2]);
  }

  // For up to 10 s after a promotion a Sentinel gives no run id, though it gave one while that server was a replica.
  std::string run_id_of(const RedisReply& primary) const {
    const std::string run_id = text_named(primary, "runid");
    const auto as_replica = replica_run_ids_.find(place_of(primary));
    return run_id.empty() && as_replica != replica_run_ids_.end() ? as_replica->second : run_id;
  }

  void note_run_ids(const RedisReply& replicas) {
    for (const RedisReply& replica : replicas.items) {
      if (std::string run_id = text_named(replica, "runid"); !run_id.empty()) {
        replica_run_ids_[place_of(replica)] = std::move(run_id);
      }
    }
  }

  std::string primary_name_;
  std::map<std::string, std::string> replica_run_ids_;  // By place.
  std::optional<RedisConnection> connection_;
  bool asking_ = false;
  std::chrono::steady_clock::time_point asked_at_;
  bool was_refused_ = false;  // Turns at each refusal, so that both ways of signing in keep being tried.
};

Sentinels::Sentinels(EventLoop& loop, const RedisUrl& url) : loop_(loop), url_(url) {
  if (url.uses_sentinel()) {
    for (const RedisAddress& host : url.hosts) {
      peers_.push_back(std::make_shared<Peer>(host, url.primary_name));
    }
  }
}

void Sentinels::poll() {
  were_in_reach_ = were_in_reach_ || majority_answers();
  std::vector<Contact> named;
  for (const auto& peer : peers_) {
    std::ranges::move(std::exchange(peer->others, {}), std::back_inserter(named));
    peer->ask(loop_, url_);
  }
  for (const Contact& contact : named) {
    get_to_know(contact);
  }
}

// A Sentinel in a container comes back at another address, under its old id or a new one.
void Sentinels::get_to_know(const Contact& contact) {
  const auto is_known = [&](const auto& peer) {
    return peer->address == contact.address || (peer->report && peer->report->sentinel_id == contact.id);
  };
  if (std::ranges::any_of(peers_, is_known)) {
    return;
  }
  if (peers_.size() >= kMaxSentinels) {
    const auto first_learnt = peers_.begin() + (url_.uses_sentinel() ? std::ssize(url_.hosts) : 0);
    const auto silent = std::find_if(first_learnt, peers_.end(), [](const auto& peer) { return !peer->report; });
    if (silent == peers_.end()) {
      return;
    }
    peers_.erase(silent);
  }
  peers_.push_back(std::make_shared<Peer>(contact.address, contact.primary_name));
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
  const auto oldest = std::chrono::steady_clock::now() - kReportLife;
  std::vector<SentinelReport> reports;
  std::set<std::string> ids;
  for (const auto& peer : peers_) {
    if (peer->report && peer->report->asked_at > oldest && ids.insert(peer->report->sentinel_id).second) {
      reports.push_back(*peer->report);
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
    problems += fmt::format("{}Sentinel at {}:{}: {}", problems.empty() ? "" : "; ", peer->address.host,
                            peer->address.port, peer->problem);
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
