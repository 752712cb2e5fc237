#pragma once

#include <csignal>
#include <filesystem>
#include <string>

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <serpentine/base/crypto.hpp>

namespace serpentine::store {

// Has characters that must be escaped in a URL.
constexpr auto kStorePassword = "p@ss/word";
constexpr auto kStorePasswordInUrl = "p%40ss%2Fword";

inline std::filesystem::path fresh_temporary_path() {
  return std::filesystem::temp_directory_path() / ("serpentine-" + random_hex(8));
}

// A real Redis or PostgreSQL on a free loopback port, for as long as this lives.
class ServerProcess {
 public:
  explicit ServerProcess(const char* kind) : pid_(fork()) {
    if (pid_ == 0) {
      prctl(PR_SET_PDEATHSIG, SIGINT);
      dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
      const std::string password = std::string("STORE_PASSWORD=") + kStorePassword;
      execlp("env", "env", password.c_str(), SERPENTINE_STORE_SCRIPT, kind, folder_.c_str(), port.c_str(), nullptr);
      _exit(1);
    }
  }

  ~ServerProcess() {
    kill(pid_, SIGINT);
    waitpid(pid_, nullptr, 0);
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  const std::string port = free_port();

 private:
  static std::string free_port() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(probe, reinterpret_cast<sockaddr*>(&address), size) != 0 ||
        getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size) != 0) {
      throw std::runtime_error("there is no free port");
    }
    close(probe);
    return std::to_string(ntohs(address.sin_port));
  }

  std::filesystem::path folder_ = fresh_temporary_path();
  pid_t pid_;
};

}  // namespace serpentine::store
