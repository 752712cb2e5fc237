#include <algorithm>
#include <utility>

#include <serpentine/formats/import/notes.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine::importing {
namespace {

constexpr std::size_t kMaxSentences = 20;
constexpr std::size_t kMaxNamedLines = 8;

}  // namespace

void Notes::add(std::string sentence) {
  if (sentences_.size() < kMaxSentences) {
    sentences_.push_back(std::move(sentence));
  } else {
    ++left_out_;
  }
}

void Notes::skip(const std::string& what, int line) {
  skipped_lines_[what].push_back(line);
}

std::vector<std::string> Notes::sentences() const {
  std::vector<std::string> all = sentences_;
  if (left_out_ > 0) {
    all.push_back("Further notes are left out: " + std::to_string(left_out_) + ".");
  }
  for (const auto& [what, lines] : skipped_lines_) {
    all.push_back("Skipped " + what + " on " + name_lines(lines) + ".");
  }
  return all;
}

std::string name_lines(const std::vector<int>& lines) {
  const std::size_t named = std::min(lines.size(), kMaxNamedLines);
  std::string text = lines.size() == 1 ? "line " : "lines ";
  for (std::size_t index = 0; index < named; ++index) {
    if (index > 0) {
      text += index + 1 == lines.size() ? " and " : ", ";
    }
    text += std::to_string(lines[index]);
  }
  return named == lines.size() ? text : text + " and " + std::to_string(lines.size() - named) + " more";
}

void refuse_line(int line, const std::string& cause) {
  throw InvalidInput("line " + std::to_string(line) + ": " + cause);
}

}  // namespace serpentine::importing
