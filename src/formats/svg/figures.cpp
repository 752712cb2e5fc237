#include <algorithm>
#include <array>

#include <serpentine/formats/svg/figures.hpp>

namespace serpentine::svg {
namespace {

constexpr std::string_view kWood = "#eeae55";
constexpr std::string_view kDarkWood = "#87501a";
constexpr double kHalfLadder = 14;
constexpr double kRungSpacing = 27;

// The rungs are the dashes of one wide line, however long the ladder is.
void draw_rungs(Canvas& canvas, Point foot, Point top, double thickness, std::string_view colour) {
  const double length = (top - foot).length();
  const double spacing = length / std::max(2.0, std::round(length / kRungSpacing));
  canvas.shape("path", {{"d", line_between(foot, top)},
                        {"stroke", colour},
                        {"stroke-width", 2 * kHalfLadder},
                        {"stroke-linecap", "butt"},
                        {"stroke-dasharray", decimal(thickness) + " " + decimal(spacing - thickness)},
                        {"stroke-dashoffset", (spacing + thickness) / 2}});
}

}  // namespace

void draw_ladder(Canvas& canvas, Point foot, Point top) {
  const Point side = (top - foot).unit().sideways() * kHalfLadder;
  const std::string rails = line_between(foot + side, top + side) + line_between(foot - side, top - side);
  canvas.open("g", {{"class", "ladder"}, {"fill", "none"}});
  draw_rungs(canvas, foot, top, 8, kDarkWood);
  draw_rungs(canvas, foot, top, 4, kWood);
  canvas.shape("path", {{"d", rails}, {"stroke", kDarkWood}, {"stroke-width", 9}});
  canvas.shape("path", {{"d", rails}, {"stroke", kWood}, {"stroke-width", 5}});
  canvas.close("g");
}

void draw_arrow(Canvas& canvas, Point from, Point to) {
  const Point back = (from - to).unit() * 22;
  const std::array head{to + back + back.sideways() * 0.6, to, to + back - back.sideways() * 0.6};
  canvas.shape(
      "path",
      {{"d", line_between(from, to) + path_through(head)}, {"fill", "none"}, {"stroke", kInk}, {"stroke-width", 6}});
}

// It names the other end, so that pairs can be told apart when printed in grey.
void draw_portal(Canvas& canvas, int other_end, int variant) {
  constexpr std::array<std::string_view, 4> kColours{"#6537c9", "#0a7285", "#b8236f", "#a34c08"};
  const std::string_view colour = kColours[variant % kColours.size()];
  canvas.shape("circle",
               {{"r", 29}, {"fill", "#fff"}, {"stroke", colour}, {"stroke-width", 4}, {"stroke-dasharray", "9 9.22"}});
  canvas.shape("circle", {{"r", 23}, {"fill", colour}});
  const double size = other_end < 1000 ? 22 : 16;
  canvas.text("text", {{"y", size * 0.35}, {"font-size", size}, {"text-anchor", "middle"}, {"fill", "#fff"}},
              std::to_string(other_end));
}

void draw_effect(Canvas& canvas, std::string_view name) {
  std::string_view colour = "#6537c9";
  std::string_view icon = "M4-17L-11 3H-2L-4 17L11-3H2Z";
  if (name == "skip_turn") {
    colour = "#c9353f";
    icon = "M-11-14H11V-9L3 0L11 9V14H-11V9L-3 0L-11-9Z";
  } else if (name == "bonus_roll") {
    colour = "#16853f";
    icon = "M-17-2H-11V-8H-6V-2H0V3H-6V9H-11V3H-17ZM3-8L10-13H15V13H9V-6L5-3Z";
  }
  canvas.shape("circle", {{"r", 26}, {"fill", colour}, {"stroke", "#fff"}, {"stroke-width", 3}});
  canvas.shape("path", {{"d", icon}, {"fill", "#fff"}});
}

void draw_trophy(Canvas& canvas) {
  canvas.open("g", {{"stroke", kDarkWood}, {"stroke-width", 3}});
  canvas.shape("path", {{"d", "M-15-15H-25Q-26 2-11 3M15-15H25Q26 2 11 3"}, {"fill", "none"}});
  canvas.shape("path", {{"d", "M-17-21H17V-8Q17 8 4 11V19H13V28H-13V19H-4V11Q-17 8-17-8Z"}, {"fill", "#fff"}});
  canvas.close("g");
  canvas.shape("path",
               {{"d", "M0-15L2.6-9L9-8.5L4-4.2L5.6 2L0-1.4L-5.6 2L-4-4.2L-9-8.5L-2.6-9Z"}, {"fill", "#f0a010"}});
}

}  // namespace serpentine::svg
