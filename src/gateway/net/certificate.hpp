#pragma once

#include <memory>
#include <string>

#include <boost/asio/steady_timer.hpp>

#include <serpentine/gateway/net/transport.hpp>

namespace serpentine::gateway {

// The certificate and key that new connections get. It follows their files, so that a renewal needs no restart.
class Certificate {
 public:
  // Throws, naming the file, if either cannot be used.
  Certificate(boost::asio::io_context& io, std::string certificate_file, std::string key_file);

  const std::shared_ptr<TlsIdentity>& identity() const { return identity_; }

  // Keeps the pair that it has if the files cannot be used, as when only one of them has been renewed so far.
  void reload();

 private:
  void load();
  void watch_files();
  std::string stamp_of_files() const;

  std::string certificate_file_;
  std::string key_file_;
  std::string stamp_;
  std::shared_ptr<TlsIdentity> identity_;
  boost::asio::steady_timer timer_;
};

}  // namespace serpentine::gateway
