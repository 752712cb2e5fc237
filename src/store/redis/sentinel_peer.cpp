#include <algorithm>

#include <serpentine/store/redis/sentinel_peer.hpp>

namespace serpentine::store {
namespace {

// A Sentinel pings at least once a second.
constexpr Millis kLongestSilence{2000};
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

}  // namespace

void SentinelPeer::ask() {
  if (std::exchange(asking_, true)) {
    return;
  }
  if (!connection_ || !connection_->is_open()) {
    connection_.emplace(loop_, address_, url_.tls);
    sign_in();
  }
  asked_at_ = loop_.elapsed();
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

// A Sentinel may have no password, a password alone, or the same user as Redis. If neither is right, the questions
// are refused. The user's name is sent only once a password alone has failed.
void SentinelPeer::sign_in() {
  const std::string& password = url_.sentinel_password.empty() ? url_.password : url_.sentinel_password;
  if (!password.empty()) {
    const bool as_user = was_refused_ && !url_.user.empty();
    connection_->send(auth_command(as_user ? url_.user : "", password), [](const RedisReply&) {});
  }
}

void SentinelPeer::take_in(const std::vector<RedisReply>& replies) {
  asking_ = false;
  const RedisReply& primary = replies[1];
  const RedisReply& location = replies[4];
  const auto failure = std::ranges::find_if(replies, &RedisReply::failed);
  if (failure != replies.end() || location.items.size() != 2) {
    const bool unknown_name = location.kind == RedisReply::Kind::nothing || failure == replies.end();
    problem_ = unknown_name ? "it knows no primary named " + primary_name_ : failure->text;
    was_refused_ = was_refused_ != (primary.is_error("NOAUTH") || primary.is_error("NOPERM"));
    report_.reset();
    connection_->close(problem_);
    return;
  }
  others_.clear();
  for (const RedisReply& other : replies[3].items) {
    if (is_up(other)) {
      others_.push_back(
          {{text_named(other, "ip"), text_named(other, "port")}, text_named(other, "runid"), primary_name_});
    }
  }
  const std::string flags = text_named(primary, "flags");
  report_ = {.asked_at = asked_at_,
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
std::string SentinelPeer::run_id_of(const RedisReply& primary) const {
  const std::string run_id = text_named(primary, "runid");
  const auto as_replica = replica_run_ids_.find(place_of(primary));
  return run_id.empty() && as_replica != replica_run_ids_.end() ? as_replica->second : run_id;
}

void SentinelPeer::note_run_ids(const RedisReply& replicas) {
  for (const RedisReply& replica : replicas.items) {
    if (std::string run_id = text_named(replica, "runid"); !run_id.empty()) {
      replica_run_ids_[place_of(replica)] = std::move(run_id);
    }
  }
}

}  // namespace serpentine::store
