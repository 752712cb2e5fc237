#include <algorithm>
#include <vector>

#include <serpentine/formats/svg/lettering.hpp>
#include <serpentine/rules/utf8.hpp>

namespace serpentine::svg {
namespace {

constexpr double kPlateWidth = 86;
constexpr double kPlateHeight = 48;
constexpr double kLineHeight = 1.12;
constexpr int kLargestFont = 22;
constexpr int kSmallestFont = 7;
constexpr int kSmallestFontForWholeWords = 8;

// An accent, a joiner or a variation of the character before it.
bool is_attached(char32_t code) {
  return (code >= 0x300 && code <= 0x36F) || code == 0x200D || code == 0xFE0F || (code >= 0x1F3FB && code <= 0x1F3FF);
}

double width_of(char32_t code) {
  if (is_attached(code)) {
    return 0;
  }
  if (code >= 0x2600 || std::u32string_view(U"MWmw@%").contains(code)) {
    return code >= 0x1F000 ? 1.25 : 1.05;
  }
  if (std::u32string_view(U" .,:;!'|Iijl").contains(code)) {
    return 0.36;
  }
  return code >= 'a' && code <= 'z' ? 0.64 : 0.74;
}

// The bytes of as many characters as fit, and of at least one.
std::size_t fitting_bytes(std::string_view text, double ems) {
  std::size_t bytes = 0;
  while (bytes < text.size()) {
    const Utf8Character character = *first_character(text.substr(bytes));
    ems -= width_of(character.code);
    if (ems < 0 && bytes > 0) {
      break;
    }
    bytes += character.bytes;
  }
  return bytes;
}

struct Wrapped {
  std::vector<std::string_view> lines;
  bool splits_word = false;
};

Wrapped wrap(std::string_view text, double ems) {
  Wrapped wrapped;
  while (!text.empty()) {
    std::size_t end = fitting_bytes(text, ems);
    if (end < text.size()) {
      const std::size_t space = text.rfind(' ', end);
      wrapped.splits_word = wrapped.splits_word || space == std::string_view::npos;
      end = std::min(end, space);
    }
    wrapped.lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  return wrapped;
}

int font_size_for(std::string_view text) {
  for (int size = kLargestFont; size > kSmallestFont; --size) {
    const Wrapped wrapped = wrap(text, kPlateWidth / size);
    const bool fits = static_cast<double>(wrapped.lines.size()) * size * kLineHeight <= kPlateHeight;
    if (fits && (!wrapped.splits_word || size <= kSmallestFontForWholeWords)) {
      return size;
    }
  }
  return kSmallestFont;
}

}  // namespace

double text_width(std::string_view text) {
  double ems = 0;
  while (!text.empty()) {
    const Utf8Character character = first_character(text).value_or(Utf8Character{.code = U'?', .bytes = 1});
    ems += width_of(character.code);
    text.remove_prefix(character.bytes);
  }
  return ems;
}

void draw_label(Canvas& canvas, Point corner, std::string_view text) {
  const double size = font_size_for(text);
  const std::vector<std::string_view> lines = wrap(text, kPlateWidth / size).lines;
  const double width = text_width(std::ranges::max(lines, {}, text_width)) * size + 6;
  const double height = static_cast<double>(lines.size()) * size * kLineHeight + 4;
  const double middle = corner.x + kCell / 2;
  double y = corner.y + kCell - 7 - height;
  canvas.shape("rect", {{"x", middle - width / 2},
                        {"y", y},
                        {"width", width},
                        {"height", height},
                        {"rx", 6},
                        {"fill", "#fff"},
                        {"opacity", 0.86}});
  for (const std::string_view line : lines) {
    y += size * kLineHeight;
    canvas.text("text", {{"x", middle}, {"y", y - size * 0.14}, {"font-size", size}, {"text-anchor", "middle"}}, line);
  }
}

}  // namespace serpentine::svg
