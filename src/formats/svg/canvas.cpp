#include <array>
#include <charconv>

#include <serpentine/formats/svg/canvas.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::svg {
namespace {

std::string xml_text(std::string_view text) {
  std::string safe;
  for (const char character : escape(text, text.size())) {
    if (std::string_view("&<>\"'").contains(character)) {
      safe += "&#" + std::to_string(character) + ";";
    } else {
      safe += character;
    }
    // These two are valid UTF-8, but XML forbids them.
    if (safe.ends_with("\xEF\xBF\xBE") || safe.ends_with("\xEF\xBF\xBF")) {
      safe.back() = '\xBD';
    }
  }
  return safe;
}

}  // namespace

Attribute::Attribute(std::string_view key, std::string_view text)
    : written(" " + std::string(key) + "=\"" + xml_text(text) + '"') {}

Attribute::Attribute(std::string_view key, double number) : Attribute(key, decimal(number)) {}

void Canvas::start_tag(std::string_view tag, Attributes attributes) {
  written_.append("<").append(tag);
  for (const Attribute& attribute : attributes) {
    written_ += attribute.written;
  }
}

void Canvas::open(std::string_view tag, Attributes attributes) {
  start_tag(tag, attributes);
  written_ += ">\n";
}

void Canvas::close(std::string_view tag) {
  written_.append("</").append(tag).append(">\n");
}

void Canvas::shape(std::string_view tag, Attributes attributes) {
  start_tag(tag, attributes);
  written_ += "/>\n";
}

void Canvas::text(std::string_view tag, Attributes attributes, std::string_view content) {
  start_tag(tag, attributes);
  written_.append(">").append(xml_text(content));
  close(tag);
}

std::string decimal(double number) {
  std::array<char, 32> digits{};
  std::string text(digits.data(), std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed, 2).ptr);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) {
    text.pop_back();
  }
  return text;
}

std::string path_through(std::span<const Point> points) {
  std::string path;
  for (const Point& point : points) {
    path += (path.empty() ? "M" : " ") + decimal(point.x) + " " + decimal(point.y);
  }
  return path;
}

std::string line_between(Point from, Point to) {
  return path_through(std::array{from, to});
}

std::string placed_at(Point point, double scale) {
  return "translate(" + decimal(point.x) + " " + decimal(point.y) + ") scale(" + decimal(scale) + ")";
}

}  // namespace serpentine::svg
