#include <sstream>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/core.h>

#include <serpentine/gateway/header_text.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/monitoring.hpp>
#include <serpentine/gateway/net/connection.hpp>

namespace serpentine::gateway {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;

using Parser = http::request_parser<http::string_body>;

constexpr std::size_t kReadChunkBytes = 4096;
constexpr Millis kLingerTime{2000};
constexpr Millis kCancelAgainTime{20};

Request plain_request(http::request<http::string_body>& message, Target target, const Connection& connection) {
  Request request{.method = message.method_string(),
                  .target = std::move(target),
                  .body = std::move(message.body()),
                  .peer = connection.peer,
                  .peer_port = connection.peer_port,
                  .over_tls = connection.transport->uses_tls()};
  for (const auto& field : message) {
    std::string& value = request.headers[lower_case(field.name_string())];
    value.append(value.empty() ? "" : ",").append(field.value());
  }
  return request;
}

class HttpConnection {
 public:
  HttpConnection(Connection& connection, Gateway& gateway)
      : connection_(connection),
        transport_(*connection.transport),
        gateway_(gateway),
        timer_(transport_.get_executor()) {}

  Task<std::optional<Upgrade>> run() {
    allow(limits::kRequestTime);
    if (co_await transport_.handshake()) {
      co_return std::nullopt;
    }
    while (co_await next_request_begins() && co_await answer_request()) {
      allow(limits::kIdleConnectionTime);
    }
    co_return std::move(upgrade_);
  }

 private:
  // Whatever is under way after this long is cancelled.
  void allow(Millis time) {
    timer_.expires_after(time);
    timer_.async_wait([this, alive = std::weak_ptr(alive_)](ErrorCode cancelled) {
      if (!cancelled && !alive.expired() && out_of_time()) {
        transport_.cancel();
        allow(kCancelAgainTime);  // An operation that is between two of its steps misses a cancellation.
      }
    });
  }

  bool out_of_time() const { return timer_.expiry() <= std::chrono::steady_clock::now(); }

  Task<bool> read_some() {
    co_return co_await from_callback<bool>([this](auto done) {
      transport_.async_read_some(buffer_.prepare(kReadChunkBytes), [this, done](ErrorCode error, std::size_t size) {
        buffer_.commit(size);
        done(!error);
      });
    });
  }

  Task<bool> next_request_begins() {
    if (connection_.draining || buffer_.size() > 0) {
      co_return !connection_.draining;
    }
    connection_.on_drain = [this] { transport_.cancel(); };
    const bool began = co_await read_some();
    connection_.on_drain = nullptr;
    co_return began;
  }

  Task<ErrorCode> read_request(Parser& parser) {
    parser.header_limit(limits::kHeaderBytes);
    parser.body_limit(limits::kBodyBytes);
    allow(limits::kRequestTime);
    ErrorCode error =
        co_await completion_of([&](auto done) { http::async_read_header(transport_, buffer_, parser, done); });
    if (!error && boost::beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      error = co_await write("HTTP/1.1 100 Continue\r\n\r\n");
    }
    if (!error && !parser.is_done()) {
      error = co_await completion_of([&](auto done) { http::async_read(transport_, buffer_, parser, done); });
    }
    co_return error;
  }

  // True if the connection can take another.
  Task<bool> answer_request() {
    connection_.on_request();
    Parser parser;
    if (const ErrorCode error = co_await read_request(parser)) {
      if (const auto refusal = refusal_for_unread(error)) {
        co_await refuse_and_hang_up(*refusal);
      }
      co_return false;
    }
    std::optional<Target> target = Target::parse(parser.get().target());
    if (!target) {
      co_await refuse_and_hang_up({Code::bad_request, "This is not valid HTTP: the target must begin with a slash."});
      co_return false;
    }
    const Request request = plain_request(parser.get(), std::move(*target), connection_);
    if (connection_.turned_away && !is_answered_when_full(request)) {
      co_await refuse_and_hang_up(*connection_.turned_away);
      co_return false;
    }
    timer_.expires_at(Timer::time_point::max());
    if (request.path() == kSocketPath && boost::beast::websocket::is_upgrade(parser.get())) {
      co_await upgrade(request, parser.get());
      co_return false;
    }
    const Response response = co_await gateway_.respond(request);
    const bool keep_alive =
        parser.get().keep_alive() && parser.get().version() >= 11 && !connection_.draining && !connection_.turned_away;
    co_return co_await send(response, keep_alive, request.method != "HEAD") && keep_alive;
  }

  Task<> upgrade(const Request& request, const http::request_header<>& header) {
    auto spender = co_await gateway_.admit_socket(request);
    if (!spender) {
      co_return co_await refuse_and_hang_up(spender.error());
    }
    std::ostringstream handshake;
    handshake << header;
    upgrade_ = Upgrade{std::move(*spender), std::move(handshake).str()};
  }

  static std::optional<Refusal> refusal_for_unread(ErrorCode error) {
    if (error == asio::error::operation_aborted) {
      return Refusal{Code::timeout, "The request took too long to arrive."};
    }
    if (error == http::error::body_limit) {
      return Refusal{Code::too_large, fmt::format("A request's body can be {} bytes at most.", limits::kBodyBytes)};
    }
    if (error == http::error::header_limit || error == http::error::buffer_overflow) {
      return Refusal{Code::too_large,
                     fmt::format("A request's headers can be {} bytes at most.", limits::kHeaderBytes)};
    }
    if (error.category() == make_error_code(http::error::bad_method).category()) {
      return Refusal{Code::bad_request, fmt::format("This is not valid HTTP: {}.", error.message())};
    }
    return std::nullopt;
  }

  Task<ErrorCode> write(std::string_view bytes) {
    co_return co_await completion_of([&](auto done) { asio::async_write(transport_, asio::buffer(bytes), done); });
  }

  Task<bool> send(const Response& response, bool keep_alive, bool with_body) {
    const std::string_view reason = http::obsolete_reason(http::int_to_status(response.status));
    std::string bytes = fmt::format("HTTP/1.1 {} {}\r\nDate: {}\r\nContent-Length: {}\r\n{}", response.status, reason,
                                    http_date(), response.body.size(), keep_alive ? "" : "Connection: close\r\n");
    for (const auto& [name, value] : response.headers) {
      bytes += fmt::format("{}: {}\r\n", name, value);
    }
    bytes.append("\r\n").append(with_body ? response.body : "");
    allow(limits::kResponseTime);
    co_return !co_await write(bytes);
  }

  // Closing with bytes unread would reset the connection, and the client might never see the refusal.
  Task<> refuse_and_hang_up(const Refusal& refusal) {
    if (!co_await send(gateway_.refuse_request(refusal), false, true)) {
      co_return;
    }
    ErrorCode ignored;
    std::ignore = transport_.socket().shutdown(asio::socket_base::shutdown_send, ignored);
    const auto until = std::chrono::steady_clock::now() + kLingerTime;
    allow(kLingerTime);
    do {
      buffer_.clear();
    } while (std::chrono::steady_clock::now() < until && co_await read_some());
  }

  Connection& connection_;
  Transport& transport_;
  Gateway& gateway_;
  Timer timer_;
  boost::beast::flat_buffer buffer_{2 * limits::kHeaderBytes};
  std::optional<Upgrade> upgrade_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();  // A timer that has fired cannot be cancelled.
};

}  // namespace

Task<std::optional<Upgrade>> serve_http(Connection& connection, Gateway& gateway) {
  HttpConnection http(connection, gateway);
  co_return co_await http.run();
}

}  // namespace serpentine::gateway
