#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;

constexpr Allowance kSaves{"save", "Too many boards saved.", limits::kSavesByAddress};

Task<Reply> built_in_boards(ApiCall& /*call*/) {
  json::array boards;
  for (const std::string_view name : built_in_board_names()) {
    boards.push_back({{"id", name}, {"board", to_json(built_in_board(name))}});
  }
  co_return json_reply({{"boards", std::move(boards)}});
}

// The board and the rules are stored as JSON, and go out without being read again.
Response saved_board_reply(const store::SavedBoard& saved) {
  return json_text_reply(fmt::format(R"({{"id":"{}","owner":{},"board":{},"rules":{},"updated_at":{}}})",
                                     saved.summary.id, json::serialize(user_json(saved.owner)), saved.board_json,
                                     saved.rules_json, to_millis(saved.summary.updated_at)));
}

Task<services::Design> read_design(const ApiCall& call) {
  services::Design design;
  co_await call.services.context.scheduler.compute([&] {
    const Body body(call, {"board", "rules"});
    body->require("board");
    design = services::check_design(body.board(), body.rules());
  });
  co_return design;
}

Task<Reply> save(ApiCall& call) {
  services::Design design = co_await read_design(call);
  co_return (co_await call.services.saved_boards.add(call.user, std::move(design))).transform(saved_board_reply);
}

Task<Reply> replace(ApiCall& call) {
  services::Design design = co_await read_design(call);
  co_return (co_await call.services.saved_boards.replace(call.parameters[0], call.user, std::move(design)))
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
