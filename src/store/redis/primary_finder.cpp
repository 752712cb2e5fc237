#include <fmt/core.h>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/redis/primary_finder.hpp>

namespace serpentine::store {

RedisCommand auth_command(const RedisUrl& url) {
  return {"AUTH", url.user.empty() ? "default" : url.user, url.password};
}

Task<RedisAddress> PrimaryFinder::find() {
  const RedisAddress& host = url_.hosts[current_];
  if (!url_.uses_sentinel()) {
    co_return host;
  }
  if (!sentinel_) {
    sentinel_.emplace(loop_, host);
    if (!url_.password.empty()) {
      // A Sentinel need not have a password. If it has another, the question below is refused.
      sentinel_->send(auth_command(url_), [](const RedisReply&) {});
    }
  }
  const RedisReply reply = co_await sentinel_->call({"SENTINEL", "GET-MASTER-ADDR-BY-NAME", url_.primary_name});
  if (reply.items.size() == 2) {
    co_return RedisAddress{reply.items[0].text, reply.items[1].text};
  }
  sentinel_.reset();
  current_ = (current_ + 1) % url_.hosts.size();
  throw Unavailable(fmt::format("Sentinel at {}:{}: {}", host.host, host.port,
                                reply.failed() ? reply.text : "it knows no primary named " + url_.primary_name));
}

}  // namespace serpentine::store
