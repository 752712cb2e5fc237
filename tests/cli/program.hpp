#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace serpentine {

struct Finished {
  int status;
  std::string out;
  std::string err;
};

// Runs the real program, with a scratch folder for its files.
class Program : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(folder_); }

  std::string write_file(const std::string& name, const std::string& contents) const {
    std::ofstream(folder_ / name, std::ios::binary) << contents;
    return folder_ / name;
  }

  Finished run(std::vector<std::string> arguments, const std::string& input = "") const {
    arguments.insert(arguments.begin(), SERPENTINE_BINARY);
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& argument) { return argument.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, write_file("stdin", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, write_file("stdout", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, write_file("stderr", "").c_str(), O_WRONLY, 0);
    pid_t child = 0;
    const int error = posix_spawn(&child, argv[0], &files, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    int status = 0;
    if (error != 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status)) {
      throw std::runtime_error("the program did not run to its end: " + read_file("stderr"));
    }
    return {WEXITSTATUS(status), read_file("stdout"), read_file("stderr")};
  }

  // A refusal exits with 2, prints no result, and says why without steering the terminal.
  void expect_refusal(const std::vector<std::string>& arguments, const std::string& reason,
                      const std::string& input = "") const {
    const Finished finished = run(arguments, input);
    EXPECT_EQ(finished.status, 2) << reason;
    EXPECT_EQ(finished.out, "") << reason;
    EXPECT_THAT(finished.err, testing::AllOf(testing::HasSubstr(reason), testing::Not(testing::HasSubstr("\x1b"))));
  }

 private:
  static std::filesystem::path make_folder() {
    std::string path = std::filesystem::temp_directory_path() / "serpentine-cli-XXXXXX";
    if (mkdtemp(path.data()) == nullptr) {
      throw std::runtime_error("cannot make a scratch folder");
    }
    return path;
  }

  std::string read_file(const std::string& name) const {
    std::ostringstream contents;
    contents << std::ifstream(folder_ / name).rdbuf();
    return contents.str();
  }

  std::filesystem::path folder_ = make_folder();
};

}  // namespace serpentine
