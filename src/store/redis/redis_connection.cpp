#include <array>
#include <deque>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <hiredis/hiredis.h>

#include <serpentine/store/redis/redis_connection.hpp>

namespace serpentine::store {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using Kind = RedisReply::Kind;

RedisReply convert(const redisReply& reply) {
  switch (reply.type) {
    case REDIS_REPLY_STRING:
    case REDIS_REPLY_STATUS:
      return {.kind = Kind::text, .text = {reply.str, reply.len}};
    case REDIS_REPLY_ERROR:
      return {.kind = Kind::error, .text = {reply.str, reply.len}};
    case REDIS_REPLY_INTEGER:
      return {.kind = Kind::number, .number = reply.integer};
    case REDIS_REPLY_ARRAY: {
      RedisReply list{.kind = Kind::list};
      for (std::size_t index = 0; index < reply.elements; ++index) {
        list.items.push_back(convert(*reply.element[index]));
      }
      return list;
    }
    default:
      return {};
  }
}

void append_formatted(std::string& output, const RedisCommand& command) {
  std::vector<const char*> words;
  std::vector<std::size_t> sizes;
  for (const std::string& word : command) {
    words.push_back(word.data());
    sizes.push_back(word.size());
  }
  char* formatted = nullptr;
  const auto size = redisFormatCommandArgv(&formatted, static_cast<int>(words.size()), words.data(), sizes.data());
  if (size < 0) {
    throw std::bad_alloc();
  }
  output.append(formatted, size);
  redisFreeCommand(formatted);
}

asio::ssl::context& client_context() {
  static asio::ssl::context context = [] {
    asio::ssl::context made(asio::ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(made.native_handle(), TLS1_2_VERSION);
    made.set_default_verify_paths();
    made.set_verify_mode(asio::ssl::verify_peer);
    return made;
  }();
  return context;
}

}  // namespace

std::vector<std::string> RedisReply::texts() const {
  std::vector<std::string> all;
  all.reserve(items.size());
  for (const RedisReply& item : items) {
    all.push_back(item.text);
  }
  return all;
}

// Kept alive by its own operations, so a connection can be dropped at any moment.
class RedisConnection::Wire : public std::enable_shared_from_this<Wire> {
 public:
  explicit Wire(asio::io_context& io) : io_(io), resolver_(io), socket_(io), watchdog_(io) {}

  std::function<void(const std::string&, const std::string&)> on_message;
  std::optional<std::string> closed_because;

  void expect_tls_from(const std::string& host) {
    tls_.emplace(socket_, client_context());
    tls_->set_verify_callback(asio::ssl::host_name_verification(host));
    // Hosted services pick the server by this name, which may not be an address.
    error_code not_an_address;
    asio::ip::make_address(host, not_an_address);
    if (not_an_address) {
      SSL_set_tlsext_host_name(tls_->native_handle(), host.c_str());
    }
  }

  void connect(const RedisAddress& address) {
    resolver_.async_resolve(
        address.host, address.port, [self = shared_from_this()](error_code error, const auto& found) {
          if (self->survives(error)) {
            asio::async_connect(self->socket_, found,
                                [self](error_code refused, const auto&) { self->shake_hands(refused); });
          }
        });
    watch();
  }

  void send(const RedisCommand& command, Callback callback) {
    if (unanswered_.size() >= kMaxUnanswered) {
      close("too many commands are unanswered");
    }
    if (closed_because) {
      return fail_later(std::move(callback));
    }
    append_formatted(queued_, command);
    unanswered_.push_back(std::move(callback));
    // Through the loop, so that all the commands of one round leave in one write.
    if (!std::exchange(writing_, true)) {
      asio::post(io_, [self = shared_from_this()] { self->write(); });
    }
  }

  void close(const std::string& reason) {
    if (closed_because) {
      return;
    }
    closed_because = reason;
    error_code ignored;
    std::ignore = socket_.close(ignored);
    resolver_.cancel();
    watchdog_.cancel();
    for (Callback& callback : std::exchange(unanswered_, {})) {
      fail_later(std::move(callback));
    }
  }

 private:
  bool survives(error_code error) {
    if (error) {
      close(error.message());
    }
    return !closed_because;
  }

  void fail_later(Callback callback) {
    asio::post(io_, [callback = std::move(callback), reason = *closed_because] {
      callback({.kind = Kind::disconnected, .text = reason});
    });
  }

  void shake_hands(error_code error) {
    if (!survives(error)) {
      return;
    }
    std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), error);
    if (!tls_) {
      return begin({});
    }
    tls_->async_handshake(asio::ssl::stream_base::client,
                          [self = shared_from_this()](error_code failure) { self->begin(failure); });
  }

  void begin(error_code error) {
    if (survives(error)) {
      read();
      write();
    }
  }

  void write() {
    writing_ = !queued_.empty();
    if (!writing_ || closed_because) {
      return;
    }
    sending_ = std::exchange(queued_, {});
    auto written = [self = shared_from_this()](error_code error, std::size_t) {
      if (self->survives(error)) {
        self->write();
      }
    };
    if (tls_) {
      asio::async_write(*tls_, asio::buffer(sending_), std::move(written));
    } else {
      asio::async_write(socket_, asio::buffer(sending_), std::move(written));
    }
  }

  void read() {
    auto arrived = [self = shared_from_this()](error_code error, std::size_t size) {
      if (self->survives(error)) {
        self->take_replies(size);
        self->read();
      }
    };
    if (tls_) {
      tls_->async_read_some(asio::buffer(input_), std::move(arrived));
    } else {
      socket_.async_read_some(asio::buffer(input_), std::move(arrived));
    }
  }

  void take_replies(std::size_t size) {
    redisReaderFeed(reader_.get(), input_.data(), size);
    while (!closed_because) {
      void* parsed = nullptr;
      if (redisReaderGetReply(reader_.get(), &parsed) != REDIS_OK) {
        return close("the other end does not speak Redis's protocol");
      }
      if (parsed == nullptr) {
        return;
      }
      RedisReply reply = convert(*static_cast<redisReply*>(parsed));
      freeReplyObject(parsed);
      dispatch(std::move(reply));
    }
  }

  void dispatch(RedisReply reply) {
    quiet_checks_ = 0;
    if (on_message && reply.items.size() == 3 && reply.items[0].text == "message") {
      return on_message(reply.items[1].text, reply.items[2].text);
    }
    if (on_message && reply.items.size() == 4 && reply.items[0].text == "pmessage") {
      return on_message(reply.items[2].text, reply.items[3].text);
    }
    if (unanswered_.empty()) {
      return close("Redis said " + reply.text);
    }
    const Callback callback = std::move(unanswered_.front());
    unanswered_.pop_front();
    callback(std::move(reply));
  }

  // Counts checks and not time, so that a stall of this process is not taken for Redis's.
  void watch() {
    constexpr int kChecks = 8;
    watchdog_.expires_after(kReplyTime / kChecks);
    watchdog_.async_wait([self = shared_from_this()](error_code) {
      self->quiet_checks_ = self->unanswered_.empty() ? 0 : self->quiet_checks_ + 1;
      if (self->quiet_checks_ > kChecks) {
        self->close("no answer");
      }
      if (!self->closed_because) {
        self->watch();
      }
    });
  }

  asio::io_context& io_;
  asio::ip::tcp::resolver resolver_;
  asio::ip::tcp::socket socket_;
  std::optional<asio::ssl::stream<asio::ip::tcp::socket&>> tls_;
  asio::steady_timer watchdog_;
  std::unique_ptr<redisReader, decltype(&redisReaderFree)> reader_{redisReaderCreate(), redisReaderFree};
  std::array<char, 16384> input_{};
  std::string queued_;
  std::string sending_;
  bool writing_ = true;  // Held until the socket connects.
  std::deque<Callback> unanswered_;
  int quiet_checks_ = 0;
};

RedisConnection::RedisConnection(EventLoop& loop, const RedisAddress& address, bool tls)
    : wire_(std::make_shared<Wire>(loop.io())) {
  if (tls) {
    wire_->expect_tls_from(address.host);
  }
  wire_->connect(address);
}

RedisConnection::~RedisConnection() {  // NOLINT(bugprone-exception-escape): only if memory has run out.
  wire_->close("the connection was given up");
}

void RedisConnection::send(const RedisCommand& command, Callback callback) {
  wire_->send(command, std::move(callback));
}

Task<RedisReply> RedisConnection::call(RedisCommand command) {
  co_return co_await from_callback<RedisReply>([&](auto done) { send(command, done); });
}

void RedisConnection::send_all(const std::vector<RedisCommand>& commands,
                               const std::function<void(const std::vector<RedisReply>&)>& callback) {
  const auto replies = std::make_shared<std::vector<RedisReply>>();
  for (const RedisCommand& command : commands) {
    send(command, [replies, callback, count = commands.size()](RedisReply reply) {
      replies->push_back(std::move(reply));
      if (replies->size() == count) {
        callback(*replies);
      }
    });
  }
}

void RedisConnection::on_message(std::function<void(const std::string&, const std::string&)> handler) {
  wire_->on_message = std::move(handler);
}

bool RedisConnection::is_open() const {
  return !wire_->closed_because;
}

void RedisConnection::close(const std::string& reason) {
  wire_->close(reason);
}

}  // namespace serpentine::store
