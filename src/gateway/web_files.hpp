#pragma once

#include <filesystem>
#include <map>
#include <string>

#include <serpentine/gateway/http.hpp>

namespace serpentine::gateway {

// By path, such as "/index.html". A file may have a compressed twin that ends in ".gz".
using FileContents = std::map<std::string, std::string, std::less<>>;

FileContents embedded_web_files();
FileContents read_web_files(const std::filesystem::path& folder);

// Answers from memory, so no request can name a file on the disk.
Response serve_web_file(const FileContents& files, const Request& request);

}  // namespace serpentine::gateway
