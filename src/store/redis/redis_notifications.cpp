#include <serpentine/async/log.hpp>
#include <serpentine/store/lines.hpp>
#include <serpentine/store/redis/redis_notifications.hpp>

namespace serpentine::store {
namespace {

constexpr std::string_view kChannelPrefix = "sp:log:";

std::string channel_of(const LogId& id) {
  return std::string(kChannelPrefix) + id;
}

void ignore_reply(const RedisReply& /*reply*/) {}

}  // namespace

Task<> RedisNotifications::subscribe(LogId id) {
  wanted_.insert(id);
  if (connection_) {
    note_subscription(
        co_await from_callback<RedisReply>([&](auto done) { connection_->send({"SUBSCRIBE", channel_of(id)}, done); }));
  }
}

void RedisNotifications::note_subscription(const RedisReply& reply) {
  if (reply.kind == RedisReply::Kind::error) {
    refused_ = true;
    log_warning("redis_subscription_refused", {{"error", reply.text}});
  }
}

void RedisNotifications::unsubscribe(const LogId& id) {
  wanted_.erase(id);
  if (connection_) {
    connection_->send({"UNSUBSCRIBE", channel_of(id)}, ignore_reply);
  }
}

void RedisNotifications::send_notice(const LogId& id, const std::string& notice) {
  redis_.post({"PUBLISH", channel_of(id), join_lines({"notice", notice})});
}

std::string RedisNotifications::heading_for_appends() const {
  return join_lines({"appended", node_, redis_.run_id()});
}

void RedisNotifications::maintain() {
  if (connection_ && connection_->is_open() && generation_ == redis_.generation() && !refused_) {
    return connection_->send({"PING"}, ignore_reply);
  }
  connection_ = redis_.open_another();
  generation_ = redis_.generation();
  refused_ = false;
  connection_->on_message([this](const std::string& channel, const std::string& payload) { hear(channel, payload); });
  for (const LogId& id : wanted_) {
    // One channel a command, since each is answered on its own.
    connection_->send({"SUBSCRIBE", channel_of(id)}, [this](const RedisReply& reply) { note_subscription(reply); });
  }
  // Answered after all of them.
  connection_->send({"PING"}, [this](const RedisReply& reply) {
    if (!reply.failed() && !refused_ && listener_ != nullptr) {
      listener_->on_resubscribed();
    }
  });
}

// The lines are "notice" and its text, or "appended", the sender, the server's run id, the epoch, the version before,
// and the events.
void RedisNotifications::hear(const std::string& channel, const std::string& payload) {
  const LogId id = channel.substr(kChannelPrefix.size());
  const std::vector<std::string> lines = split_lines(payload);
  if (listener_ == nullptr || lines.size() < 2) {
    return;
  }
  if (lines[0] == "notice") {
    listener_->on_notice(id, lines[1]);
  } else if (lines[0] == "appended" && lines[1] != node_ && lines.size() > 5) {
    Appended appended{id, lines[3], std::atoll(lines[4].c_str()), {lines.begin() + 5, lines.end()}};
    redis_.once_confirmed(lines[2], [this, appended = std::move(appended)]() mutable {
      if (listener_ != nullptr) {
        listener_->on_appended(std::move(appended));
      }
    });
  }
}

}  // namespace serpentine::store
