#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Reading the text that Redis's INFO gives.
namespace serpentine::store {

// The value of "name:value", or nothing.
std::string info_field(const std::string& info, std::string_view name);

// How far each replica that has answered lately has come, the furthest first.
std::vector<std::int64_t> offsets_of_replicas_in_touch(const std::string& info);

}  // namespace serpentine::store
