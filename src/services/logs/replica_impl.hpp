#pragma once

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/base/enum_names.hpp>
#include <serpentine/services/logs/replica.hpp>

// Each kind of log includes this once, to instantiate its Replica.
namespace serpentine::services {

// A crowd that acts at once on several nodes keeps them all in conflict for a while.
constexpr Millis kTimeToAppend = std::chrono::seconds{5};
constexpr std::uint32_t kMaxBackOffMillis = 8;

// Decoding or applying more than this would hold up the loop.
constexpr std::size_t kMaxEventsInline = 200;
constexpr std::size_t kMaxEventBytesInline = 4096;

// Does work on stored events, off the loop if they are many or large.
inline Task<> work_on(const std::vector<std::string>& stored, Scheduler& scheduler, std::function<void()> work) {
  const auto is_large = [](const std::string& event) { return event.size() > kMaxEventBytesInline; };
  if (stored.size() > kMaxEventsInline || std::ranges::any_of(stored, is_large)) {
    co_return co_await scheduler.compute(std::move(work));
  }
  work();
}

template <class Log>
std::vector<std::string> encode_all(const std::vector<typename Log::Event>& events) {
  std::vector<std::string> stored;
  std::ranges::transform(events, std::back_inserter(stored), Log::encode);
  return stored;
}

template <class Log>
Task<Refusable<void>> Replica<Log>::refresh() {
  // One read serves all who asked before it began.
  const std::int64_t too_early = reads_begun_;
  const auto turn = co_await mutex_.lock();
  if (last_read_done_ <= too_early) {
    const std::int64_t read = ++reads_begun_;
    co_await catch_up();
    last_read_done_ = read;
  }
  co_return state_ ? Refusable<void>{} : why_missing();
}

template <class Log>
Task<Refusable<void>> Replica<Log>::subscribe() {
  // Before reading, so that no event falls between the two.
  if (!subscribed_) {
    const auto turn = co_await mutex_.lock();
    if (!std::exchange(subscribed_, true)) {
      co_await context_.backend.notifications().subscribe(log_id());
    }
  }
  co_return co_await refresh();
}

template <class Log>
void Replica<Log>::unsubscribe() {
  if (std::exchange(subscribed_, false)) {
    context_.backend.notifications().unsubscribe(log_id());
  }
}

template <class Log>
Task<> Replica<Log>::reload() {
  const auto turn = co_await mutex_.lock();
  epoch_.clear();  // A copy from another epoch is read again from its first event.
  archived_ = false;
  co_await catch_up();
}

template <class Log>
Task<Refusable<bool>> Replica<Log>::execute(Log::Command command) {
  Order order{std::move(command)};
  waiting_.push_back(&order);
  const OnExit withdraw([&] { std::erase(waiting_, &order); });
  const auto turn = co_await mutex_.lock();
  // Whoever gets the lock first carries out the others' commands too.
  if (!order.settled) {
    const std::vector<Order*> batch = std::exchange(waiting_, {});
    std::exception_ptr failure;
    try {
      co_await carry_out(batch);
    } catch (const Unavailable&) {
      failure = std::current_exception();
      // A deadline comes only for a log that exists; any other command may name one that does not.
      if (state_ ? !Log::is_closed(*state_) : Log::meets_deadline(order.command)) {
        ++context_.counters.store_failures;
        context_.uptime.note_failure(context_.now());
      }
    } catch (...) {
      failure = std::current_exception();
    }
    for (Order* one : batch) {
      one->settled = true;
      one->failure = failure ? failure : one->failure;
    }
  }
  if (order.failure) {
    std::rethrow_exception(order.failure);
  }
  co_return state_ ? std::move(order.outcome) : why_missing();
}

template <class Log>
Task<> Replica<Log>::carry_out(const std::vector<Order*>& orders) {
  const Millis give_up_at = context_.scheduler.elapsed() + kTimeToAppend;
  // An append fails if the copy is behind, so it needs no read first. Any other answer does.
  for (bool has_read = !state_;; has_read = true) {
    if (has_read) {
      co_await catch_up();
    }
    if (!state_) {
      std::ranges::for_each(orders, [&](Order* order) { order->outcome = why_missing(); });
      co_return;
    }
    Draft draft = co_await decide(orders);
    const bool appends = draft.state || (draft.sets_deadline && !archived_);
    if (appends ? co_await append(std::move(draft)) : has_read) {
      co_return;
    }
    if (has_read) {
      if (context_.scheduler.elapsed() > give_up_at) {
        throw Unavailable(fmt::format("other nodes keep changing this {}", Log::kNoun));
      }
      co_await context_.scheduler.sleep(Millis{random_below(kMaxBackOffMillis)});
    }
  }
}

template <class Log>
auto Replica<Log>::decide(const std::vector<Order*>& orders) -> Task<Draft> {
  Draft draft;
  for (Order* order : orders) {
    Refusable<Events> decision;
    order->failure = nullptr;
    try {
      decision = co_await hooks_.decide(*this, draft.state ? *draft.state : *state_, order->command);
    } catch (const Unavailable&) {
      throw;
    } catch (const std::exception&) {
      order->failure = std::current_exception();  // One bad command does not fail its neighbours.
    }
    order->outcome = decision.transform([](const Events& events) { return !events.empty(); });
    // It puts back the deadline that was claimed for it, even if nothing changes.
    draft.sets_deadline = draft.sets_deadline || Log::meets_deadline(order->command);
    for (auto& event : std::move(decision).value_or(Events())) {
      Log::apply(draft.state ? *draft.state : draft.state.emplace(*state_), event);
      draft.events.push_back(std::move(event));
    }
  }
  co_return draft;
}

template <class Log>
Task<bool> Replica<Log>::append(Draft draft) {
  const State& after = draft.state ? *draft.state : *state_;
  const std::vector<std::string> stored = encode_all<Log>(draft.events);
  store::Append request{.id = log_id(),
                        .epoch = epoch_,
                        .expected_version = version(),
                        .events = stored,
                        .deadline = hooks_.deadline(after, !stored.empty()),
                        .closes = Log::is_closed(after) && !Log::is_closed(*state_)};
  if (!std::ranges::all_of(draft.events, Log::keeps_listing) && Log::listing(after) != Log::listing(*state_)) {
    request.listing = Log::listing(after);
  }
  co_await hooks_.prepare(*this, draft.events);
  try {
    if (!co_await context_.store_delays.measure(context_.log().append(std::move(request)))) {
      ++context_.counters.append_conflicts;
      co_return false;
    }
  } catch (const Unavailable&) {
    hooks_.on_append(*this, after, false);
    throw;
  }
  hooks_.on_append(*this, after, true);
  apply(draft.events, stored);
  co_return true;
}

template <class Log>
Task<store::Creation> Replica<Log>::create(std::string secret, Events events, Storing storing) {
  // So that whoever learns of the log from a listing finds it whole.
  const auto turn = co_await mutex_.lock();
  const State state = Log::fold(events);
  store::NewLog log{log_id(), std::move(secret), encode_all<Log>(events), Log::listing(state),
                    hooks_.deadline(state, true)};
  co_return co_await (storing ? storing(std::move(log)) : context_.log().create(std::move(log)));
}

template <class Log>
Task<> Replica<Log>::bring_back() {
  co_await reload();
  if (!state_) {
    co_return;
  }
  store::Listing listing = Log::listing(*state_);
  listing.code.clear();  // Another log may have it by now.
  if (co_await context_.log().append({log_id(), epoch_, version(), {}, context_.now(), std::move(listing)})) {
    log_info("log_mended", {{"log", loggable_id(log_id())}});
  }
}

template <class Log>
void Replica<Log>::hear(store::Appended appended) {
  if (state_) {
    in_background(take_in(std::move(appended)));
  }
}

template <class Log>
Task<> Replica<Log>::take_in(store::Appended appended) {
  const auto turn = co_await mutex_.lock();
  if (!state_ || appended.epoch != epoch_ || appended.after > version()) {
    co_await catch_up();
  } else if (appended.after == version()) {
    const Version head = appended.after + std::ssize(appended.events);
    co_await catch_up(StoredLog{{.epoch = epoch_, .version = head, .events = std::move(appended.events)}});
  }
}

template <class Log>
void Replica<Log>::compare(const store::Epoch& epoch, Version head) {
  // A log is let go only when the archive has it, and a copy that has seen the end has nothing to read there.
  const bool is_let_go = epoch == epoch_ && head == 0 && state_ && Log::is_closed(*state_);
  archived_ = archived_ || (is_let_go && !Log::kRereadsArchive);
  if (!archived_ && (epoch != epoch_ || head != version()) && !std::exchange(catching_up_, true)) {
    in_background(catch_up_unasked());
  }
}

template <class Log>
Task<> Replica<Log>::catch_up_unasked() {
  const OnExit done([&] { catching_up_ = false; });
  co_await refresh();
}

template <class Log>
void Replica<Log>::in_background(Task<> task) {
  const auto run = [](std::shared_ptr<Replica> /*held*/, Task<> work) -> Task<> {
    co_await despite_outage(std::move(work));
  };
  if (!context_.stopping) {
    context_.tasks.spawn(run(this->shared_from_this(), std::move(task)));
  }
}

template <class Log>
Task<> Replica<Log>::catch_up(std::optional<StoredLog> news) {
  if (archived_) {
    co_return;
  }
  std::string problem;
  try {
    co_await read_and_apply(std::move(news));
    damaged_ = false;
    co_return;
  } catch (const DamagedLog& error) {
    problem = error.what();
  }
  damaged_ = true;
  lose_state(why_missing().value());
  co_await set_aside(context_, log_id(), std::move(problem));
}

template <class Log>
Task<> Replica<Log>::read_and_apply(std::optional<StoredLog> news) {
  StoredLog log = news ? std::move(*news) : co_await read_log<Log>(context_, id_, version());
  const bool continues =
      state_ && log.epoch == epoch_ && log.version >= version() && !(log.archived && Log::kRereadsArchive);
  if (state_ && !continues) {
    log = co_await read_log<Log>(context_, id_);
  }
  if (log.version == 0) {
    co_return lose_state({Code::not_found, Log::kLost});
  }
  Events events;
  co_await work_on(log.events, context_.scheduler,
                   [&] { std::ranges::transform(log.events, std::back_inserter(events), Log::decode); });
  co_await hooks_.prepare(*this, events);
  if (!continues) {
    co_return co_await start_over(log, std::move(events));
  }
  archived_ = log.archived;
  apply(events, log.events);
}

template <class Log>
Task<> Replica<Log>::start_over(const StoredLog& log, Events events) {
  std::optional<State> state;
  co_await work_on(log.events, context_.scheduler, [&] { state = Log::fold(events); });
  require_intact(state->id == id_, "a log has another's id");
  require_intact(!log.archived || Log::is_closed(*state), "an archived log's end is missing");
  secret_ = reading_stored([&] { return Log::read_secret(log.secret); });
  state_ = std::move(state);
  epoch_ = log.epoch;
  archived_ = log.archived;
  hooks_.on_change(*this, {});
}

template <class Log>
void Replica<Log>::apply(const Events& events, const std::vector<std::string>& stored) {
  for (std::size_t index = 0; index < events.size(); ++index) {
    Log::apply(*state_, events[index]);
    hooks_.on_event(*this, events[index], stored[index]);
  }
  if (!events.empty()) {
    hooks_.on_change(*this, events);
  }
}

template <class Log>
void Replica<Log>::lose_state(const Refusal& reason) {
  archived_ = false;
  if (!std::exchange(state_, std::nullopt)) {
    return;
  }
  const boost::json::object error{{"type", "error"},
                                  {"request_id", nullptr},
                                  {Log::kNoun, id_},
                                  {"code", name_of(reason.code)},
                                  {"message", reason.message}};
  followers.send_in_place_of_views(make_message(boost::json::serialize(error)));
  hooks_.on_change(*this, {});
}

}  // namespace serpentine::services
