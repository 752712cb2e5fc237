#pragma once

#include <filesystem>

namespace serpentine::store {

// Copies the store as of one moment, while a server may be writing to it. Never overwrites, and never leaves half a
// copy under the target's name.
void back_up(const std::filesystem::path& data_folder, const std::filesystem::path& target);

}  // namespace serpentine::store
