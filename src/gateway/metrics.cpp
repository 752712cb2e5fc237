#include <prometheus/histogram.h>
#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/gateway/metrics.hpp>

namespace serpentine::gateway {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricFamily;
using prometheus::MetricType;

ClientMetric sample(std::int64_t value) {
  ClientMetric metric;
  metric.counter.value = static_cast<double>(value);
  metric.gauge.value = static_cast<double>(value);
  return metric;
}

MetricFamily counter(const std::string& name, const char* help, std::int64_t value) {
  return {"serpentine_" + name + "_total", help, MetricType::Counter, {sample(value)}};
}

MetricFamily gauge(const std::string& name, const char* help, std::int64_t value) {
  return {"serpentine_" + name, help, MetricType::Gauge, {sample(value)}};
}

MetricFamily by_code(const std::map<Code, std::int64_t>& refusals) {
  MetricFamily family{"serpentine_refusals_total", "Requests and frames refused, by code.", MetricType::Counter, {}};
  for (const auto& [code, count] : refusals) {
    family.metric.emplace_back(sample(count)).label.push_back({"code", name_of(code)});
  }
  return family;
}

}  // namespace

Metrics::Metrics()
    : roll_seconds_(std::make_unique<prometheus::Histogram>(
          prometheus::Histogram::BucketBoundaries{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1})) {}

Metrics::~Metrics() = default;

void Metrics::observe_roll(std::chrono::duration<double> took) {
  roll_seconds_->Observe(took.count());
}

std::string Metrics::render(const services::Services& services, bool overloaded) const {
  const services::Counters& done = services.context.counters;
  return prometheus::TextSerializer().Serialize({
      gauge("ready", "1 while the store answers.", services.ready() ? 1 : 0),
      gauge("overloaded", "1 while new games are refused or rationed for the sake of those in play.",
            overloaded ? 1 : 0),
      gauge("connections", "Open connections, sockets included.", connections),
      gauge("sockets", "Open WebSockets.", sockets),
      gauge("cached_games", "Games held in this node's memory.", std::ssize(services.games)),
      counter("http_requests", "HTTP requests answered.", requests),
      counter("slow_sockets_dropped", "Sockets closed because they took in no more, or fell silent.",
              slow_sockets_dropped),
      counter("games_created", "Rooms opened.", done.games_created),
      counter("games_matched", "Games made by quick play.", done.games_matched),
      counter("games_archived", "Ended games moved to the archive.",
              done.archived[std::to_underlying(store::LogKind::game)]),
      counter("moves", "Moves stored.", done.moves),
      counter("append_conflicts", "Appends that lost a race and were decided again.", done.append_conflicts),
      counter("store_failures", "Changes to games, and regular checks, that a store failed.", done.store_failures),
      counter("store_slow_calls", "Times that games waited over half a second for the store.",
              services.context.store_delays.slow_calls()),
      counter("damaged_logs", "Games and tournaments whose stored events could not be read.",
              std::ssize(services.context.damaged_logs)),
      counter("dice_investigations", "Times that a player's games were verified again.", done.dice_investigations),
      counter("dice_alerts", "Games that failed verification, and dice proven unfair.", done.dice_alerts),
      by_code(refusals),
      {"serpentine_roll_seconds",
       "From a roll's arrival until its move is stored and queued for sending.",
       MetricType::Histogram,
       {roll_seconds_->Collect()}},
  });
}

}  // namespace serpentine::gateway
