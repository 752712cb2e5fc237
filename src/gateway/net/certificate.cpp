#include <fmt/core.h>
#include <sys/stat.h>

#include <serpentine/async/log.hpp>
#include <serpentine/gateway/net/certificate.hpp>

namespace serpentine::gateway {
namespace {

// Polling sees what inotify would miss: a link that is pointed elsewhere, as certbot and Kubernetes do.
constexpr std::chrono::seconds kFileCheckInterval{1};

// Differs once the file has been rewritten, replaced or given other permissions.
std::string stamp_of(const std::string& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) {
    return "missing";
  }
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

}  // namespace

Certificate::Certificate(boost::asio::io_context& io, std::string certificate_file, std::string key_file)
    : certificate_file_(std::move(certificate_file)), key_file_(std::move(key_file)), timer_(io) {
  load();
  watch_files();
}

void Certificate::reload() {
  try {
    load();
    log_info("certificate_reloaded");
  } catch (const std::exception& error) {
    log_warning("certificate_not_reloaded", {{"error", error.what()}});
  }
}

void Certificate::load() {
  // First, so that a write during the reading counts as a further change.
  stamp_ = stamp_of_files();
  identity_ = load_tls_identity(certificate_file_, key_file_);
}

void Certificate::watch_files() {
  timer_.expires_after(kFileCheckInterval);
  timer_.async_wait([this](ErrorCode cancelled) {
    if (cancelled) {
      return;
    }
    if (stamp_of_files() != stamp_) {
      reload();
    }
    watch_files();
  });
}

std::string Certificate::stamp_of_files() const {
  return stamp_of(certificate_file_) + ", " + stamp_of(key_file_);
}

}  // namespace serpentine::gateway
