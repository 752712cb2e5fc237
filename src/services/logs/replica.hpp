#pragma once

#include <serpentine/async/mutex.hpp>
#include <serpentine/services/logs/followers.hpp>
#include <serpentine/services/logs/log_hooks.hpp>
#include <serpentine/services/logs/stored_log.hpp>

namespace serpentine::services {

// This node's copy of one log. The log is the truth, and only its events change the copy. Whoever awaits a call must
// hold the replica meanwhile, and any call may throw Unavailable. replica_impl.hpp has the definitions.
template <class Log>
class Replica : public std::enable_shared_from_this<Replica<Log>> {
 public:
  using State = Log::State;
  using Events = std::vector<typename Log::Event>;
  using Storing = std::function<Task<store::Creation>(store::NewLog)>;

  Replica(Context& context, LogHooks<Log>& hooks, std::string id)
      : context_(context), hooks_(hooks), id_(std::move(id)), mutex_(context.scheduler) {}

  const std::string& id() const { return id_; }
  store::LogId log_id() const { return store::log_id(Log::kKind, id_); }

  // After a call that has succeeded there is one, until the caller next waits.
  const std::optional<State>& state() const { return state_; }
  const Log::Secret& secret() const { return *secret_; }
  Version version() const { return state_ ? state_->version : 0; }
  const store::Epoch& epoch() const { return epoch_; }
  bool archived() const { return archived_; }
  tl::unexpected<Refusal> why_missing() const { return damaged_ ? damaged(Log::kNoun) : no_such(Log::kNoun); }

  // Catches up with the log as it is now.
  Task<Refusable<void>> refresh();

  // The same, and from then on hears of other nodes' appends.
  Task<Refusable<void>> subscribe();
  void unsubscribe();

  // Reads the whole log again, after what is stored has been changed in place.
  Task<> reload();

  // Decides, stores, and only then tells. All the commands that are waiting go into one append. Gives whether this one
  // changed anything.
  Task<Refusable<bool>> execute(Log::Command command);

  // `storing` may stand in for LiveLog::create.
  Task<store::Creation> create(std::string secret, Events events, Storing storing = nullptr);

  // Reloads a log that was set aside, and lists it again if it has been mended.
  Task<> bring_back();

  // Each of these starts a catch-up if the copy turns out to be behind.
  void hear(store::Appended appended);
  void compare(const store::Epoch& epoch, Version head);

  // Keeps the replica alive for a task that nobody awaits.
  void in_background(Task<> task);

  Followers<typename Log::Role> followers;
  Log::Local local;

 private:
  struct Order {
    Log::Command command;
    Refusable<bool> outcome;
    std::exception_ptr failure;
    bool settled = false;
  };

  struct Draft {
    Events events;
    std::optional<State> state;  // After the events, if there are any.
    bool sets_deadline = false;
  };

  // The caller holds the lock for these.
  Task<> carry_out(const std::vector<Order*>& orders);
  Task<Draft> decide(const std::vector<Order*>& orders);
  Task<bool> append(Draft draft);
  Task<> catch_up(std::optional<StoredLog> news = std::nullopt);
  Task<> read_and_apply(std::optional<StoredLog> news);
  Task<> start_over(const StoredLog& log, Events events);
  void apply(const Events& events, const std::vector<std::string>& stored);
  void lose_state(const Refusal& reason);

  Task<> take_in(store::Appended appended);
  Task<> catch_up_unasked();

  Context& context_;
  LogHooks<Log>& hooks_;
  const std::string id_;

  Mutex mutex_;  // Held while reading or appending to the log, so that events are applied in order.
  std::vector<Order*> waiting_;
  std::optional<State> state_;  // None until loaded, and if the log is missing or damaged.
  std::optional<typename Log::Secret> secret_;
  store::Epoch epoch_;
  std::int64_t reads_begun_ = 0;
  std::int64_t last_read_done_ = 0;
  bool archived_ = false;  // So it will never change again.
  bool damaged_ = false;
  bool subscribed_ = false;
  bool catching_up_ = false;
};

}  // namespace serpentine::services
