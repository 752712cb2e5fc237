#pragma once

#include <filesystem>

#include <serpentine/base/time.hpp>

namespace serpentine::store {

// Copies the store as of one moment, while a server may be writing to it. Never overwrites, and never leaves half a
// copy. The copy says that it is a backup, so that a server which starts on it can finish the restore.
void back_up(const std::filesystem::path& data_folder, const std::filesystem::path& target, Time now);

}  // namespace serpentine::store
