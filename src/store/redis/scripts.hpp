#pragma once

#include <map>
#include <string>

namespace serpentine::store {

// The files of the folder lua/, by path.
std::map<std::string, std::string, std::less<>> embedded_lua_files();

}  // namespace serpentine::store
