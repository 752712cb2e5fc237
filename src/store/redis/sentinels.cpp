#include <algorithm>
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

bool is_promotable(const RedisReply& replica) {
  const std::string flags = text_named(replica, "flags");
  // An old primary is listed as a replica for some seconds before it is made one.
  return !flags.contains("s_down") && !flags.contains("disconnected") &&
         text_named(replica, "role-reported") == "slave" && number_named(replica, "slave-priority") > 0;
}

int majority(const std::vector<SentinelReport>& reports) {
  return reports.empty() ? 1 : std::ranges::max(reports, {}, &SentinelReport::sentinels).sentinels / 2 + 1;
}

}  // namespace

class Sentinels::Peer : public std::enable_shared_from_this<Peer> {
 public:
  Peer(RedisAddress where, std::string known_id, std::string primary_name)
      : address(std::move(where)), id(std::move(known_id)), primary_name_(std::move(primary_name)) {}

  const RedisAddress address;
  std::string id;
  std::optional<SentinelReport> report;
  std::string problem = "no answer";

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
    const RedisReply& location = replies[3];
    const auto failure = std::ranges::find_if(replies, &RedisReply::failed);
    if (failure != replies.end() || location.items.size() != 2) {
      const bool unknown_name = location.kind == RedisReply::Kind::nothing || failure == replies.end();
      problem = unknown_name ? "it knows no primary named " + primary_name_ : failure->text;
      was_refused_ = was_refused_ != (primary.is_error("NOAUTH") || primary.is_error("NOPERM"));
      report.reset();
      connection_->close(problem);
      return;
    }
    id = replies[0].text;
    const std::string flags = text_named(primary, "flags");
    report = {
        .asked_at = asked_at_,
        .sentinel_id = id,
        .sentinels = static_cast<int>(number_named(primary, "num-other-sentinels")) + 1,
        .primary = {location.items[0].text, location.items[1].text},
        .failovers = number_named(primary, "config-epoch"),
        .primary_run_id = text_named(primary, "runid"),
        .primary_answers = flags == "master" && Millis{number_named(primary, "last-ok-ping-reply")} < kLongestSilence,
        .failing_over = flags.contains("failover_in_progress"),
        .promotable_replicas = static_cast<int>(std::ranges::count_if(replies[2].items, is_promotable))};
  }

  std::string primary_name_;
  std::optional<RedisConnection> connection_;
  bool asking_ = false;
  std::chrono::steady_clock::time_point asked_at_;
  bool was_refused_ = false;  // Turns at each refusal, so that both ways of signing in keep being tried.
};

Sentinels::Sentinels(EventLoop& loop, const RedisUrl& url) : loop_(loop), url_(url) {
  if (url.uses_sentinel()) {
    for (const RedisAddress& host : url.hosts) {
      peers_.push_back(std::make_shared<Peer>(host, "", url.primary_name));
    }
  }
}

void Sentinels::poll() {
  were_in_reach_ = were_in_reach_ || majority_answers();
  for (const auto& peer : peers_) {
    peer->ask(loop_, url_);
  }
}

// Its fields are the Sentinel's host, port, id and epoch, then the primary's name, host, port and epoch.
void Sentinels::note_greeting(std::string_view greeting) {
  std::string lines = std::string(greeting) + ",";
  std::ranges::replace(lines, ',', '\n');
  const std::vector<std::string> fields = split_lines(lines);
  if (fields.size() != 8 || peers_.size() >= kMaxSentinels) {
    return;
  }
  const RedisAddress address{fields[0], fields[1]};
  const auto is_the_sender = [&](const auto& peer) { return peer->id == fields[2] || peer->address == address; };
  if (std::ranges::none_of(peers_, is_the_sender)) {
    peers_.push_back(std::make_shared<Peer>(address, fields[2], fields[4]));
  }
}

bool Sentinels::some_are_unknown() const {
  return std::ranges::count_if(peers_, [](const auto& peer) { return !peer->id.empty(); }) < watchers_;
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
