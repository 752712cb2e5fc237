#pragma once

#include <serpentine/store/sql/connection.hpp>

namespace serpentine::store::authorship {

// Finds the authors of what version 0.1.0 stored, and erases the words of those who have been deleted already.
void find_earlier_authors(sql::Connection& connection);

}  // namespace serpentine::store::authorship
