#include "network.hpp"

#include <system_error>

#include <openssl/ssl.h>
#include <sys/epoll.h>

#include "stream.hpp"

namespace load {

int checked(int result, const char* call) {
  if (result == -1) {
    throw std::system_error(errno, std::generic_category(), call);
  }
  return result;
}

Network::Network(const std::vector<Target>& targets, int worker)
    : targets_(targets), worker_(worker), epoll_(checked(epoll_create1(0), "epoll_create1")), random_(worker) {}

void Network::poll(Time latest) {
  if (!timers_.empty()) {
    latest = std::min(latest, timers_.begin()->first);
  }
  const auto wait = std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(latest - Clock::now()));
  std::array<epoll_event, 256> events;
  const int count = epoll_wait(epoll_, events.data(), events.size(), static_cast<int>(wait.count()));
  for (int index = 0; index < count; ++index) {
    static_cast<Stream*>(events[index].data.ptr)->serve();
  }
  for (const Time now = Clock::now(); !timers_.empty() && timers_.begin()->first <= now;) {
    timers_.extract(timers_.begin()).mapped()();
  }
}

void Network::after(Duration delay, std::function<void()> action) {
  timers_.emplace(Clock::now() + delay, std::move(action));
}

void Network::back_off(Duration delay, std::function<void()> action) {
  after(delay + delay * static_cast<int>(random() % 1000) / 1000, std::move(action));
}

sockaddr_in Network::next_source() {
  constexpr unsigned kAddresses = 16;
  const in_addr_t address = (127U << 24) | (1U << 16) | (worker_ << 8) | (1 + connections_++ % kAddresses);
  return {.sin_family = AF_INET, .sin_addr = {htonl(address)}};
}

// The certificate is not checked, since the server is on this machine. No session is resumed.
SSL_CTX* Network::tls() {
  if (tls_ == nullptr) {
    tls_ = SSL_CTX_new(TLS_client_method());
    SSL_CTX_set_mode(tls_,
                     SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER | SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_read_ahead(tls_, 1);
    // As browsers offer. The system's settings may put P-384 first, which costs OpenSSL 3.0 milliseconds a handshake.
    SSL_CTX_set1_groups_list(tls_, "X25519:P-256");
  }
  return tls_;
}

}  // namespace load
