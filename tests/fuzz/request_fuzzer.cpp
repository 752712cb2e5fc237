// Whole requests through the gateway and the services: paths, the headers that the gateway reads itself, and bodies.
#include <sstream>

#include <serpentine/async/log.hpp>
#include <serpentine/formats/json.hpp>

#include "fuzzing.hpp"
#include "simulation/node.hpp"

namespace {

using namespace serpentine;

// A method, a target, then "name:value" lines, an empty line and the body. `game` stands in for GAME.
std::optional<gateway::Request> read_request(std::string_view text, const std::string& game) {
  std::istringstream lines{std::string(text)};
  gateway::Request request{.peer = "10.0.0.1"};
  std::getline(lines, request.method);
  std::string target;
  std::getline(lines, target);
  if (const auto mark = target.find("GAME"); mark != std::string::npos) {
    target.replace(mark, 4, game);
  }
  const auto parsed = gateway::Target::parse(target);
  if (!parsed) {
    return std::nullopt;
  }
  request.target = *parsed;
  for (std::string line; std::getline(lines, line) && !line.empty();) {
    const auto colon = std::min(line.find(':'), line.size() - 1);
    request.headers[line.substr(0, colon)] = line.substr(colon + 1);
  }
  request.body.assign(std::istreambuf_iterator<char>(lines), {});
  return request;
}

class Site {
 public:
  Site() {
    set_log_level(LogLevel::error);
    around_.chance.stormy = false;
    around_.store.publish = [](const store::Appended&) {};
  }

  gateway::Response respond(const gateway::Request& request) {
    gateway::Response response;
    TaskGroup group;
    group.spawn(answer(request, response));
    around_.clock.run_until_idle();
    return response;
  }

  // The request comes from the host of a new room.
  std::optional<gateway::Response> respond_in_room(std::string_view text) {
    const auto guest = post("/api/v1/guests", "", R"({"name": "Ann"})");
    const std::string bearer = "Bearer " + std::string(guest.at("token").as_string());
    const auto room = post("/api/v1/games", bearer, R"({"board": "little"})");
    return read_request(text, std::string(room.at("id").as_string())).transform([&](gateway::Request request) {
      request.headers.try_emplace("authorization", bearer);
      return respond(request);
    });
  }

 private:
  boost::json::value post(std::string_view path, const std::string& authorization, const std::string& body) {
    const gateway::Request request{.method = "POST",
                                   .target = gateway::Target::parse(path).value(),
                                   .headers = {{"authorization", authorization}},
                                   .body = body};
    return parse_json(respond(request).body);
  }

  Task<> answer(const gateway::Request& request, gateway::Response& response) {
    response = co_await gateway_.respond(request);
  }

  simulation::Surroundings around_{.chance = simulation::Chance(1)};
  simulation::Node node_{around_, 0};
  gateway::Gateway gateway_{node_.services, {.proxies = gateway::TrustedProxies({"10.0.0.0/8"}), .rate_limits = false}};
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Site site;
  const std::optional<gateway::Response> answered = site.respond_in_room(as_text(data, size));
  if (!answered) {
    return 0;
  }
  const gateway::Response& response = *answered;
  require(response.status != 500, "no request is an internal error");
  for (const auto& [name, value] : response.headers) {
    require(value.find_first_of("\r\n") == std::string::npos, "no header can be split");
  }
  if (response.status != 200) {
    require_safe_to_show(parse_json(response.body).at("error").at("message").as_string());
  }
  return 0;
}
