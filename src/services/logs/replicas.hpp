#pragma once

#include <unordered_map>

#include <serpentine/services/logs/archiving.hpp>
#include <serpentine/services/logs/replica.hpp>

namespace serpentine::services {

// What the background work needs of a kind of log, whichever it is.
class AnyReplicas {
 public:
  virtual ~AnyReplicas() = default;

  virtual store::LogKind kind() const = 0;
  virtual Task<> meet_deadline(std::string id) = 0;
  virtual Task<> bring_back(std::string id) = 0;
  virtual Task<> archive(std::vector<store::ClosedLog> logs) = 0;
  virtual void hear(const std::string& id, store::Appended appended) = 0;

  // Lets go of unused copies, and makes up for notifications that followed ones have missed.
  virtual Task<> check() = 0;
};

// This node's copies of all the logs of one kind.
template <class Log>
class Replicas final : public AnyReplicas {
 public:
  using Handle = std::shared_ptr<Replica<Log>>;

  Replicas(Context& context, LogHooks<Log>& hooks) : context_(context), hooks_(hooks) {}

  // Not yet loaded, if it is new here.
  Handle acquire(const std::string& id) {
    Kept& kept = kept_[id];
    if (!kept.copy) {
      kept.copy = std::make_shared<Replica<Log>>(context_, hooks_, id);
    }
    kept.used_at = context_.scheduler.elapsed();
    return kept.copy;
  }

  Handle find(const std::string& id) const {
    const auto found = kept_.find(id);
    return found == kept_.end() ? nullptr : found->second.copy;
  }

  // As its log has it now.
  Task<Refusable<Handle>> current(std::string id) {
    const Handle copy = acquire(id);
    co_return (co_await copy->refresh()).transform([&] { return Handle(copy); });
  }

  std::size_t size() const { return kept_.size(); }

  template <class Test>
  std::vector<Handle> where(const Test& test) const {
    std::vector<Handle> found;
    for (const auto& [id, kept] : kept_) {
      if (test(*kept.copy)) {
        found.push_back(kept.copy);
      }
    }
    return found;
  }

  store::LogKind kind() const override { return Log::kKind; }

  Task<> meet_deadline(std::string id) override {
    const Handle copy = acquire(id);
    co_await hooks_.meet_deadline(*copy);
  }

  Task<> bring_back(std::string id) override {
    const Handle copy = acquire(id);
    co_await copy->bring_back();
  }

  Task<> archive(std::vector<store::ClosedLog> logs) override { return archive_logs<Log>(context_, std::move(logs)); }

  void hear(const std::string& id, store::Appended appended) override {
    if (const Handle copy = find(id)) {
      copy->hear(std::move(appended));
    }
  }

  Task<> check() override {
    evict_unused();
    const std::vector<Handle> followed =
        where([](const Replica<Log>& copy) { return !copy.followers.empty() && copy.state() && !copy.archived(); });
    for (std::span<const Handle> left(followed); !left.empty();) {
      const auto batch = left.first(std::min(left.size(), kLogsPerCheck));
      left = left.subspan(batch.size());
      std::vector<store::LogId> ids;
      std::ranges::transform(batch, std::back_inserter(ids), &Replica<Log>::log_id);
      const store::Heads heads = co_await context_.log().heads(std::move(ids));
      for (std::size_t index = 0; index < batch.size(); ++index) {
        batch[index]->compare(heads.epoch, heads.versions[index]);
      }
    }
  }

 private:
  static constexpr std::size_t kLogsPerCheck = 500;
  static constexpr Millis kUnusedLife = std::chrono::seconds{30};
  static constexpr Millis kUnusedLifeWhenCrowded = std::chrono::seconds{1};

  struct Kept {
    Handle copy;
    Millis used_at;
  };

  void evict_unused() {
    const auto is_unused = [](const auto& entry) {
      return entry.second.copy.use_count() == 1 && entry.second.copy->followers.empty();
    };
    const bool crowded = std::ranges::count_if(kept_, is_unused) > Log::kMaxUnusedCopies;
    const Millis kept_since = context_.scheduler.elapsed() - (crowded ? kUnusedLifeWhenCrowded : kUnusedLife);
    std::erase_if(kept_, [&](const auto& entry) {
      const auto& [copy, used_at] = entry.second;
      const bool evicted = is_unused(entry) && (!copy->state() || used_at < kept_since);
      if (evicted) {
        copy->unsubscribe();
      }
      return evicted;
    });
  }

  Context& context_;
  LogHooks<Log>& hooks_;
  std::unordered_map<std::string, Kept> kept_;
};

}  // namespace serpentine::services
