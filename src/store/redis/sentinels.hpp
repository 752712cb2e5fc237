#pragma once

#include <chrono>
#include <optional>

#include <serpentine/store/redis/redis_connection.hpp>

namespace serpentine::store {

// What one Sentinel last said.
struct SentinelReport {
  std::chrono::steady_clock::time_point asked_at;
  std::string sentinel_id;
  int sentinels = 0;  // That it knows of, itself included.
  RedisAddress primary;
  std::int64_t failovers = 0;  // Rises with each one, so the highest marks the latest news.
  std::string primary_run_id;
  bool primary_answers = false;
  bool failing_over = false;
  int promotable_replicas = 0;
};

// Keeps asking all the Sentinels about the primary: those in the URL, those that they name, and any others that greet
// each other through it.
class Sentinels {
 public:
  // Sentinels subscribe to this on each server that they watch, and greet each other there every 2 s.
  static constexpr auto kGreetingsChannel = "__sentinel__:hello";

  Sentinels(EventLoop& loop, const RedisUrl& url);

  // Asks again, without waiting for the answers.
  void poll();
  void note_watchers(int count) { watchers_ = std::max(watchers_, count); }
  void note_greeting(std::string_view greeting);
  bool some_are_unknown() const;

  // None if no Sentinel can say. problems() then tells why not.
  std::optional<RedisAddress> primary() const;
  std::string problems() const;

  // How many replicas could take that server's place, if a majority has it as the primary and is in touch with it.
  std::optional<int> promotable_replicas(const std::string& run_id) const;

  // Whether a majority answers, and some of them have lost the primary.
  bool report_a_failure() const;

  // Whether a majority used to answer, and no longer does.
  bool are_out_of_reach() const { return were_in_reach_ && !majority_answers(); }

  bool watch_the_primary() const { return watchers_ > 0 || !peers_.empty(); }

 private:
  class Peer;

  struct Contact {
    RedisAddress address;
    std::string id;
    std::string primary_name;
  };

  void get_to_know(const Contact& contact);
  std::vector<SentinelReport> fresh_reports() const;
  bool majority_answers() const;

  EventLoop& loop_;
  const RedisUrl& url_;
  std::vector<std::shared_ptr<Peer>> peers_;  // Those in the URL come first.
  int watchers_ = 0;                          // The most that were ever subscribed to the primary.
  bool were_in_reach_ = false;
};

}  // namespace serpentine::store
