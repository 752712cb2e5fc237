#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <string>

#include <serpentine/services/services.hpp>

namespace prometheus {
class Histogram;
}

namespace serpentine::gateway {

class Metrics {
 public:
  Metrics();
  ~Metrics();

  std::int64_t connections = 0;
  std::int64_t sockets = 0;
  std::int64_t slow_sockets_dropped = 0;
  std::int64_t requests = 0;
  std::map<Code, std::int64_t> refusals;

  void observe_roll(std::chrono::duration<double> took);

  // In Prometheus's text format.
  std::string render(const services::Services& services, bool overloaded) const;

 private:
  std::unique_ptr<prometheus::Histogram> roll_seconds_;
};

}  // namespace serpentine::gateway
