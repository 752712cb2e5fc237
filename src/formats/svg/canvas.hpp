#pragma once

#include <cmath>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace serpentine::svg {

constexpr double kCell = 100;  // The side of a cell, in the picture's units.

constexpr std::string_view kInk = "#26323a";
constexpr std::string_view kPaper = "#fffbe9";
constexpr std::string_view kGold = "#ffc83d";

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }

  double length() const { return std::hypot(x, y); }
  Point unit() const { return *this * (1 / length()); }
  Point sideways() const { return {-y, x}; }
};

struct Attribute {
  Attribute(std::string_view key, std::string_view text);
  Attribute(std::string_view key, double number);

  std::string written;
};

using Attributes = std::initializer_list<Attribute>;

// Writes elements. Every text and attribute is escaped here, so nothing else needs to be.
class Canvas {
 public:
  void open(std::string_view tag, Attributes attributes);
  void close(std::string_view tag);
  void shape(std::string_view tag, Attributes attributes);
  void text(std::string_view tag, Attributes attributes, std::string_view content);

  const std::string& written() const { return written_; }

 private:
  void start_tag(std::string_view tag, Attributes attributes);

  std::string written_;
};

// To two decimal places, whatever the locale.
std::string decimal(double number);

// A path's "d" through the points.
std::string path_through(std::span<const Point> points);
std::string line_between(Point from, Point to);

// A "transform" that puts the origin on a point.
std::string placed_at(Point point, double scale = 1);

}  // namespace serpentine::svg
