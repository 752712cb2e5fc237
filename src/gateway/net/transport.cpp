#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>
#include <fmt/core.h>

#include <serpentine/gateway/net/transport.hpp>

namespace serpentine::gateway {

namespace ssl = boost::asio::ssl;

class TlsIdentity {
 public:
  ssl::context context{ssl::context::tls_server};
};

std::shared_ptr<TlsIdentity> load_tls_identity(const std::string& certificate_file, const std::string& key_file) {
  auto identity = std::make_shared<TlsIdentity>();
  ssl::context& context = identity->context;
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
  // Forward secrecy and authenticated encryption, which are all that TLS 1.3 has anyway.
  SSL_CTX_set_cipher_list(context.native_handle(), "ECDHE+AESGCM:ECDHE+CHACHA20");
  // Or OpenSSL would ask at the terminal for an encrypted key's password.
  context.set_password_callback([](std::size_t, ssl::context::password_purpose) { return std::string(); });
  ErrorCode error;
  if (context.use_certificate_chain_file(certificate_file, error)) {
    throw std::runtime_error(fmt::format("{} cannot be read as a PEM certificate", certificate_file));
  }
  if (context.use_private_key_file(key_file, ssl::context::pem, error) ||
      SSL_CTX_check_private_key(context.native_handle()) != 1) {
    throw std::runtime_error(
        fmt::format("{} cannot be read as the unencrypted PEM key of {}", key_file, certificate_file));
  }
  return identity;
}

struct Transport::Tls {
  Tls(Socket& socket, std::shared_ptr<TlsIdentity> used)
      : identity(std::move(used)), stream(socket, identity->context) {}

  std::shared_ptr<TlsIdentity> identity;  // A renewal may replace it while this connection lasts.
  ssl::stream<Socket&> stream;
};

Transport::Transport(Socket socket, const std::shared_ptr<TlsIdentity>& identity)
    : socket_(std::move(socket)), tls_(identity == nullptr ? nullptr : std::make_unique<Tls>(socket_, identity)) {}

Transport::~Transport() = default;

Task<ErrorCode> Transport::handshake() {
  if (!tls_) {
    co_return ErrorCode{};
  }
  co_return co_await completion_of([this](auto done) { tls_->stream.async_handshake(ssl::stream_base::server, done); });
}

void Transport::cancel() {
  ErrorCode already_closed;
  std::ignore = socket_.cancel(already_closed);
}

void Transport::close() {
  ErrorCode already_closed;
  std::ignore = socket_.close(already_closed);
}

// Both keep the transport alive: Beast may leave a ping under way when a connection ends.
void Transport::read_tls(boost::asio::mutable_buffer buffer, Completion completion) {
  tls_->stream.async_read_some(buffer, [self = shared_from_this(), completion = std::move(completion)](
                                           ErrorCode error, std::size_t size) mutable { completion(error, size); });
}

void Transport::write_copy(std::vector<char> bytes, Completion completion) {
  const boost::asio::const_buffer buffer = boost::asio::buffer(bytes);
  Completion done = [self = shared_from_this(), bytes = std::move(bytes), completion = std::move(completion)](
                        ErrorCode error, std::size_t size) mutable { completion(error, size); };
  if (tls_) {
    return tls_->stream.async_write_some(buffer, std::move(done));
  }
  after_rest_ = [this, buffer, done = std::move(done)]() mutable { async_write_some(buffer, std::move(done)); };
}

bool Transport::try_write(std::string_view head, std::string_view body) {
  if (tls_ || writing_ || !rest_.empty()) {
    return false;
  }
  std::array<iovec, 2> parts{
      {{const_cast<char*>(head.data()), head.size()}, {const_cast<char*>(body.data()), body.size()}}};
  const msghdr message{.msg_iov = parts.data(), .msg_iovlen = parts.size()};
  const ssize_t sent = sendmsg(socket_.native_handle(), &message, MSG_DONTWAIT | MSG_NOSIGNAL);
  if (sent > 0 && std::cmp_less(sent, head.size() + body.size())) {
    rest_ = std::string(head).append(body).substr(sent);
    boost::asio::async_write(socket_, boost::asio::buffer(rest_), [self = shared_from_this()](ErrorCode, std::size_t) {
      std::string().swap(self->rest_);
      if (self->after_rest_) {
        std::exchange(self->after_rest_, nullptr)();
      }
    });
  }
  return sent > 0;
}

}  // namespace serpentine::gateway
