#pragma once

#include <map>
#include <string>
#include <vector>

namespace serpentine::importing {

// What an import skipped or assumed. However long the file, the notes stay few and short.
class Notes {
 public:
  void add(std::string sentence);

  // Lines skipped for one reason share a sentence: "Skipped blank rows on lines 2 and 5."
  void skip(const std::string& what, int line);

  std::vector<std::string> sentences() const;

 private:
  std::vector<std::string> sentences_;
  int left_out_ = 0;
  std::map<std::string, std::vector<int>> skipped_lines_;
};

// "line 3", "lines 3 and 7", or the first few and how many more.
std::string name_lines(const std::vector<int>& lines);

// Throws InvalidInput.
[[noreturn]] void refuse_line(int line, const std::string& cause);

}  // namespace serpentine::importing
