#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/base/crypto.hpp>
#include <serpentine/base/ids.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/rules/playability.hpp>
#include <serpentine/services/boards/saved_boards.hpp>

namespace serpentine::services {

Design check_design(const Board& board, const RuleSet& rules) {
  check_playable(board, rules);
  return {board.name(), board.size(), boost::json::serialize(to_json(board)), boost::json::serialize(to_json(rules))};
}

store::SavedBoard SavedBoards::stamped(std::string id, User owner, Design design) const {
  return {{std::move(id), std::move(design.name), design.size, context_.now()},
          std::move(owner),
          std::move(design.board_json),
          std::move(design.rules_json)};
}

Task<Refusable<store::SavedBoard>> SavedBoards::add(User owner, Design design, std::optional<std::string> request_id) {
  store::SavedBoard board = stamped(random_hex(kPublicIdBytes), std::move(owner), std::move(design));
  if (request_id) {
    const std::string purpose = fmt::format("board:{}:{}:{}", board.owner.id, board.revision(), *request_id);
    board.summary.id = hmac_hex(context_.backend.installation_key(), purpose).substr(0, 2 * kPublicIdBytes);
  }
  if (!co_await shelf_.add(board, kMaxPerUser)) {
    co_return refuse(Code::too_many_boards, fmt::format("You can keep {} boards. Delete one first.", kMaxPerUser));
  }
  co_return board;
}

Task<Refusable<store::SavedBoard>> SavedBoards::replace(std::string id, User owner, Design design,
                                                        std::optional<std::string> revision) {
  using Replacement = store::BoardShelf::Replacement;
  store::SavedBoard board = stamped(id, std::move(owner), std::move(design));
  Replacement outcome = Replacement::not_theirs;
  if (is_public_id(id)) {
    outcome = co_await shelf_.replace(board, std::move(revision));
  }
  if (outcome == Replacement::stale) {
    co_return refuse(Code::stale_board, "Another version of this board has been saved since. Nothing was changed.");
  }
  if (outcome == Replacement::not_theirs) {
    co_return tl::unexpected(co_await why_not_theirs(id));
  }
  co_return board;
}

Task<Refusable<void>> SavedBoards::remove(std::string id, UserId owner) {
  if (!is_public_id(id) || !co_await shelf_.remove(id, std::move(owner))) {
    co_return tl::unexpected(co_await why_not_theirs(id));
  }
  co_return Refusable<void>{};
}

Task<Refusable<store::SavedBoard>> SavedBoards::find(std::string id) {
  if (is_public_id(id)) {
    if (auto board = co_await shelf_.find(id)) {
      co_return std::move(*board);
    }
  }
  co_return refuse(Code::not_found, "There is no such board. Its owner may have deleted it.");
}

Task<Refusal> SavedBoards::why_not_theirs(std::string id) {
  const auto board = co_await find(std::move(id));
  co_return board ? Refusal{Code::not_owner, "Only its owner can change this board. Save a copy instead."}
                  : board.error();
}

}  // namespace serpentine::services
