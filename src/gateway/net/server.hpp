#pragma once

#include <memory>
#include <string>

#include <serpentine/async/event_loop.hpp>
#include <serpentine/gateway/gateway.hpp>

namespace serpentine::gateway {

struct ServerOptions {
  std::string listen;  // HOST:PORT. Port 0 picks a free one.
  std::string tls_certificate;
  std::string tls_key;
  int max_connections = 0;
  Millis gathering_in_crowd{0};  // For EventLoop::gather_events_for().
};

// Accepts connections and sees each to its end.
class Server {
 public:
  // Binds the address. Throws, naming the cause, if it cannot.
  Server(EventLoop& loop, const ServerOptions& options);
  ~Server();

  // Such as http://127.0.0.1:8080, with the port that was bound.
  std::string url() const;

  void start(Gateway& gateway);

  // Lets requests under way finish and closes sockets politely, for limits::kDrainTime at most.
  Task<> drain();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace serpentine::gateway
