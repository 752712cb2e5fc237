#pragma once

#include <optional>

#include <serpentine/store/redis/sentinel_peer.hpp>

namespace serpentine::store {

// Keeps asking all the Sentinels about the primary, and weighs their answers. Those that the URL does not list are
// found in two ways: a known Sentinel names them, which works while the primary is down, or they greet each other
// through the primary, which works when no Sentinel is known.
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
  void get_to_know(const SentinelContact& contact);
  std::vector<SentinelReport> fresh_reports() const;
  bool majority_answers() const;

  EventLoop& loop_;
  const RedisUrl& url_;
  std::vector<std::shared_ptr<SentinelPeer>> peers_;  // Those in the URL come first.
  int watchers_ = 0;                                  // The most that were ever subscribed to the primary.
  bool were_in_reach_ = false;
};

}  // namespace serpentine::store
