#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <serpentine/async/event_loop.hpp>
#include <serpentine/store/redis/redis_url.hpp>

namespace serpentine::store {

struct RedisReply {
  enum class Kind { nothing, text, number, list, error, disconnected };

  Kind kind = Kind::nothing;
  std::string text;  // Also an error's message.
  std::int64_t number = 0;
  std::vector<RedisReply> items;

  bool failed() const { return kind == Kind::error || kind == Kind::disconnected; }
  bool is_error(std::string_view code) const { return kind == Kind::error && text.starts_with(code); }
  std::vector<std::string> texts() const;
};

using RedisCommand = std::vector<std::string>;

inline RedisCommand auth_command(const std::string& user, const std::string& password) {
  return {"AUTH", user.empty() ? "default" : user, password};
}

// One pipelined connection. hiredis reads and writes the protocol, and Asio moves the bytes, since hiredis 0.14's own
// asynchronous client has no time-outs or TLS, and blocks while it looks up a name.
class RedisConnection {
 public:
  using Callback = std::function<void(RedisReply)>;

  static constexpr Millis kReplyTime{2000};
  static constexpr std::size_t kMaxUnanswered = 100'000;

  // Starts to connect. Commands can be sent at once. With TLS, the system's authorities must vouch for the host.
  RedisConnection(EventLoop& loop, const RedisAddress& address, bool tls = false);
  ~RedisConnection();

  // The callback runs exactly once, later, if need be with `disconnected`.
  void send(const RedisCommand& command, Callback callback);
  Task<RedisReply> call(RedisCommand command);
  void send_all(const std::vector<RedisCommand>& commands,
                const std::function<void(const std::vector<RedisReply>&)>& callback);

  // For a connection that subscribes.
  void on_message(std::function<void(const std::string& channel, const std::string& payload)> handler);

  bool is_open() const;
  void close(const std::string& reason);

 private:
  class Wire;
  std::shared_ptr<Wire> wire_;
};

}  // namespace serpentine::store
