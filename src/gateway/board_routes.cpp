#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;

constexpr Allowance kSaves{"save", "Too many boards saved.", limits::kSavesByAddress, limits::kSavesByUser};

Task<Reply> built_in_boards(ApiCall& /*call*/) {
  json::array boards;
  for (const std::string_view name : built_in_board_names()) {
    boards.push_back({{"id", name}, {"board", to_json(built_in_board(name))}});
  }
  co_return json_reply({{"boards", std::move(boards)}});
}

// The board and the rules are stored as JSON, and go out without being read again.
Response saved_board_reply(const store::SavedBoard& saved) {
  return json_text_reply(
      fmt::format(R"({{"id":"{}","owner":{},"board":{},"rules":{},"updated_at":{},"revision":"{}"}})", saved.summary.id,
                  json::serialize(user_json(saved.owner)), saved.board_json, saved.rules_json,
                  to_millis(saved.summary.updated_at), saved.revision()));
}

struct SaveRequest {
  services::Design design;
  std::optional<std::string> token;
};

// `token_key` names the one short text that the request may have beside its design.
Task<SaveRequest> read_save(const ApiCall& call, std::string_view token_key) {
  constexpr std::size_t kMaxTokenBytes = 64;
  SaveRequest request;
  co_await call.services.context.scheduler.compute([&] {
    const Body body(call, {"board", "rules", token_key});
    body->require("board");
    request.token = body->text(token_key);
    if (request.token && (request.token->empty() || request.token->size() > kMaxTokenBytes)) {
      throw InvalidInput(fmt::format("{} must be 1 to {} bytes long", body->describe(token_key), kMaxTokenBytes));
    }
    request.design = services::check_design(body.board(), body.rules());
  });
  co_return request;
}

Task<Reply> save(ApiCall& call) {
  SaveRequest request = co_await read_save(call, "request_id");
  co_return (co_await call.services.saved_boards.add(call.user, std::move(request.design), request.token))
      .transform(saved_board_reply);
}

Task<Reply> replace(ApiCall& call) {
  SaveRequest request = co_await read_save(call, "revision");
  co_return (co_await call.services.saved_boards.replace(call.parameters[0], call.user, std::move(request.design),
                                                         request.token))
      .transform(saved_board_reply);
}

Task<Reply> remove_board(ApiCall& call) {
  co_return (co_await call.services.saved_boards.remove(call.parameters[0], call.user.id)).transform([] {
    return json_reply({});
  });
}

Task<Reply> find_board(ApiCall& call) {
  co_return (co_await call.services.saved_boards.find(call.parameters[0])).transform(saved_board_reply);
}

Task<Reply> own_boards(ApiCall& call) {
  json::array boards;
  for (const store::BoardSummary& board : co_await call.services.saved_boards.list(call.user.id)) {
    boards.push_back(
        {{"id", board.id}, {"name", board.name}, {"size", board.size}, {"updated_at", to_millis(board.updated_at)}});
  }
  co_return json_reply({{"boards", std::move(boards)}});
}

constexpr Route kBoardRoutes[] = {
    {"GET", "/boards", SignIn::ignored, built_in_boards},
    {"POST", "/boards", SignIn::required, save, &kSaves},
    {"GET", "/boards/{board}", SignIn::ignored, find_board},
    {"PUT", "/boards/{board}", SignIn::required, replace, &kSaves},
    {"DELETE", "/boards/{board}", SignIn::required, remove_board},
    {"GET", "/me/boards", SignIn::required, own_boards},
};

}  // namespace

std::span<const Route> board_routes() {
  return kBoardRoutes;
}

}  // namespace serpentine::gateway
