#pragma once

#include <filesystem>

#include <serpentine/store/backend.hpp>

namespace serpentine::store {

// A store that has been served from is in WAL mode, and a copy made by VACUUM INTO is not. This notes the difference
// before the first writer removes it, in a copy that does not say by itself that it is a backup.
void mark_if_backup(const std::filesystem::path& file);

// If the store is a backup that has not been served from, tells the operator what that undoes, and ends its rated
// games: they may have been played out since, which revealed their dice. Harmless if it is interrupted.
Task<> finish_restore(Backend& backend, Time now);

}  // namespace serpentine::store
