#include <limits>

#include <boost/json/serialize.hpp>

#include <serpentine/fairness/crypto.hpp>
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
  const auto done = co_await call.services.workshop.run(call.client.address, [&] { response = Work(call); });
  co_return done.transform([&] { return std::move(response); });
}

constexpr Route kRoutes[] = {
    {"POST", "/boards/import", SignIn::ignored, in_workshop<import_file>},
    {"POST", "/boards/export", SignIn::ignored, in_workshop<export_file>},
};

}  // namespace

std::span<const Route> studio_routes() {
  return kRoutes;
}

}  // namespace serpentine::gateway
