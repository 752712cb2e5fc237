#include <algorithm>

#include <serpentine/formats/import/draft.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

constexpr int kUsualSize = 100;

}  // namespace

Jump jump_between(std::string_view kind, int from, int to) {
  const std::string_view by_direction = to > from ? kLadder : kSnake;
  const Jump jump{.kind = std::string(kind.empty() ? by_direction : kind), .from = from, .to = to};
  if (from == to) {
    throw BoardError("the jump from " + std::to_string(from) + " joins a cell to itself", {from});
  }
  if (jump.kind != kPortal && jump.kind != by_direction) {
    throw BoardError(to_string(jump) + (jump.kind == kLadder ? " does not go up" : " does not go down"), {from, to});
  }
  return jump;
}

int cells_needed(const Jump& jump) {
  const int highest_start = jump.kind == kPortal ? std::max(jump.from, jump.to) : jump.from;
  return std::max(std::min(highest_start, kMaxBoardSize) + 1, jump.to);
}

int assume_size(int cells_needed, Notes& notes) {
  const int size = std::clamp(cells_needed, kUsualSize, kMaxBoardSize);
  notes.add("The file gives no size, so the board has " + std::to_string(size) + " cells" +
            (size == kUsualSize ? "." : ", the fewest that hold everything in it."));
  return size;
}

void Draft::add_jump(int line, const Jump& jump) {
  const bool is_portal = jump.kind == kPortal;
  const bool repeats_way_back = is_portal && jumps_.contains({jump.kind, jump.to, jump.from});
  if (repeats_way_back || !jumps_.emplace(jump.kind, jump.from, jump.to).second) {
    notes_.skip("repeats of earlier jumps", line);
    return;
  }
  if (is_portal) {
    builder_.portal(jump.from, jump.to);
  } else {
    builder_.jump(jump);
  }
  sources_.push_back({.line = line, .from = jump.from, .to = jump.to, .is_two_way = is_portal});
  cells_needed_ = std::max(cells_needed_, cells_needed(jump));
}

void Draft::add_special_cell(int line, int cell, std::string_view effect) {
  builder_.special_cell(cell, built_in_effect(effect));
  sources_.push_back({.line = line, .from = cell, .to = cell});
  cells_needed_ = std::max(cells_needed_, cell + 1);
}

void Draft::add_label(int line, int cell, const std::string& text) {
  labels_.emplace_back(Source{.line = line, .from = cell, .to = cell}, text);
  cells_needed_ = std::max(cells_needed_, cell);
}

void Draft::set_name(const std::string& name) {
  check_setting("name", BoardBuilder().name(name));
  builder_.name(name);
}

void Draft::set_size(int cells) {
  check_setting("size", BoardBuilder().size(cells));
  builder_.size(cells);
}

void Draft::set_columns(int columns) {
  check_setting("number of columns", BoardBuilder().columns(columns));
  builder_.columns(columns);
}

void Draft::set_numbering(std::string_view name) {
  if (name != "zigzag" && name != "rows") {
    throw InvalidInput("the numbering must be zigzag or rows, not " + quote(name));
  }
  check_setting("numbering", BoardBuilder());
  builder_.numbering(name == "rows" ? Numbering::rows : Numbering::zigzag);
}

// Building a board with the setting alone refuses a bad one now, while its line is known.
void Draft::check_setting(const std::string& what, const BoardBuilder& alone) {
  if (!settings_.insert(what).second) {
    throw InvalidInput("the board's " + what + " is given twice");
  }
  alone.build();
}

Board Draft::build() {
  if (sources_.empty() && labels_.empty() && settings_.empty()) {
    throw InvalidInput("the file holds no board; expected JSON, or lines with a start and an end such as 4,14");
  }
  if (!settings_.contains("size")) {
    builder_.size(assume_size(cells_needed_, notes_));
  }
  // Labels share cells with everything else, so they join later and are blamed only for their own faults.
  build_naming_lines(sources_);
  std::vector<Source> label_sources;
  for (const auto& [source, text] : labels_) {
    builder_.label(source.from, text);
    label_sources.push_back(source);
  }
  return build_naming_lines(label_sources);
}

Board Draft::build_naming_lines(const std::vector<Source>& sources) const {
  try {
    return builder_.build();
  } catch (const BoardError& refusal) {
    // One cell is a start at fault. Several are the ends of the jumps at fault.
    const std::set<int> cells(refusal.cells().begin(), refusal.cells().end());
    std::vector<int> lines;
    for (const auto& [line, from, to, is_two_way] : sources) {
      const bool is_at_fault = cells.size() == 1 ? cells.contains(from) || (is_two_way && cells.contains(to))
                                                 : from != to && cells.contains(from) && cells.contains(to);
      if (is_at_fault && (lines.empty() || lines.back() != line)) {
        lines.push_back(line);
      }
    }
    throw BoardError(name_lines(lines) + ": " + refusal.what(), refusal.cells());
  }
}

}  // namespace serpentine::importing
