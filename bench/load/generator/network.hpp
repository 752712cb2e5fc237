#pragma once

#include <functional>
#include <map>
#include <random>

#include <openssl/types.h>

#include "clock.hpp"
#include "settings.hpp"

namespace load {

/// Throws the current errno if a system call returned -1.
int checked(int result, const char* call);

/// One worker's event loop. It is bare epoll because that takes one read a message, where Asio tries a second.
class Network {
 public:
  Network(const std::vector<Target>& targets, int worker);

  /// Serves streams and timers once, waiting until `latest` at most, rounded up to a millisecond.
  void poll(Time latest);
  void after(Duration delay, std::function<void()> action);
  /// Waits for between one and two times the delay, so that those refused together do not return together.
  void back_off(Duration delay, std::function<void()> action);

  /// Any of the nodes, as a balancer without affinity would choose.
  const Target& any_target() { return targets_[random() % targets_.size()]; }
  /// Takes turns among this worker's loopback addresses, since each has only 28,000 ports.
  sockaddr_in next_source();

  int epoll() const { return epoll_; }
  SSL_CTX* tls();
  std::uint64_t random() { return random_(); }

 private:
  const std::vector<Target>& targets_;
  int worker_;
  int epoll_;
  unsigned connections_ = 0;
  SSL_CTX* tls_ = nullptr;
  std::mt19937_64 random_;
  std::multimap<Time, std::function<void()>> timers_;
};

}  // namespace load
