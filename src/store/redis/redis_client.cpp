#include <fmt/core.h>

#include <serpentine/async/log.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/redis/redis_client.hpp>
#include <serpentine/store/redis/redis_info.hpp>
#include <serpentine/store/redis/scripts.hpp>

namespace serpentine::store {
namespace {

constexpr int kOldestMajorVersion = 7;  // Scripts have flags from then on.

constexpr auto kUnconfirmed =
    "Redis's replica does not confirm its writes, and no majority of Sentinels says that it is down";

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

int watchers_in(const RedisReply& subscribers) {
  return subscribers.items.size() == 2 ? static_cast<int>(subscribers.items[1].number) : 0;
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

RedisClient::RedisClient(EventLoop& loop, RedisUrl url) : loop_(loop), url_(std::move(url)) {
  if (!url_.uses_sentinel()) {
    address_ = url_.hosts[0];
  }
  auto files = embedded_lua_files();
  const std::string prelude = files.extract("/prelude.lua").mapped();
  for (auto& [path, source] : files) {
    // After the first line, which holds the script's flags.
    scripts_[path.substr(1, path.find('.') - 1)].source = source.insert(source.find('\n') + 1, prelude);
  }
}

void RedisClient::follow_sentinels() {
  sentinels_.poll();
  if (!url_.uses_sentinel()) {
    return;
  }
  // With no Sentinel to ask, the last primary is still the best guess.
  const std::optional<RedisAddress> primary = sentinels_.primary();
  if (!primary && generation_ > 0) {
    log_warning("sentinel_unavailable", {{"error", sentinels_.problems()}});
  } else if (primary && std::exchange(address_, *primary) != *primary) {
    disconnect();
  }
}

Task<> RedisClient::maintain() {
  if (address_.host.empty()) {
    throw Unavailable(sentinels_.problems());
  }
  if (!connected()) {
    disconnect();
    co_await connect(address_);
  }
  // Even with nothing to wait for, so that a stall is seen to begin and to end.
  waits_->add([](bool) {});
  co_await follow_clock();
  co_await look_for_sentinels();
}

// Deadlines pass between nodes, so all of them keep the primary's time, whatever their own clocks say.
Task<> RedisClient::follow_clock() {
  const Millis asked_at = loop_.elapsed();
  const RedisReply time = co_await send({"TIME"});
  if (time.items.size() == 2) {
    answered_at_ = loop_.elapsed();
    const auto reading = std::chrono::seconds{std::stoll(time.items[0].text)} +
                         std::chrono::microseconds{std::stoll(time.items[1].text)};
    loop_.follow_clock(Time{std::chrono::floor<Millis>(reading)}, asked_at);
  }
}

bool RedisClient::has_sound_primary(Millis longest_silence) const {
  return loop_.elapsed() - answered_at_ < longest_silence &&
         (!sentinels_.watch_the_primary() || sentinels_.promotable_replicas(run_id_).has_value());
}

void RedisClient::disconnect() {
  commands_.reset();
  greetings_.reset();
  if (const auto unfinished = connecting_.lock()) {
    unfinished->close("it is no longer the primary");
  }
  if (waits_) {
    waits_->close();
  }
}

// The URL may name few of them, or only the primary.
Task<> RedisClient::look_for_sentinels() {
  sentinels_.note_watchers(watchers_in(co_await send({"PUBSUB", "NUMSUB", Sentinels::kGreetingsChannel})));
  if (!sentinels_.some_are_unknown() || !connected()) {
    greetings_.reset();
  } else if (!greetings_ || !greetings_->is_open()) {
    greetings_ = open_another();
    greetings_->on_message([this](const auto&, const std::string& greeting) { sentinels_.note_greeting(greeting); });
    // As a pattern, which NUMSUB leaves out, or nodes would count each other as Sentinels.
    greetings_->send({"PSUBSCRIBE", Sentinels::kGreetingsChannel}, [](const RedisReply&) {});
  }
}

int RedisClient::replicas_needed(int in_touch) {
  const int quota = quota_.update({in_touch, sentinels_.watch_the_primary(), sentinels_.promotable_replicas(run_id_)},
                                  loop_.elapsed());
  if (std::exchange(last_quota_, quota) != quota) {
    log_info("redis_replicas_needed", {{"count", quota}});
  }
  return quota;
}

std::unique_ptr<RedisConnection> RedisClient::open_another() {
  auto connection = std::make_unique<RedisConnection>(loop_, address_, url_.tls);
  // The main connection has tried both already.
  if (!url_.password.empty()) {
    connection->send(auth_command(url_.user, url_.password), [](const RedisReply&) {});
  }
  connection->send({"SELECT", url_.database}, [](const RedisReply&) {});
  return connection;
}

// Gives the server's INFO.
Task<std::string> RedisClient::greet(RedisConnection& connection, const RedisAddress& address) {
  if (!url_.password.empty()) {
    co_await handshake_step(connection, address, auth_command(url_.user, url_.password));
  }
  co_await handshake_step(connection, address, {"SELECT", url_.database});
  const std::string info = (co_await handshake_step(connection, address, {"INFO"})).text;
  require_usable_primary(info, address);
  co_return info;
}

Task<> RedisClient::connect(RedisAddress address) {
  auto connection = std::make_shared<RedisConnection>(loop_, address, url_.tls);
  connecting_ = connection;
  const std::string info = co_await greet(*connection, address);
  const std::string run_id = info_field(info, "run_id");
  auto for_waits = std::make_unique<RedisConnection>(loop_, address, url_.tls);
  if (info_field(co_await greet(*for_waits, address), "run_id") != run_id) {
    throw Unavailable(fmt::format("Redis at {}:{} is not the same server each time", address.host, address.port));
  }
  co_await handshake_step(*for_waits, address, {"WAIT", "0", "1"});
  sentinels_.note_watchers(watchers_in(co_await connection->call({"PUBSUB", "NUMSUB", Sentinels::kGreetingsChannel})));
  for (auto& [name, script] : scripts_) {
    script.sha = (co_await handshake_step(*connection, address, {"SCRIPT", "LOAD", script.source})).text;
  }
  // A restart changes the first, and a promotion the second.
  const std::string identity = run_id + info_field(info, "master_replid");
  co_await handshake_step(*connection, address, by_sha("connect", {identity, random_hex(8)}));

  log_info("redis_connected", {{"host", address.host}, {"port", address.port}});
  if (std::exchange(run_id_, run_id) != run_id) {
    quota_ = {};
  }
  commands_ = std::move(connection);
  waits_ = std::make_shared<ReplicaWaits>(loop_, std::move(for_waits),
                                          [this](int in_touch) { return replicas_needed(in_touch); });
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

// So that nothing piles up unseen on a primary that may be cut off.
void RedisClient::require_replicas() const {
  if (connected() && waits_->stalled()) {
    throw Unavailable(kUnconfirmed);
  }
}

Task<> RedisClient::confirm() {
  if (!connected() || !co_await from_callback<bool>([this](auto done) { waits_->add(done); })) {
    throw Unavailable(connected() ? kUnconfirmed : "Redis is not connected");
  }
}

void RedisClient::once_confirmed(const std::string& run_id, std::function<void()> action) {
  if (connected() && run_id == run_id_) {
    waits_->add([action = std::move(action)](bool confirmed) {
      if (confirmed) {
        action();
      }
    });
  }
}

Task<RedisReply> RedisClient::call(RedisCommand command) {
  require_replicas();
  RedisReply reply = co_await call_unconfirmed(std::move(command));
  co_await confirm();
  co_return reply;
}

Task<RedisReply> RedisClient::run(std::string script, RedisCommand arguments) {
  require_replicas();
  RedisReply reply = co_await run_unconfirmed(std::move(script), std::move(arguments));
  co_await confirm();
  co_return reply;
}

Task<RedisReply> RedisClient::call_unconfirmed(RedisCommand command) {
  co_return checked(co_await send(command));
}

Task<RedisReply> RedisClient::run_unconfirmed(std::string script, RedisCommand arguments) {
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
