#include <array>
#include <list>

#include <boost/beast/websocket/stream.hpp>

#include <serpentine/gateway/header_text.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/net/connection.hpp>
#include <serpentine/gateway/silence.hpp>
#include <serpentine/gateway/socket_session.hpp>

namespace serpentine::gateway {

// How Beast ends a stream that is not one of its own.
void beast_close_socket(Transport& transport) {
  transport.close();
}

template <class Handler>
void async_teardown(boost::beast::role_type role, Transport& transport, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, transport.socket(), std::forward<Handler>(handler));
}

namespace {

namespace websocket = boost::beast::websocket;

void bound_kernel_patience(int descriptor) {
  // Left to itself the kernel would hold megabytes for a client that has stopped reading.
  const int buffer_bytes = limits::kKernelSendBufferBytes;
  setsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &buffer_bytes, sizeof buffer_bytes);
  // Every move is sent to its players, so this finds a dead link before a short clock has run out three times.
  const auto millis = static_cast<unsigned>(limits::kUnacknowledgedTime.count());
  setsockopt(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, &millis, sizeof millis);
}

// Of a whole text frame, as a server sends it (RFC 6455, 5.2).
std::string frame_head(std::uint16_t size) {
  constexpr char kFinalText = '\x81';
  constexpr char kTwoByteSize = 126;
  if (size < kTwoByteSize) {
    return {kFinalText, static_cast<char>(size)};
  }
  return {kFinalText, kTwoByteSize, static_cast<char>(size >> 8), static_cast<char>(size)};
}

class SocketConnection final : public SocketSession {
 public:
  SocketConnection(Connection& connection, Gateway& gateway, Spender spender)
      : SocketSession(gateway, std::move(spender)),
        connection_(connection),
        stream_(*connection.transport),
        heartbeat_(connection.transport->get_executor()) {
    stream_.set_option(websocket::stream_base::timeout{limits::kRequestTime, websocket::stream_base::none(), false});
    stream_.control_callback([this](websocket::frame_type, boost::beast::string_view) { note_heard(); });
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(boost::beast::http::field::server, "Serpentine");
      response.set(boost::beast::http::field::date, http_date());
    }));
    stream_.read_message_max(limits::kFrameBytes);
    stream_.auto_fragment(false);
    bound_kernel_patience(connection.transport->socket().native_handle());
  }

  Task<> run(std::string handshake) {
    // Before the client knows that it is connected, so that it misses nothing that follows from what it does next.
    co_await go_online();
    if (co_await completion_of([&](auto done) { stream_.async_accept(boost::asio::buffer(handshake), done); })) {
      co_return;
    }
    accepted_ = true;
    handshake.clear();
    handshake.shrink_to_fit();
    connection_.on_drain = [this] { start_writing(); };
    note_heard();
    helpers_.spawn(beat());
    start_writing();
    co_await read_frames();

    connection_.on_drain = nullptr;
    hang_up();
    stop_watching();
    co_await helpers_.join();
  }

  void send(const services::Message& message) override {
    if (!open_) {
      return;
    }
    sent_at_ = std::chrono::steady_clock::now();
    if (send_at_once(*message)) {
      return;
    }
    if (queue_.size() >= limits::kSendQueueMessages || queued_bytes_ > limits::kSendQueueBytes) {
      ++gateway().metrics.slow_sockets_dropped;
      return hang_up();
    }
    queue_.push_back(message);
    queued_bytes_ += message->size();
    start_writing();
  }

 private:
  // Most messages fit the kernel's buffer, and Beast's way there costs as much again as the system call.
  bool send_at_once(const std::string& text) {
    return accepted_ && !writing_ && queue_.empty() && stream_.is_open() && std::in_range<std::uint16_t>(text.size()) &&
           connection_.transport->try_write(frame_head(static_cast<std::uint16_t>(text.size())), text);
  }

  void close_when_sent() override {
    closing_ = true;
    start_writing();
  }

  // Through a small buffer, since every socket holds one while it waits and most frames are short.
  Task<> read_frames() {
    constexpr std::size_t kPieceBytes = 192;
    std::array<char, kPieceBytes> piece{};
    std::string text;
    const auto read_piece = [&](auto done) {
      stream_.async_read_some(boost::asio::buffer(piece), [&piece, &text, done](ErrorCode error, std::size_t size) {
        text.append(piece.data(), size);
        done(error);
      });
    };
    while (succeeded(co_await from_callback<ErrorCode>(read_piece))) {
      note_heard();
      if (!stream_.is_message_done()) {
        continue;
      }
      Frame frame = stream_.got_text() ? read_frame(text) : Frame{.problem = "send JSON in text frames, not binary"};
      text.clear();
      if (open_) {
        acting_ = true;
        co_await receive(std::move(frame));
        acting_ = false;
        note_heard();
        start_writing();
      }
    }
  }

  bool succeeded(ErrorCode error) {
    gateway().metrics.slow_sockets_dropped += error == boost::asio::error::timed_out ? 1 : 0;
    return !error;
  }

  bool should_close() const { return (connection_.draining || closing_) && !acting_; }

  void start_writing() {
    if (accepted_ && open_ && (!queue_.empty() || should_close()) && !std::exchange(writing_, true)) {
      helpers_.spawn(write_queued());
    }
  }

  Task<> write_queued() {
    while (open_ && !queue_.empty()) {
      const std::string& text = *queue_.front();
      if (!succeeded(
              co_await completion_of([&](auto done) { stream_.async_write(boost::asio::buffer(text), done); }))) {
        hang_up();
      }
      queued_bytes_ -= text.size();
      queue_.pop_front();
    }
    if (open_ && should_close()) {
      open_ = false;
      co_await completion_of([&](auto done) { stream_.async_close(websocket::close_code::going_away, done); });
    }
    writing_ = false;
  }

  // Where a socket follows one game, that game's events say all that a heartbeat would.
  Task<> beat() {
    auto beaten_at = std::chrono::steady_clock::now();
    const auto due_at = [&] {
      return (followed_games() > 1 ? beaten_at : std::max(beaten_at, sent_at_)) + limits::kHeartbeatInterval;
    };
    while (open_) {
      heartbeat_.expires_at(std::min(due_at(), silence_.due_at()));
      co_await completion_of([this](auto done) { heartbeat_.async_wait(done); });
      const auto now = std::chrono::steady_clock::now();
      if (open_ && due_at() <= now) {
        beaten_at = now;
        send_heartbeats();
      }
      mind_silence(now);
    }
  }

  void note_heard() { silence_.broken(std::chrono::steady_clock::now()); }

  void mind_silence(Silence::Moment now) {
    // Nothing is read while a frame is being acted on, so that silence is not the client's.
    if (acting_) {
      silence_.broken(now);
    }
    const Silence::Step step = open_ ? silence_.step(now) : Silence::Step::wait;
    if (step == Silence::Step::give_up) {
      ++gateway().metrics.slow_sockets_dropped;
      hang_up();
    } else if (step == Silence::Step::ping && !std::exchange(pinging_, true)) {
      helpers_.spawn(ping());
    }
  }

  Task<> ping() {
    co_await completion_of([this](auto done) { stream_.async_ping({}, done); });
    pinging_ = false;
  }

  void hang_up() {
    open_ = false;
    connection_.transport->close();
    heartbeat_.cancel();
  }

  Connection& connection_;
  websocket::stream<Transport&, false> stream_;  // Without deflate, which would cost 100 KB a socket.
  Timer heartbeat_;
  std::chrono::steady_clock::time_point sent_at_;
  Silence silence_{std::chrono::steady_clock::now()};
  TaskGroup helpers_;
  std::list<services::Message> queue_;
  std::size_t queued_bytes_ = 0;
  bool accepted_ = false;
  bool open_ = true;
  bool closing_ = false;
  bool acting_ = false;
  bool writing_ = false;
  bool pinging_ = false;
};

}  // namespace

Task<> serve_socket(Connection& connection, Gateway& gateway, Upgrade upgrade) {
  SocketConnection socket(connection, gateway, std::move(upgrade.spender));
  co_await socket.run(std::move(upgrade.handshake));
}

}  // namespace serpentine::gateway
