#pragma once

#include <string>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/chat_log.hpp>
#include <serpentine/store/live_log.hpp>
#include <serpentine/store/notifications.hpp>
#include <serpentine/store/presence.hpp>
#include <serpentine/store/queue.hpp>
#include <serpentine/store/rate_limiter.hpp>
#include <serpentine/store/sql/database.hpp>

namespace serpentine::store {

// All that a node stores. The services cannot tell one back end from another.
class Backend {
 public:
  virtual ~Backend() = default;

  // Throws, naming the cause, if the node cannot serve.
  virtual Task<> open() = 0;
  virtual Task<> close() = 0;

  // Whether this node has lost stores that others still have, so that its players would be better off there.
  virtual bool cut_off() const { return false; }

  virtual LiveLog& log() = 0;
  virtual Presence& presence() = 0;
  virtual Notifications& notifications() = 0;
  virtual RateLimiter& rate_limiter() = 0;
  virtual Queue& queue() = 0;
  virtual ChatLog& chat_log() = 0;
  virtual Accounts& accounts() = 0;
  virtual sql::Database& database() = 0;

  // A secret that all nodes share, for deriving ids that cannot be guessed.
  virtual const std::string& installation_key() const = 0;
};

}  // namespace serpentine::store
