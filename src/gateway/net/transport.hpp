#pragma once

#include <functional>
#include <memory>
#include <string>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include <serpentine/async/task.hpp>

namespace serpentine::gateway {

using ErrorCode = boost::system::error_code;

// Awaits an Asio operation and gives its error: `start` is handed the completion handler.
template <class Start>
auto completion_of(Start start) {
  return from_callback<ErrorCode>(
      [start = std::move(start)](auto done) { start([done](ErrorCode error, auto&&...) { done(error); }); });
}

class TlsIdentity;

// Throws, naming the file, if the certificate or the key cannot be used.
std::shared_ptr<TlsIdentity> load_tls_identity(const std::string& certificate_file, const std::string& key_file);

// A byte stream, with or without TLS. As one type, it has Beast compiled once and not twice.
class Transport : public std::enable_shared_from_this<Transport> {
 public:
  using executor_type = boost::asio::io_context::executor_type;
  using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;

  Transport(Socket socket, const std::shared_ptr<TlsIdentity>& identity);
  ~Transport();

  Socket& socket() { return socket_; }
  executor_type get_executor() { return socket_.get_executor(); }
  bool uses_tls() const { return tls_ != nullptr; }

  Task<ErrorCode> handshake();
  void cancel();
  void close();

  // Writes both without waiting, if the socket is free and has room for a start. Later writes queue behind the rest.
  bool try_write(std::string_view head, std::string_view body);

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) {
      return socket_.async_read_some(buffers, std::forward<Handler>(handler));
    }
    boost::asio::mutable_buffer first;
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto next = boost::asio::buffer_sequence_begin(buffers); next != end && first.size() == 0; ++next) {
      first = *next;
    }
    read_tls(first, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_ && rest_.empty()) {
      writing_ = true;
      return socket_.async_write_some(buffers, [self = shared_from_this(), handler = std::forward<Handler>(handler)](
                                                   ErrorCode error, std::size_t size) mutable {
        self->writing_ = false;
        handler(error, size);
      });
    }
    // Joined, so that a frame's header and its text travel in one record.
    std::vector<char> joined(std::min(boost::asio::buffer_size(buffers), kTlsRecordBytes));
    boost::asio::buffer_copy(boost::asio::buffer(joined), buffers);
    write_copy(std::move(joined), std::forward<Handler>(handler));
  }

 private:
  static constexpr std::size_t kTlsRecordBytes = 16384;

  struct Tls;
  using Completion = std::move_only_function<void(ErrorCode, std::size_t)>;

  void read_tls(boost::asio::mutable_buffer buffer, Completion completion);
  void write_copy(std::vector<char> bytes, Completion completion);

  Socket socket_;
  std::unique_ptr<Tls> tls_;
  bool writing_ = false;
  std::string rest_;  // Of a try_write() that did not fit.
  std::move_only_function<void()> after_rest_;
};

}  // namespace serpentine::gateway
