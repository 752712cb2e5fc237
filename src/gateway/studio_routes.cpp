#include <limits>

#include <boost/json/serialize.hpp>

#include <serpentine/analysis/analysis.hpp>
#include <serpentine/analysis/generator.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/formats/analysis_json.hpp>
#include <serpentine/formats/board_csv.hpp>
#include <serpentine/formats/board_import.hpp>
#include <serpentine/formats/board_svg.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;

// The largest whole number that JavaScript holds exactly.
constexpr std::int64_t kMaxSeed = (std::int64_t{1} << 53) - 1;

Response analyse(const ApiCall& call) {
  const Body body(call, {"board", "rules", "players"});
  AnalysisOptions options{.effort = Effort::interactive};
  options.players = body.number("players", 1, table::kMaxSeats).value_or(options.players);
  return json_reply(to_json(analyze(body.board(), body.rules(), options)));
}

std::optional<double> target_in(const Body& body) {
  const json::value* target = body->find("target_turns");
  if (target != nullptr && !target->is_number()) {
    throw InvalidInput(body->describe("target_turns") + " must be a number");
  }
  return target == nullptr ? std::nullopt : std::optional{target->to_number<double>()};
}

Response generate(const ApiCall& call) {
  const Body body(call, {"size", "difficulty", "rules", "seed", "snakes", "ladders", "target_turns"});
  GeneratorRequest request;
  request.size = body.number("size", kMinBoardSize, kMaxBoardSize).value_or(request.size);
  request.difficulty = body->text("difficulty").transform(difficulty_named).value_or(request.difficulty);
  request.rules = body.rules();
  request.seed = body->integer("seed", 0, kMaxSeed).value_or(random_below(std::numeric_limits<std::uint32_t>::max()));
  request.snakes = body.number("snakes", 0, kMaxBoardSize);
  request.ladders = body.number("ladders", 0, kMaxBoardSize);
  request.target_turns = target_in(body);
  request.effort = Effort::interactive;
  const GeneratedBoard made = generate_board(request);
  return json_reply(
      {{"board", to_json(made.board)}, {"seed", request.seed}, {"mean_total_turns", made.mean_total_turns}});
}

Response import_file(const ApiCall& call) {
  const auto bytes = from_base64(Body(call, {"base64"})->required_text("base64"));
  if (!bytes) {
    throw InvalidInput(R"("base64" in the request is not valid base64)");
  }
  const ImportedBoard imported = import_board(*bytes);
  return json_reply(
      {{"board", to_json(imported.board)}, {"notes", json::array(imported.notes.begin(), imported.notes.end())}});
}

Response export_file(const ApiCall& call) {
  const Body body(call, {"board", "format"});
  const std::string format = body->required_text("format");
  Response file;
  if (format == "json") {
    file = json_reply(to_json(body.board()));
  } else if (format == "csv") {
    file = text_reply(200, "text/csv; charset=utf-8", to_csv(body.board()));
  } else if (format == "svg") {
    file = text_reply(200, "image/svg+xml", to_svg(body.board()));
  } else {
    throw InvalidInput(R"("format" must be json, csv or svg)");
  }
  file.headers.emplace_back("Content-Disposition", "attachment; filename=board." + format);
  return file;
}

// Reading the request is part of the work too, since a board can be large.
template <Response (*Work)(const ApiCall&)>
Task<Reply> in_workshop(ApiCall& call) {
  Response response;
  const auto done = co_await call.services.analysis_queue.run(call.asker(), [&] { response = Work(call); });
  co_return done.transform([&] { return std::move(response); });
}

constexpr Route kStudioRoutes[] = {
    {"POST", "/analysis", SignIn::ignored, in_workshop<analyse>},
    {"POST", "/boards/generate", SignIn::ignored, in_workshop<generate>},
    {"POST", "/boards/import", SignIn::ignored, in_workshop<import_file>},
    {"POST", "/boards/export", SignIn::ignored, in_workshop<export_file>},
};

}  // namespace

std::span<const Route> studio_routes() {
  return kStudioRoutes;
}

}  // namespace serpentine::gateway
