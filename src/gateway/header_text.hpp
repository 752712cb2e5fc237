#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

// Reading and writing the values of HTTP headers.
namespace serpentine::gateway {

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);

// Never empty. Each part is trimmed.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// By the weights of an Accept-Encoding header (RFC 9110, 12.5.3).
bool accepts_gzip(std::string_view accept_encoding);

std::string http_date(std::chrono::system_clock::time_point time = std::chrono::system_clock::now());

}  // namespace serpentine::gateway
