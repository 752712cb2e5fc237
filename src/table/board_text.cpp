#include <set>

#include <serpentine/formats/board_json.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/table/board_text.hpp>

namespace serpentine::table {
namespace {

bool is_own_title(std::string_view title) {
  static const auto built_in = [] {
    std::set<std::string, std::less<>> titles;
    for (const std::string_view name : built_in_board_names()) {
      titles.insert(built_in_board(name).name());
    }
    return titles;
  }();
  return !title.empty() && !built_in.contains(title);
}

}  // namespace

bool has_own_text(const Board& board) {
  return is_own_title(board.name()) || !board.labels().empty();
}

bool erase_own_text(boost::json::object& board) {
  const boost::json::string* title = board["name"].if_string();
  const bool had_labels = board.erase("labels") > 0;
  if (!had_labels && title != nullptr && !is_own_title(*title)) {
    return false;
  }
  board["name"] = "";
  return true;
}

Board without_own_text(const Board& board) {
  boost::json::object written = serpentine::to_json(board);
  return erase_own_text(written) ? board_from_json(written) : board;
}

std::optional<UserId> board_author_in(const Created& created) {
  if (!has_own_text(created.settings.board)) {
    return std::nullopt;
  }
  return created.settings.board_author || created.host.empty() ? created.settings.board_author : created.host;
}

}  // namespace serpentine::table
