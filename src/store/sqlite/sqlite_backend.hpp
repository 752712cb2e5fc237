#pragma once

#include <filesystem>
#include <memory>

#include <serpentine/async/scheduler.hpp>
#include <serpentine/store/backend.hpp>
#include <serpentine/store/purpose.hpp>

namespace serpentine::store {

// Everything in one folder and one process. Throws if the folder is in use or cannot be used.
std::unique_ptr<Backend> make_sqlite_backend(Scheduler& scheduler, const std::filesystem::path& folder,
                                             Purpose purpose = Purpose::use);

}  // namespace serpentine::store
