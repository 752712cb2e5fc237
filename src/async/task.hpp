#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

// Coroutines that know nothing of Asio, so that the services also run under a simulated clock.
// All of them run on one thread.
namespace serpentine {

namespace detail {

template <class T>
struct Returned {
  std::optional<T> value;

  void return_value(T returned) { value.emplace(std::move(returned)); }
  T take() { return std::move(*value); }
};

template <>
struct Returned<void> {
  void return_void() {}
  void take() {}
};

}  // namespace detail

// Starts when awaited. Arguments taken by reference must outlive the await.
template <class T = void>
class [[nodiscard]] Task {
 public:
  struct promise_type;
  using Handle = std::coroutine_handle<promise_type>;

  struct ResumeAwaiter : std::suspend_always {
    std::coroutine_handle<> await_suspend(Handle finished) noexcept { return finished.promise().awaiter; }
  };

  struct promise_type : detail::Returned<T> {
    std::coroutine_handle<> awaiter;
    std::exception_ptr error;

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    ResumeAwaiter final_suspend() noexcept { return {}; }
    void unhandled_exception() { error = std::current_exception(); }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&&) = delete;

  ~Task() {
    if (handle_) {
      handle_.destroy();
    }
  }

  bool await_ready() const noexcept { return false; }

  Handle await_suspend(std::coroutine_handle<> awaiter) noexcept {
    handle_.promise().awaiter = awaiter;
    return handle_;
  }

  T await_resume() {
    if (handle_.promise().error) {
      std::rethrow_exception(handle_.promise().error);
    }
    return handle_.promise().take();
  }

 private:
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

namespace detail {

template <class T, class Start>
struct CallbackAwaiter {
  Start start;
  std::optional<T> value;
  std::coroutine_handle<> suspended;

  bool await_ready() const noexcept { return false; }

  bool await_suspend(std::coroutine_handle<> awaiter) {
    start([this](T result) {
      value.emplace(std::move(result));
      if (suspended) {
        suspended.resume();
      }
    });
    if (!value) {
      suspended = awaiter;
    }
    return !value;
  }

  T await_resume() { return std::move(*value); }
};

}  // namespace detail

// Awaits a callback: `start` is handed a function, which must be called exactly once with the result.
template <class T, class Start>
auto from_callback(Start start) {
  return detail::CallbackAwaiter<T, Start>{.start = std::move(start)};
}

}  // namespace serpentine
