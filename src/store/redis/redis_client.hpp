#pragma once

#include <map>
#include <optional>

#include <serpentine/store/redis/replica_quota.hpp>
#include <serpentine/store/redis/replica_waits.hpp>
#include <serpentine/store/redis/sentinels.hpp>

namespace serpentine::store {

inline std::string millis_text(Time time) {
  return std::to_string(to_millis(time));
}

// The connection to the primary, whichever server that is. While there is none, commands fail at once.
class RedisClient {
 public:
  RedisClient(EventLoop& loop, RedisUrl url);
  ~RedisClient() { disconnect(); }  // NOLINT(bugprone-exception-escape): only if memory has run out.

  // Lets go of a primary that the Sentinels have replaced. It never waits, and is called as often as maintain().
  void follow_sentinels();

  // Connects if need be. Throws Unavailable, or InvalidInput for a server that
  // refuses this node or is too old.
  Task<> maintain();

  // Rises with each new connection. Commands sent on an earlier one may have been lost.
  int generation() const { return generation_; }
  bool connected() const { return commands_ && commands_->is_open() && waits_->is_open(); }
  void disconnect();

  bool confirmed_within(Millis time) const { return waits_ && waits_->confirmed_within(time); }
  // Whether the primary answers, and nobody doubts that it is the primary. Any stall is then a replica's doing.
  bool has_sound_primary(Millis longest_silence) const;
  const Sentinels& sentinels() const { return sentinels_; }

  // These return only what no failover can take back. That goes for reads too, which may have seen another node's
  // write. They throw Unavailable for any failure, after which a write may or may not have taken effect.
  Task<RedisReply> call(RedisCommand command);
  Task<RedisReply> run(std::string script, RedisCommand arguments);

  // The same without the wait, for what may be lost: caches, counters and leases.
  Task<RedisReply> call_unconfirmed(RedisCommand command);
  Task<RedisReply> run_unconfirmed(std::string script, RedisCommand arguments);
  // The wait by itself, straight after one of those.
  Task<> confirm();
  // Runs the action when the replicas have all that the server with that run id has done so far, or never.
  void once_confirmed(const std::string& run_id, std::function<void()> action);
  const std::string& run_id() const { return run_id_; }

  // Without waiting, but in order with all other commands.
  void post(const RedisCommand& command);
  void post_script(const std::string& script, RedisCommand arguments);

  // Another connection to the primary, for commands that would hold this one up. Call it only while connected.
  std::unique_ptr<RedisConnection> open_another();

 private:
  struct Script {
    std::string source;
    std::string sha;
  };

  Task<std::string> greet(RedisConnection& connection, const RedisAddress& address);
  Task<> connect(RedisAddress address);
  Task<> follow_clock();
  Task<> look_for_sentinels();
  int replicas_needed(int in_touch);
  void require_replicas() const;
  Task<RedisReply> send(const RedisCommand& command);
  RedisCommand by_sha(const std::string& script, RedisCommand arguments) const;
  RedisReply checked(RedisReply reply);

  EventLoop& loop_;
  RedisUrl url_;
  Sentinels sentinels_{loop_, url_};
  std::map<std::string, Script> scripts_;
  RedisAddress address_;
  std::string run_id_;
  std::shared_ptr<RedisConnection> commands_;
  std::weak_ptr<RedisConnection> connecting_;
  std::unique_ptr<RedisConnection> greetings_;  // Only while some Sentinels are unknown.
  std::shared_ptr<ReplicaWaits> waits_;
  ReplicaQuota quota_;
  Millis answered_at_{0};
  int last_quota_ = 0;
  int generation_ = 0;
};

}  // namespace serpentine::store
