#pragma once

namespace serpentine::store {

// Only `migrate` may open a folder that has been moved to a cluster, or a cluster that it has not finished filling.
enum class Purpose { use, migration };

}  // namespace serpentine::store
