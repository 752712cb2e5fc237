#include <fstream>
#include <sstream>

#include <fmt/core.h>

#include <serpentine/gateway/header_text.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/web_files.hpp>

namespace serpentine::gateway {
namespace {

const char* content_type(std::string_view path) {
  static constexpr std::pair<std::string_view, const char*> kTypes[] = {
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ico", "image/x-icon"},
      {".woff2", "font/woff2"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
  };
  for (const auto& [extension, type] : kTypes) {
    if (path.ends_with(extension)) {
      return type;
    }
  }
  return "application/octet-stream";
}

}  // namespace

FileContents read_web_files(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(folder / "index.html")) {
    throw std::runtime_error(fmt::format("there is no index.html in {}", folder.string()));
  }
  FileContents files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      std::ostringstream content;
      content << std::ifstream(entry.path(), std::ios::binary).rdbuf();
      files.emplace("/" + entry.path().lexically_relative(folder).string(), std::move(content).str());
    }
  }
  return files;
}

Response serve_web_file(const FileContents& files, const Request& request) {
  // A path with no extension is one of the client's own pages.
  const std::string path(request.path().contains('.') ? request.path() : "/index.html");
  auto file = files.find(path);
  if (file == files.end()) {
    const char* message = files.empty() ? "This server was built without its web client." : "There is no such file.";
    return refusal_reply({.code = Code::not_found, .message = message});
  }
  // Names under /assets/ hold a hash of the content.
  const char* caching = path.starts_with("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  Response response{
      .headers = {{"Content-Type", content_type(path)}, {"Cache-Control", caching}, {"Vary", "Accept-Encoding"}}};
  if (accepts_gzip(request.header("accept-encoding")) && files.contains(path + ".gz")) {
    file = files.find(path + ".gz");
    response.headers.emplace_back("Content-Encoding", "gzip");
  }
  response.body = file->second;
  return response;
}

}  // namespace serpentine::gateway
