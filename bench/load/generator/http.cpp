#include "http.hpp"

#include <charconv>
#include <utility>

#include <fmt/core.h>

#include "json.hpp"

namespace load {
namespace {

int number_after(std::string_view head, std::string_view label) {
  int value = 0;
  if (const std::size_t found = head.find(label); found != std::string_view::npos) {
    std::from_chars(head.begin() + found + label.size(), head.end(), value);
  }
  return value;
}

}  // namespace

std::optional<Reply> Reply::read(std::string_view bytes) {
  const std::size_t gap = bytes.find("\r\n\r\n");
  if (gap == std::string_view::npos) {
    return std::nullopt;
  }
  std::string head(bytes.substr(0, gap + 4));
  for (char& letter : head) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  const std::size_t body_length = number_after(head, "\r\ncontent-length: ");
  if (bytes.size() - head.size() < body_length) {
    return std::nullopt;
  }
  Reply reply{.status = number_after(head, " "),
              .body = bytes.substr(head.size(), body_length),
              .length = head.size() + body_length,
              .closes = head.contains("\r\nconnection: close")};
  if (const int seconds = number_after(head, "\r\nretry-after: ")) {
    reply.retry_after = std::chrono::seconds{seconds};
  }
  return reply;
}

std::string Reply::code() const {
  if (status == 0) {
    return "connection_lost";
  }
  try {
    return std::string(text_at(parse_briefly(body).at("error"), "code"));
  } catch (const std::exception&) {
    return fmt::format("status_{}", status);
  }
}

std::string head_of(const Request& request, const Target& target) {
  return fmt::format("{} /api/v1{} HTTP/1.1\r\nHost: {}\r\n{}", request.body.empty() ? "GET" : "POST", request.path,
                     target.host, request.token.empty() ? "" : "Authorization: Bearer " + request.token + "\r\n");
}

void HttpPool::send(const Request& request, Handler handler) {
  const Target& target = network_.any_target();
  Node& node = nodes_[&target];
  node.target = &target;
  node.waiting.emplace_back(fmt::format("{}Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
                                        head_of(request, target), request.body.size(), request.body),
                            std::move(handler));
  if (!node.idle.empty()) {
    Connection* connection = node.idle.back();
    node.idle.pop_back();
    connection->take_next();
  } else if (node.all.size() < kConnectionsPerNode) {
    node.all.emplace_back(std::make_unique<Connection>(network_, node))->take_next();
  }
}

void HttpPool::Connection::take_next() {
  if (node.waiting.empty()) {
    node.idle.push_back(this);
    return;
  }
  // The server closes a connection that has been idle for a minute, and a request must not cross with that.
  const Time now = Clock::now();
  if (now - std::exchange(last_used, now) > 30s || !is_open()) {
    open(*node.target);
  }
  write(node.waiting.front().first);
  handler = std::move(node.waiting.front().second);
  node.waiting.pop_front();
}

void HttpPool::Connection::finish(const Reply& reply) {
  if (const Handler answered = std::exchange(handler, nullptr)) {
    take_next();
    answered(reply);
  }
}

std::size_t HttpPool::Connection::on_bytes(std::string_view bytes) {
  const std::optional<Reply> reply = Reply::read(bytes);
  if (!reply) {
    return 0;
  }
  if (reply->closes) {
    close();
  }
  finish(*reply);
  return reply->length;
}

}  // namespace load
