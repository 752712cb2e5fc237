#include <algorithm>
#include <span>

#include <serpentine/formats/import/header.hpp>
#include <serpentine/formats/import/layouts.hpp>
#include <serpentine/formats/import/section.hpp>
#include <serpentine/formats/import/statement.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

class CountedReader {
 public:
  CountedReader(const Sheet& sheet, Draft& draft)
      : rest_(sheet.rows), separator_(sheet.separator), draft_(draft), section_(sheet.separator) {}

  void read() {
    read_size();
    const List first = read_list("");
    if (!skip_remarks()) {
      refuse_line(first.line, "this count opens a list of jumps, but the second count is missing; write 0 for none");
    }
    if (!next().is_count()) {
      refuse_surplus(first);
    }
    const std::string_view opposite = first.kind == kSnake ? kLadder : kSnake;
    skip_players(read_list(first.kind.empty() ? "" : opposite));
  }

 private:
  struct List {
    int line = 0;
    int count = 0;
    std::string kind;
  };

  Statement next() const { return {rest_.front(), separator_}; }
  void advance() { rest_ = rest_.subspan(1); }

  // Whether anything is left after them.
  bool skip_remarks() {
    for (; !rest_.empty() && !next().might_be_jump() && !next().is_size(); advance()) {
      section_.pass(rest_.front());
      if (!next().is_heading()) {
        next().skip(draft_.notes());
      }
    }
    return !rest_.empty();
  }

  // Some exercises put the number of cells first. A count above 0 could not have another count right after it.
  void read_size() {
    skip_remarks();
    const bool precedes_count = rest_.size() > 1 && Statement(rest_[1], separator_).is_count();
    const int line = rest_.front().line;
    on_line(line, [&] {
      if (next().is_size() || (precedes_count && next().kind().empty() && next().number() >= kMinBoardSize)) {
        draft_.set_size(next().number());
        draft_.notes().add("Took the number on line " + std::to_string(line) + " as the board's size.");
        advance();
      }
    });
    skip_remarks();
  }

  List read_list(std::string_view kind_left) {
    List list{.line = rest_.front().line, .kind = std::string(next().kind())};
    on_line(list.line, [&] { list.count = next().is_count() ? next().number() : -1; });
    if (list.count < 0) {
      refuse_line(list.line, quote(rest_.front().text) + " is not a count of jumps");
    }
    if (list.kind.empty()) {
      list.kind = section_.kind().empty() ? kind_left : section_.kind();
    } else {
      section_ = Section(separator_);
    }
    advance();
    for (int taken = 0; taken < list.count; advance()) {
      if (!skip_remarks()) {
        refuse_line(list.line, "a number alone is a count, and this one promises " + std::to_string(list.count) +
                                   " jumps, but the file ends after " + std::to_string(taken));
      }
      on_line(rest_.front().line, [&] { taken += read_jumps(list, taken); });
    }
    section_ = Section(separator_);
    return list;
  }

  int read_jumps(List& list, int taken) {
    const std::string promise = "the count on line " + std::to_string(list.line);
    if (next().is_count()) {
      throw InvalidInput("expected a start and an end, since " + promise + " is " + std::to_string(list.count) +
                         " and its list has only " + std::to_string(taken) + " so far");
    }
    if (taken == 0 && !section_.kind().empty()) {
      list.kind = section_.kind();
    }
    const std::vector<Jump> jumps = next().jumps(list.kind == kPortal ? kPortal : "");
    if (taken + std::ssize(jumps) > list.count) {
      throw InvalidInput("there are more jumps than " + promise + " promises");
    }
    for (const Jump& jump : jumps) {
      if (next().kind().empty()) {
        section_.check_kind(jump);
      }
      if (list.kind.empty()) {
        section_.check_order(rest_.front());
        list.kind = jump.kind;
      }
      if (jump.kind != list.kind) {
        throw BoardError(to_string(jump) + " is in the list of " + list.kind + "s that " + promise + " opens",
                         {jump.from, jump.to});
      }
      draft_.add_jump(rest_.front().line, jump);
    }
    return static_cast<int>(jumps.size());
  }

  [[noreturn]] void refuse_surplus(const List& list) const {
    refuse_line(rest_.front().line, quote(rest_.front().text) + " might be a jump, but the count on line " +
                                        std::to_string(list.line) + " promises only " + std::to_string(list.count));
  }

  void skip_players(const List& last) {
    for (bool may_be_count = true; !rest_.empty(); advance()) {
      if (next().is_comment()) {
        next().skip(draft_.notes());
        continue;
      }
      if (!(may_be_count && next().is_count()) && !next().is_name()) {
        refuse_surplus(last);
      }
      may_be_count = may_be_count && !next().is_count();
      draft_.notes().skip("the players", rest_.front().line);
    }
  }

  std::span<const Row> rest_;
  char separator_;
  Draft& draft_;
  Section section_;
};

}  // namespace

bool is_counted_layout(const Sheet& sheet) {
  const auto is_count = [&](const Row& row) { return Statement(row, sheet.separator).is_count(); };
  for (const Row& row : sheet.rows) {
    const Statement statement(row, sheet.separator);
    if (is_header(row)) {
      return false;
    }
    if (statement.might_be_jump() && !statement.is_size()) {
      // Without a second count, "4," or "ladder 4" is more likely a jump that has lost its end.
      const bool is_bare = statement.kind().empty() && !row.text.contains(sheet.separator);
      return statement.is_count() && (is_bare || std::ranges::count_if(sheet.rows, is_count) > 1);
    }
  }
  return false;
}

void read_counted_layout(const Sheet& sheet, Draft& draft) {
  CountedReader(sheet, draft).read();
}

}  // namespace serpentine::importing
