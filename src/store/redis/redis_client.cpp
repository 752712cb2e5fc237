#include <fmt/core.h>

#include <serpentine/async/log.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/fairness/crypto.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/redis/redis_client.hpp>
#include <serpentine/store/redis/scripts.hpp>

namespace serpentine::store {
namespace {

constexpr int kOldestMajorVersion = 7;  // Scripts have flags from then on.

// These say that the server is no longer the one that this connection was set up for.
bool calls_for_new_connection(const RedisReply& reply) {
  return reply.is_error("READONLY") || reply.is_error("MASTERDOWN") || reply.is_error("LOADING") ||
         reply.is_error("NOAUTH") || reply.is_error("NOEPOCH") || reply.is_error("NOGROUP") ||
         reply.text.contains("Can not run script with write flag on readonly replica");
}

Task<RedisReply> handshake_step(RedisConnection& connection, const RedisAddress& address, RedisCommand command) {
  const bool sets_up = command[0] == "AUTH" || command[0] == "SELECT";
  RedisReply reply = co_await connection.call(std::move(command));
  const std::string problem = fmt::format("Redis at {}:{}: {}", address.host, address.port, reply.text);
  if (reply.is_error("NOAUTH") || reply.is_error("NOPERM") ||
      (sets_up && reply.kind == RedisReply::Kind::error && !reply.is_error("LOADING"))) {
    throw InvalidInput(problem);
  }
  if (reply.failed()) {
    throw Unavailable(problem);
  }
  co_return reply;
}

void require_usable_primary(const std::string& info, const RedisAddress& address) {
  const std::string server = fmt::format("Redis at {}:{}", address.host, address.port);
  if (std::atoi(info_field(info, "redis_version").c_str()) < kOldestMajorVersion) {
    throw InvalidInput(fmt::format("{} is older than version {}", server, kOldestMajorVersion));
  }
  if (info_field(info, "cluster_enabled") == "1") {
    throw InvalidInput(server + " is part of a Redis Cluster; use one primary with a replica");
  }
  if (info_field(info, "role") != "master") {
    throw Unavailable(server + " is a replica");
  }
}

}  // namespace

std::string info_field(const std::string& info, std::string_view name) {
  const std::string label = fmt::format("\n{}:", name);
  const auto found = info.find(label);
  if (found == std::string::npos) {
    return "";
  }
  const auto start = found + label.size();
  return info.substr(start, info.find('\r', start) - start);
}

RedisClient::RedisClient(EventLoop& loop, RedisUrl url) : loop_(loop), url_(std::move(url)) {
  auto files = embedded_lua_files();
  const std::string prelude = files.extract("/prelude.lua").mapped();
  for (auto& [path, source] : files) {
    // After the first line, which holds the script's flags.
    scripts_[path.substr(1, path.find('.') - 1)].source = source.insert(source.find('\n') + 1, prelude);
  }
}

Task<> RedisClient::maintain() {
  RedisAddress primary = address_;
  try {
    primary = co_await finder_.find();
  } catch (const Unavailable& error) {
    // With no Sentinel to ask, the last primary is still the best guess.
    if (generation_ == 0) {
      throw;
    }
    log_warning("sentinel_unavailable", {{"error", error.what()}});
  }
  if (!connected() || primary != address_) {
    disconnect();
    co_await connect(std::move(primary));
  }
}

std::unique_ptr<RedisConnection> RedisClient::open(const RedisAddress& address) {
  auto connection = std::make_unique<RedisConnection>(loop_, address);
  // The main connection has tried both already.
  if (!url_.password.empty()) {
    connection->send(auth_command(url_), [](const RedisReply&) {});
  }
  connection->send({"SELECT", url_.database}, [](const RedisReply&) {});
  return connection;
}

Task<> RedisClient::connect(RedisAddress address) {
  auto connection = std::make_unique<RedisConnection>(loop_, address);
  if (!url_.password.empty()) {
    co_await handshake_step(*connection, address, auth_command(url_));
  }
  co_await handshake_step(*connection, address, {"SELECT", url_.database});
  const std::string info = (co_await handshake_step(*connection, address, {"INFO"})).text;
  require_usable_primary(info, address);
  for (auto& [name, script] : scripts_) {
    script.sha = (co_await handshake_step(*connection, address, {"SCRIPT", "LOAD", script.source})).text;
  }
  // A restart changes the first, and a promotion the second.
  const std::string identity = info_field(info, "run_id") + info_field(info, "master_replid");
  co_await handshake_step(*connection, address, by_sha("connect", {identity, random_hex(8)}));

  log_info("redis_connected", {{"host", address.host}, {"port", address.port}});
  commands_ = std::move(connection);
  address_ = std::move(address);
  ++generation_;
}

RedisCommand RedisClient::by_sha(const std::string& script, RedisCommand arguments) const {
  arguments.insert(arguments.begin(), {"EVALSHA", scripts_.at(script).sha, "0"});
  return arguments;
}

Task<RedisReply> RedisClient::send(const RedisCommand& command) {
  if (!connected()) {
    throw Unavailable("Redis is not connected");
  }
  co_return co_await from_callback<RedisReply>([&](auto done) { commands_->send(command, done); });
}

RedisReply RedisClient::checked(RedisReply reply) {
  if (!reply.failed()) {
    return reply;
  }
  if (calls_for_new_connection(reply)) {
    disconnect();
  }
  throw Unavailable("Redis: " + reply.text);
}

Task<RedisReply> RedisClient::call(RedisCommand command) {
  co_return checked(co_await send(command));
}

Task<RedisReply> RedisClient::run(std::string script, RedisCommand arguments) {
  RedisCommand command = by_sha(script, std::move(arguments));
  RedisReply reply = co_await send(command);
  if (reply.is_error("NOSCRIPT")) {
    // Nothing ran, and EVAL puts the script back in Redis's cache.
    command[0] = "EVAL";
    command[1] = scripts_.at(script).source;
    reply = co_await send(command);
  }
  co_return checked(std::move(reply));
}

void RedisClient::post(const RedisCommand& command) {
  if (connected()) {
    commands_->send(command, [](const RedisReply&) {});
  }
}

void RedisClient::post_script(const std::string& script, RedisCommand arguments) {
  if (!connected()) {
    return;
  }
  commands_->send(by_sha(script, std::move(arguments)), [this](const RedisReply& reply) {
    // Sending it again would put it out of order. A new connection loads the scripts, and its users send their state.
    if (reply.is_error("NOSCRIPT") || reply.is_error("BUSY") || reply.is_error("MISCONF")) {
      disconnect();
    }
  });
}

}  // namespace serpentine::store
