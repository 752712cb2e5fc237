#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "stream.hpp"

namespace load {

/// The views last only as long as the bytes that it was read from.
struct Reply {
  int status = 0;  // 0 if the connection was lost first.
  std::string_view body;
  std::size_t length = 0;
  Duration retry_after = 250ms;
  bool closes = false;

  /// Nothing until it is whole. Serpentine always sends a body's length, so chunks are not understood.
  static std::optional<Reply> read(std::string_view bytes);
  /// The refusal's code.
  std::string code() const;
  /// Whether a server under load may answer so.
  bool is_busy() const { return status == 0 || status == 408 || status == 429 || status == 503; }
};

struct Request {
  std::string path;   // Under /api/v1.
  std::string token;  // May be empty.
  std::string body;   // Empty for a GET.
};

/// The start of a request's head, to which further headers can be added.
std::string head_of(const Request& request, const Target& target);

/// Sends each request to any node, over a bounded number of kept connections.
class HttpPool {
 public:
  using Handler = std::function<void(const Reply&)>;
  static constexpr std::size_t kConnectionsPerNode = 128;

  explicit HttpPool(Network& network) : network_(network) {}
  void send(const Request& request, Handler handler);

 private:
  struct Node;

  struct Connection final : Stream {
    Connection(Network& network, Node& its_node) : Stream(network), node(its_node) {}
    void take_next();
    void finish(const Reply& reply);
    std::size_t on_bytes(std::string_view bytes) override;
    void on_lost() override { finish({}); }

    Node& node;
    Handler handler;
    Time last_used;
  };

  struct Node {
    const Target* target = nullptr;
    std::deque<std::pair<std::string, Handler>> waiting;
    std::vector<std::unique_ptr<Connection>> all;
    std::vector<Connection*> idle;
  };

  Network& network_;
  std::map<const Target*, Node> nodes_;
};

}  // namespace load
