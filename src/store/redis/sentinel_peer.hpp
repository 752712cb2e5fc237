#pragma once

#include <map>
#include <optional>
#include <utility>

#include <serpentine/store/redis/redis_connection.hpp>

namespace serpentine::store {

struct SentinelContact {
  RedisAddress address;
  std::string id;
  std::string primary_name;
};

// What one Sentinel last said.
struct SentinelReport {
  Millis asked_at{0};
  std::string sentinel_id;
  int sentinels = 0;  // That it knows of, itself included.
  RedisAddress primary;
  std::int64_t failovers = 0;  // Rises with each one, so the highest marks the latest news.
  std::string primary_run_id;
  bool primary_answers = false;
  bool failing_over = false;
  int promotable_replicas = 0;
};

// The conversation with one Sentinel.
class SentinelPeer : public std::enable_shared_from_this<SentinelPeer> {
 public:
  SentinelPeer(EventLoop& loop, const RedisUrl& url, RedisAddress address, std::string primary_name)
      : loop_(loop), url_(url), address_(std::move(address)), primary_name_(std::move(primary_name)) {}

  // Does nothing while an answer is awaited.
  void ask();

  const RedisAddress& address() const { return address_; }
  // None until it has answered, or if its last answer was a failure. problem() then tells why.
  const std::optional<SentinelReport>& report() const { return report_; }
  const std::string& problem() const { return problem_; }

  // The other Sentinels that it last said were up.
  std::vector<SentinelContact> take_others() { return std::exchange(others_, {}); }

 private:
  void sign_in();
  void take_in(const std::vector<RedisReply>& replies);
  std::string run_id_of(const RedisReply& primary) const;
  void note_run_ids(const RedisReply& replicas);

  EventLoop& loop_;
  const RedisUrl& url_;
  RedisAddress address_;
  std::string primary_name_;
  std::optional<SentinelReport> report_;
  std::string problem_ = "no answer";
  std::vector<SentinelContact> others_;
  std::map<std::string, std::string> replica_run_ids_;  // By place.
  std::optional<RedisConnection> connection_;
  bool asking_ = false;
  Millis asked_at_{0};
  bool was_refused_ = false;  // Turns at each refusal, so that both ways of signing in keep being tried.
};

}  // namespace serpentine::store
