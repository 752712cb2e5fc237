#pragma once

#include "http.hpp"

namespace load {

/// As much of a WebSocket client as Serpentine needs. It answers pings.
class WebSocket : private Stream {
 public:
  explicit WebSocket(Network& network) : Stream(network) {}

  /// Connects to any node. The token may be empty.
  void connect(const std::string& token);
  void disconnect();
  using Stream::is_open;
  bool is_upgraded() const { return upgraded_; }
  /// Does nothing unless upgraded.
  void send(std::string_view text) { send_frame(kText, text); }

 protected:
  virtual void on_upgraded() = 0;
  virtual void on_refused(const Reply& reply) = 0;
  virtual void on_message(std::string_view text) = 0;
  virtual void on_closed() = 0;

 private:
  enum Opcode { kContinuation = 0, kText = 1, kClose = 8, kPing = 9, kPong = 10 };

  std::size_t on_bytes(std::string_view bytes) final;
  void on_lost() final;
  std::size_t read_upgrade(std::string_view bytes);
  void on_frame(int opcode, bool is_final, std::string_view payload);
  void send_frame(Opcode opcode, std::string_view payload);

  bool upgraded_ = false;
  std::string fragments_;
};

}  // namespace load
