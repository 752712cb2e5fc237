#include <csignal>
#include <list>

#include <boost/asio/signal_set.hpp>
#include <fmt/core.h>

#include <serpentine/async/log.hpp>
#include <serpentine/async/on_exit.hpp>
#include <serpentine/base/url.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/monitoring.hpp>
#include <serpentine/gateway/net/certificate.hpp>
#include <serpentine/gateway/net/connection.hpp>
#include <serpentine/gateway/net/http_holders.hpp>
#include <serpentine/gateway/net/server.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::gateway {
namespace {

using boost::asio::ip::tcp;

// Past the limit, this many connections at a time are still told why.
constexpr std::size_t kMaxTurnedAway = 32;

// A proxy is told to send newcomers elsewhere a little early, since more arrive before it asks again.
constexpr int kNearlyFullPercent = 95;

// Out of descriptors, accept() fails at once for as long as anyone is waiting.
constexpr Millis kAcceptRetryDelay{100};

constexpr Millis kCutOffCheckInterval{200};

// With fewer connections than this, a quick answer is worth more than the processor time saved.
constexpr std::size_t kCrowd = 1000;

tcp::endpoint resolve(boost::asio::io_context& io, const std::string& listen) {
  const std::optional<HostAndPort> address = parse_host_and_port(listen);
  if (!address || !address->port) {
    throw InvalidInput(
        fmt::format("--listen takes HOST:PORT, such as 127.0.0.1:8080 or [::1]:8080, not {}", quote(listen)));
  }
  ErrorCode error;
  const auto found = tcp::resolver(io).resolve(address->host, "0", tcp::resolver::passive, error);
  if (error) {
    throw InvalidInput(fmt::format("cannot listen on {}: {}", quote(listen), error.message()));
  }
  return {found.begin()->endpoint().address(), *address->port};
}

}  // namespace

class Server::Listener {
 public:
  Listener(EventLoop& loop, const ServerOptions& options)
      : loop_(loop),
        max_connections_(options.max_connections),
        gathering_in_crowd_(options.gathering_in_crowd),
        hangups_(loop.io(), SIGHUP),
        acceptor_(loop.io()) {
    if (!options.tls_certificate.empty()) {
      certificate_.emplace(loop.io(), options.tls_certificate, options.tls_key);
    }
    reload_on_hangup();
    const tcp::endpoint endpoint = resolve(loop.io(), options.listen);
    try {
      acceptor_ = Acceptor(loop.io(), endpoint, true);
    } catch (const boost::system::system_error& error) {
      throw InvalidInput(fmt::format("cannot listen on {}: {}", quote(options.listen), error.code().message()));
    }
  }

  std::string url() const {
    const tcp::endpoint bound = acceptor_.local_endpoint();
    const std::string host = bound.address().to_string();
    return fmt::format("{}://{}:{}", certificate_ ? "https" : "http", bound.address().is_v6() ? "[" + host + "]" : host,
                       bound.port());
  }

  void start(Gateway& gateway) {
    gateway_ = &gateway;
    gateway.strain.loop_lag = [&loop = loop_] { return loop.lag(); };
    tasks_.spawn(accept_all());
    tasks_.spawn(leave_players_to_others_when_cut_off());
  }

  Task<> drain() {
    acceptor_.close();
    ask_all_to_leave();
    constexpr Millis kStep{10};
    for (Millis waited{0}; !connections_.empty() && waited < limits::kDrainTime; waited += kStep) {
      co_await loop_.sleep(kStep);
    }
    for (const Connection& connection : connections_) {
      connection.transport->close();
    }
    co_await tasks_.join();
  }

 private:
  using Acceptor = boost::asio::basic_socket_acceptor<tcp, Transport::executor_type>;

  void reload_on_hangup() {
    hangups_.async_wait([this](ErrorCode cancelled, int) {
      if (cancelled) {
        return;
      }
      if (certificate_) {
        certificate_->reload();
      }
      reload_on_hangup();
    });
  }

  void ask_all_to_leave() {
    for (Connection& connection : connections_) {
      connection.draining = true;
      if (connection.on_drain) {
        connection.on_drain();
      }
    }
  }

  // Not every proxy closes the sockets of a node that fails its check.
  Task<> leave_players_to_others_when_cut_off() {
    bool was_cut_off = false;
    while (acceptor_.is_open()) {
      const bool cut_off = gateway_->services.context.backend.cut_off();
      if (cut_off && !was_cut_off) {
        log_error("cut_off_from_stores", {{"connections", std::ssize(connections_)}});
        ask_all_to_leave();
      }
      was_cut_off = cut_off;
      co_await loop_.sleep(kCutOffCheckInterval);
    }
  }

  Task<> accept_all() {
    while (acceptor_.is_open()) {
      Transport::Socket socket(loop_.io());
      tcp::endpoint peer;
      const ErrorCode error = co_await completion_of([&](auto done) { acceptor_.async_accept(socket, peer, done); });
      if (!acceptor_.is_open()) {
        co_return;
      }
      if (error) {
        log_warning("accept_failed", {{"error", error.message()}});
        co_await loop_.sleep(kAcceptRetryDelay);
      } else {
        tasks_.spawn(serve(std::move(socket), peer.address().to_string(), peer.port()));
      }
    }
  }

  std::ptrdiff_t admitted() const { return std::ssize(connections_) - std::ssize(turned_away_); }

  // Nothing if there is room, or if some could be made.
  std::optional<Refusal> find_room() {
    if (admitted() < max_connections_ || holders_.make_room()) {
      return std::nullopt;
    }
    return Refusal{.code = Code::unavailable, .message = "The server is full.", .retry_after = Millis{5000}};
  }

  void note_connections() {
    loop_.gather_events_for(connections_.size() < kCrowd ? Millis::zero() : gathering_in_crowd_);
    gateway_->nearly_full = admitted() * 100 >= std::ptrdiff_t{max_connections_} * kNearlyFullPercent;
    gateway_->metrics.connections = std::ssize(connections_);
  }

  // The oldest makes way, not the newest, so that a crowd which says nothing cannot keep a health check out.
  void turn_away(Transport& transport) {
    if (turned_away_.size() >= kMaxTurnedAway) {
      turned_away_[turned_away_.size() - kMaxTurnedAway]->close();
    }
    turned_away_.push_back(&transport);
  }

  Task<> serve(Transport::Socket socket, std::string peer, int peer_port) {
    std::optional<Refusal> refusal = refusal_if_cut_off(*gateway_).or_else([this] { return find_room(); });
    ErrorCode ignored;
    std::ignore = socket.set_option(tcp::no_delay(true), ignored);
    const auto transport =
        std::make_shared<Transport>(std::move(socket), certificate_ ? certificate_->identity() : nullptr);
    if (refusal) {
      turn_away(*transport);
    } else if (gateway_->throttle.enabled() && !gateway_->options.proxies.contains(peer)) {
      holders_.add(address_group(peer), *transport);
    }
    const auto connection = connections_.insert(connections_.end(), {transport, peer, peer_port, std::move(refusal)});
    connection->on_request = [&] { holders_.note_request(*transport); };
    note_connections();
    const OnExit ended([&] {
      transport->close();
      connections_.erase(connection);
      std::erase(turned_away_, transport.get());
      holders_.remove(*transport);
      note_connections();
    });
    if (auto upgrade = co_await serve_http(*connection, *gateway_)) {
      holders_.remove(*transport);
      co_await serve_socket(*connection, *gateway_, std::move(*upgrade));
    }
  }

  EventLoop& loop_;
  Gateway* gateway_ = nullptr;
  int max_connections_;
  Millis gathering_in_crowd_;
  std::optional<Certificate> certificate_;
  boost::asio::signal_set hangups_;
  Acceptor acceptor_;
  std::list<Connection> connections_;
  std::vector<Transport*> turned_away_;  // Oldest first.
  HttpHolders holders_;
  TaskGroup tasks_;
};

Server::Server(EventLoop& loop, const ServerOptions& options) : listener_(std::make_unique<Listener>(loop, options)) {}

Server::~Server() = default;

std::string Server::url() const {
  return listener_->url();
}

void Server::start(Gateway& gateway) {
  listener_->start(gateway);
}

Task<> Server::drain() {
  return listener_->drain();
}

}  // namespace serpentine::gateway
