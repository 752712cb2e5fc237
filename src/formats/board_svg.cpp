#include <algorithm>
#include <array>
#include <set>

#include <serpentine/formats/board_svg.hpp>
#include <serpentine/formats/svg/figures.hpp>
#include <serpentine/formats/svg/lettering.hpp>
#include <serpentine/rules/grid.hpp>

namespace serpentine {
namespace svg {
namespace {

// What both A4 and Letter leave inside a printer's margins.
constexpr double kPageWidthMm = 185;
constexpr double kPageHeightMm = 250;

constexpr double kFrame = 30;
constexpr double kRowGap = 3;  // Above and below each row, so that the rows read as one winding path.
constexpr std::string_view kFelt = "#1f7055";
constexpr std::array<std::string_view, 5> kRowColours{"#c8ecb0", "#ffe29a", "#bae3f7", "#ffd0c0", "#ddd0fa"};

class Picture {
 public:
  explicit Picture(const Board& board)
      : board_(board),
        grid_{board.columns() * kCell, row_count(board) * kCell},
        lettering_(std::max(grid_.x / 1000, 0.3)) {}

  std::string draw() {
    open_page();
    draw_frame();
    for (int cell = 1; cell <= board_.size(); ++cell) {
      draw_tile(cell);
    }
    draw_way();
    draw_jumps();
    for (int cell = 1; cell <= board_.size(); ++cell) {
      draw_emblem(cell);
    }
    for (const auto& [cell, text] : board_.labels()) {
      draw_label(canvas_, corner(cell), text);
    }
    draw_numbers();
    draw_footer();
    canvas_.close("svg");
    return canvas_.written();
  }

 private:
  Point corner(int cell) const {
    const GridPlace place = place_of(board_, cell);
    return {place.column * kCell, grid_.y - (place.row + 1) * kCell};
  }

  // Clear of the number at the top left, and above any label.
  Point anchor(int cell) const {
    return corner(cell) + (board_.labels().contains(cell) ? Point{68, 38} : Point{55, 60});
  }

  void open_page() {
    const std::string title = board_.name().empty() ? "Snakes & Ladders" : board_.name();
    const Point origin{-kFrame, -kFrame - 80 * lettering_};
    const Point size = grid_ + Point{kFrame, kFrame + 70 * lettering_} - origin;
    const double mm = std::min(kPageWidthMm / size.x, kPageHeightMm / size.y);
    canvas_.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                         {"width", decimal(size.x * mm) + "mm"},
                         {"height", decimal(size.y * mm) + "mm"},
                         {"viewBox",
                          decimal(origin.x) + " " + decimal(origin.y) + " " + decimal(size.x) + " " + decimal(size.y)},
                         {"role", "img"},
                         {"font-family", "Fredoka, Trebuchet MS, Arial, sans-serif"},
                         {"font-weight", "bold"},
                         {"fill", kInk},
                         {"stroke-linecap", "round"},
                         {"stroke-linejoin", "round"}});
    canvas_.text("title", {}, title);
    canvas_.shape("rect", {{"x", origin.x}, {"y", origin.y}, {"width", size.x}, {"height", size.y}, {"fill", "#fff"}});
    const double font_size = std::min(52 * lettering_, grid_.x / std::max(text_width(title), 1.0));
    canvas_.text("text",
                 {{"x", grid_.x / 2},
                  {"y", -kFrame - 22 * lettering_},
                  {"font-size", font_size},
                  {"text-anchor", "middle"},
                  {"fill", kFelt}},
                 title);
  }

  void draw_frame() {
    constexpr double kInset = 19;
    canvas_.shape("rect", {{"x", -kInset},
                           {"y", -kInset},
                           {"width", grid_.x + 2 * kInset},
                           {"height", grid_.y + 2 * kInset},
                           {"rx", 24},
                           {"fill", kFelt},
                           {"stroke", "#e0a458"},
                           {"stroke-width", 16}});
  }

  bool is_below_next(int cell) const {
    return cell >= 1 && cell < board_.size() && corner(cell).x == corner(cell + 1).x;
  }

  void draw_tile(int cell) {
    const Point at = corner(cell);
    const std::string_view colour =
        cell % 2 == 0 ? kRowColours[place_of(board_, cell).row % kRowColours.size()] : kPaper;
    const double top = is_below_next(cell) ? 0 : kRowGap;
    const double bottom = is_below_next(cell - 1) ? 0 : kRowGap;
    canvas_.shape("rect", {{"x", at.x},
                           {"y", at.y + top},
                           {"width", kCell},
                           {"height", kCell - top - bottom},
                           {"fill", cell == board_.size() ? kGold : colour}});
  }

  // A small arrowhead on the edge between each cell and the next.
  void draw_way() {
    std::string path;
    for (int cell = 1; cell < board_.size(); ++cell) {
      const Point step = corner(cell + 1) - corner(cell);
      if (step.length() == kCell) {
        const Point edge = corner(cell) + Point{kCell / 2, kCell / 2} + step * 0.5;
        const Point back = edge - step * 0.04;
        path +=
            path_through(std::array{back + step.sideways() * 0.09, edge + step * 0.04, back - step.sideways() * 0.09});
      }
    }
    canvas_.shape("path", {{"d", path}, {"fill", "none"}, {"stroke", kInk}, {"stroke-width", 3}, {"opacity", 0.4}});
  }

  void draw_jumps() {
    for (const Jump& jump : board_.jumps()) {
      if (jump.kind == kLadder) {
        draw_ladder(canvas_, anchor(jump.from), anchor(jump.to));
      } else if (jump.kind != kSnake && jump.kind != kPortal) {
        draw_arrow(canvas_, anchor(jump.from), anchor(jump.to));
      }
    }
    int snakes = 0;
    for (const Jump& jump : board_.jumps()) {
      if (jump.kind == kSnake) {
        draw_snake(canvas_, anchor(jump.from), anchor(jump.to), snakes++);
      }
    }
  }

  void draw_emblem(int cell) {
    const Jump* jump = board_.jump_from(cell);
    const CellEffect* effect = board_.effect_at(cell);
    const bool is_portal = jump != nullptr && jump->kind == kPortal;
    if (!is_portal && effect == nullptr && cell != board_.size()) {
      return;
    }
    const bool shares_cell = board_.labels().contains(cell);
    canvas_.open("g", {{"transform", shares_cell ? placed_at(corner(cell) + Point{78, 24}, 0.62)
                                                 : placed_at(anchor(cell) + Point{0, 3})}});
    if (is_portal) {
      const auto pair = std::min(jump, board_.jump_from(jump->to)) - board_.jumps().data();
      draw_portal(canvas_, jump->to, static_cast<int>(pair / 2));
      has_portals_ = true;
    } else if (effect != nullptr) {
      draw_effect(canvas_, effect->name());
      effects_.insert(effect->name());
    } else {
      draw_trophy(canvas_);
    }
    canvas_.close("g");
  }

  // Last and with a halo, so that no snake hides one.
  void draw_numbers() {
    canvas_.open("g", {{"font-size", board_.size() < 1000 ? 26.0 : 23.0},
                       {"stroke", "#fff"},
                       {"stroke-width", 5},
                       {"paint-order", "stroke"}});
    for (int cell = 1; cell <= board_.size(); ++cell) {
      canvas_.text("text", {{"x", corner(cell).x + 7}, {"y", corner(cell).y + 29}}, std::to_string(cell));
    }
    canvas_.close("g");
  }

  // Where to start, and a key to the emblems on this board.
  void draw_footer() {
    canvas_.open("g", {{"transform", placed_at({0, grid_.y + kFrame}, std::min(lettering_, grid_.x / 1000))},
                       {"font-size", 22}});
    canvas_.shape("path",
                  {{"d", "M0 16H34L50 0L66 16H150V60H0Z"}, {"fill", kGold}, {"stroke", kGold}, {"stroke-width", 6}});
    canvas_.text("text", {{"x", 75}, {"y", 48}, {"font-size", 28}, {"text-anchor", "middle"}}, "START");
    double x = 205;
    const auto explain = [&](std::string_view meaning, const auto& draw) {
      canvas_.open("g", {{"transform", placed_at({x, 38}, 0.7)}});
      draw();
      canvas_.close("g");
      canvas_.text("text", {{"x", x + 28}, {"y", 46}}, meaning);
      x += 70 + 20 * text_width(meaning);
    };
    for (const std::string_view name : effects_) {
      explain(meaning_of(name), [&] { draw_effect(canvas_, name); });
    }
    if (has_portals_) {
      const Jump& portal = *std::ranges::find(board_.jumps(), kPortal, &Jump::kind);
      explain("Go to the cell shown",
              [&] { draw_portal(canvas_, portal.to, static_cast<int>((&portal - board_.jumps().data()) / 2)); });
    }
    canvas_.close("g");
  }

  static std::string_view meaning_of(std::string_view effect) {
    if (effect == "skip_turn") {
      return "Miss a turn";
    }
    if (effect == "power_up") {
      return "Take an item";
    }
    return effect == "bonus_roll" ? "Throw again" : effect;
  }

  const Board& board_;
  Point grid_;
  double lettering_;  // The scale of the title and the footer.
  Canvas canvas_;
  std::set<std::string_view> effects_;
  bool has_portals_ = false;
};

}  // namespace
}  // namespace svg

std::string to_svg(const Board& board) {
  return svg::Picture(board).draw();
}

}  // namespace serpentine
