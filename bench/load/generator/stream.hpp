#pragma once

#include <string>
#include <string_view>

#include "network.hpp"

namespace load {

/// A TCP or TLS connection that can be opened again and again. It must last as long as its network is polled.
class Stream {
 public:
  explicit Stream(Network& network) : network_(network) {}
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  virtual ~Stream() { close(); }

  /// Writing may begin at once.
  void open(const Target& target);
  /// Resets the connection, without a call to `on_lost`.
  void close();
  bool is_open() const { return descriptor_ != -1; }
  /// A failure shows later, as `on_lost`.
  void write(std::string_view bytes);
  void serve();

 protected:
  /// Returns the length of the message that the bytes begin with, or 0 if it is not all there.
  virtual std::size_t on_bytes(std::string_view bytes) = 0;
  virtual void on_lost() = 0;

  Network& network_;

 private:
  void read();
  void deliver(std::string_view bytes);
  void flush();

  int descriptor_ = -1;
  SSL* tls_ = nullptr;
  unsigned closings_ = 0;
  bool awaits_room_ = false;
  std::string unread_;
  std::string unsent_;
};

}  // namespace load
