#pragma once

#include <map>
#include <optional>

#include <serpentine/store/redis/primary_finder.hpp>

namespace serpentine::store {

// The value of "name:value" in the text of INFO, or nothing.
std::string info_field(const std::string& info, std::string_view name);

inline std::string millis_text(Time time) {
  return std::to_string(to_millis(time));
}

// The connection to the primary, whichever server that is. While there is none, commands fail at once.
class RedisClient {
 public:
  RedisClient(EventLoop& loop, RedisUrl url);

  // Connects if need be, and follows a change of primary. Throws Unavailable, or InvalidInput for a server that
  // refuses this node or is too old.
  Task<> maintain();

  // Rises with each new connection. Commands sent on an earlier one may have been lost.
  int generation() const { return generation_; }
  bool connected() const { return commands_ && commands_->is_open(); }
  void disconnect() { commands_.reset(); }
  const RedisUrl& url() const { return url_; }

  // These throw Unavailable for any failure.
  Task<RedisReply> call(RedisCommand command);
  Task<RedisReply> run(std::string script, RedisCommand arguments);

  // Without waiting, but in order with all other commands.
  void post(const RedisCommand& command);
  void post_script(const std::string& script, RedisCommand arguments);

  // Another connection to the primary, for commands that would hold this one up. Call it only while connected.
  std::unique_ptr<RedisConnection> open_another() { return open(address_); }

 private:
  struct Script {
    std::string source;
    std::string sha;
  };

  std::unique_ptr<RedisConnection> open(const RedisAddress& address);
  Task<> connect(RedisAddress address);
  Task<RedisReply> send(const RedisCommand& command);
  RedisCommand by_sha(const std::string& script, RedisCommand arguments) const;
  RedisReply checked(RedisReply reply);

  EventLoop& loop_;
  RedisUrl url_;
  PrimaryFinder finder_{loop_, url_};
  std::map<std::string, Script> scripts_;
  RedisAddress address_;
  std::unique_ptr<RedisConnection> commands_;
  int generation_ = 0;
};

}  // namespace serpentine::store
