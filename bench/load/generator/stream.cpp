#include "stream.hpp"

#include <utility>

#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace load {
namespace {

template <typename Value>
void set_option(int descriptor, int level, int option, Value value) {
  checked(setsockopt(descriptor, level, option, &value, sizeof value), "setsockopt");
}

}  // namespace

void Stream::open(const Target& target) {
  close();
  descriptor_ = checked(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0), "socket");
  set_option(descriptor_, IPPROTO_TCP, TCP_NODELAY, 1);
  set_option(descriptor_, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, 1);
  // Leaves no port in TIME_WAIT for the next run.
  set_option(descriptor_, SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
  const sockaddr_in source = network_.next_source();
  checked(bind(descriptor_, reinterpret_cast<const sockaddr*>(&source), sizeof source), "bind");
  // Any failure comes back as a failed read.
  std::ignore = connect(descriptor_, reinterpret_cast<const sockaddr*>(&target.address), sizeof target.address);
  epoll_event event{.events = EPOLLIN, .data = {.ptr = this}};
  checked(epoll_ctl(network_.epoll(), EPOLL_CTL_ADD, descriptor_, &event), "epoll_ctl");
  if (target.tls) {
    tls_ = SSL_new(network_.tls());
    SSL_set_fd(tls_, descriptor_);
    SSL_set_connect_state(tls_);
  }
}

void Stream::close() {
  if (is_open()) {
    SSL_free(std::exchange(tls_, nullptr));
    ::close(std::exchange(descriptor_, -1));
    ++closings_;
    awaits_room_ = false;
    unread_.clear();
    unsent_.clear();
  }
}

void Stream::write(std::string_view bytes) {
  if (is_open()) {
    unsent_ += bytes;
    flush();
  }
}

void Stream::serve() {
  if (is_open()) {
    read();
  }
  if (!unsent_.empty()) {
    flush();
  }
}

void Stream::read() {
  static std::array<char, 64UZ * 1024> buffer;
  do {
    const ssize_t count =
        tls_ ? SSL_read(tls_, buffer.data(), buffer.size()) : recv(descriptor_, buffer.data(), buffer.size(), 0);
    if (count <= 0) {
      const int reason = tls_ ? SSL_get_error(tls_, static_cast<int>(count)) : 0;
      const bool must_wait =
          tls_ ? reason == SSL_ERROR_WANT_READ || reason == SSL_ERROR_WANT_WRITE : count < 0 && errno == EAGAIN;
      if (!must_wait) {
        ERR_clear_error();
        close();
        on_lost();
      }
      return;
    }
    deliver({buffer.data(), static_cast<std::size_t>(count)});
  } while (tls_ != nullptr && SSL_has_pending(tls_) == 1);
}

void Stream::deliver(std::string_view bytes) {
  std::string joined = std::exchange(unread_, {});
  if (!joined.empty()) {
    bytes = joined.append(bytes);
  }
  for (const unsigned closings = closings_; !bytes.empty();) {
    const std::size_t used = on_bytes(bytes);
    if (closings != closings_) {
      return;
    }
    if (used == 0) {
      break;
    }
    bytes.remove_prefix(used);
  }
  unread_ = bytes;
}

void Stream::flush() {
  const ssize_t count = tls_ ? SSL_write(tls_, unsent_.data(), static_cast<int>(unsent_.size()))
                             : send(descriptor_, unsent_.data(), unsent_.size(), 0);
  bool awaits_room = true;
  if (count > 0) {
    awaits_room = !unsent_.erase(0, count).empty();
  } else if (tls_ != nullptr) {
    awaits_room = SSL_get_error(tls_, static_cast<int>(count)) != SSL_ERROR_WANT_READ;
    ERR_clear_error();
  }
  if (std::exchange(awaits_room_, awaits_room) != awaits_room) {
    epoll_event event{.events = awaits_room ? EPOLLIN | EPOLLOUT : EPOLLIN, .data = {.ptr = this}};
    checked(epoll_ctl(network_.epoll(), EPOLL_CTL_MOD, descriptor_, &event), "epoll_ctl");
  }
}

}  // namespace load
