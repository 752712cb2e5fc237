#include <algorithm>
#include <array>
#include <numbers>
#include <vector>

#include <serpentine/formats/svg/figures.hpp>

namespace serpentine::svg {
namespace {

struct Colouring {
  std::string_view skin;
  std::string_view marks;
  std::string_view outline;
};

constexpr std::array<Colouring, 6> kColourings{{
    {"#3bb35a", "#d9f59b", "#17602e"},
    {"#ef4f43", "#ffd66b", "#8c1d17"},
    {"#2e9be6", "#d2efff", "#14558a"},
    {"#f5921e", "#7a3510", "#7a3510"},
    {"#9660e6", "#ead9ff", "#4d2791"},
    {"#f064ac", "#ffe6f3", "#932160"},
}};

// The samples are bounded, so that a file's size depends on how many snakes there are and not on their length.
constexpr int kMinSamples = 16;
constexpr int kMaxSamples = 96;
constexpr double kSampleSpacing = 8;
constexpr double kBendLength = 150;
constexpr int kSamplesPerBend = 12;
constexpr double kHalfWidth = 13;
constexpr std::string_view kHead = "M-17 0C-17-15-6-22 6-21C19-20 33-13 33 0S19 20 6 21C-6 22-17 15-17 0Z";

class Body {
 public:
  Body(Point head, Point tail, int variant) {
    const Point along = tail - head;
    const int samples = std::clamp(static_cast<int>(along.length() / kSampleSpacing), kMinSamples, kMaxSamples);
    const int bends = std::clamp(static_cast<int>(along.length() / kBendLength) + 1, 2, kMaxSamples / kSamplesPerBend);
    const double sway = std::min(22.0, along.length() / 9) * (variant % 2 == 0 ? 1 : -1);
    for (int sample = 0; sample <= samples; ++sample) {
      const double share = static_cast<double>(sample) / samples;
      spine_.push_back(head + along * share +
                       along.unit().sideways() * (sway * std::sin(share * bends * std::numbers::pi)));
    }
  }

  double head_degrees() const {
    const Point facing = spine_[0] - spine_[2];
    return std::atan2(facing.y, facing.x) * 180 / std::numbers::pi;
  }

  std::string outline() const {
    std::vector<Point> points(2 * spine_.size());
    for (int sample = 0; sample <= last(); ++sample) {
      points[sample] = on_skin(sample, 1);
      points[points.size() - 1 - sample] = on_skin(sample, -1);
    }
    return path_through(points) + "Z";
  }

  std::string markings(bool as_bands) const {
    std::string path;
    for (int at = 3; at + 3 < last(); at += 4) {
      const std::array band{on_skin(at, -0.9), on_skin(at, 0.9), on_skin(at + 1, 0.9), on_skin(at + 1, -0.9)};
      const std::array diamond{on_skin(at - 1, 0), on_skin(at + 1, 0.65), on_skin(at + 3, 0), on_skin(at + 1, -0.65)};
      path += path_through(as_bands ? band : diamond) + "Z";
    }
    return path;
  }

 private:
  int last() const { return static_cast<int>(spine_.size()) - 1; }

  // `side` runs from -1 at one edge to 1 at the other.
  Point on_skin(int sample, double side) const {
    const Point heading = spine_[std::min(sample + 1, last())] - spine_[std::max(sample - 1, 0)];
    const double share = static_cast<double>(sample) / last();
    const double taper = 1 - 0.92 * share * share * share;
    return spine_[sample] + heading.unit().sideways() * (side * kHalfWidth * taper);
  }

  std::vector<Point> spine_;
};

void draw_head(Canvas& canvas, const std::string& transform) {
  canvas.open("g", {{"transform", transform}});
  canvas.shape("path", {{"d", "M31 0H41L48-5M41 0L48 5"}, {"fill", "none"}, {"stroke", "#d6283b"}});
  canvas.shape("path", {{"d", kHead}});
  for (const double side : {-1.0, 1.0}) {
    canvas.shape("circle", {{"cx", 7}, {"cy", 12 * side}, {"r", 8.5}, {"fill", "#fff"}, {"stroke-width", 1.5}});
    canvas.shape("circle", {{"cx", 9}, {"cy", 11 * side}, {"r", 4.4}, {"fill", kInk}, {"stroke", "none"}});
    canvas.shape("circle", {{"cx", 26}, {"cy", 4.5 * side}, {"r", 1.4}, {"fill", kInk}, {"stroke", "none"}});
  }
  canvas.close("g");
}

}  // namespace

void draw_snake(Canvas& canvas, Point head, Point tail, int variant) {
  const Colouring& colours = kColourings[variant % kColourings.size()];
  const Body body(head, tail, variant);
  canvas.open("g", {{"class", "snake"}, {"fill", colours.skin}, {"stroke", colours.outline}, {"stroke-width", 2.5}});
  canvas.shape("path", {{"d", body.outline()}});
  canvas.shape(
      "path",
      {{"d", body.markings(variant % 4 == 1 || variant % 4 == 2)}, {"fill", colours.marks}, {"stroke", "none"}});
  draw_head(canvas, placed_at(head, 0.92) + " rotate(" + decimal(body.head_degrees()) + ") translate(-6 0)");
  canvas.close("g");
}

}  // namespace serpentine::svg
