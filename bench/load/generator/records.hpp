#pragma once

#include "table.hpp"

namespace load {

/// Compares the hall's transcripts, or an even sample of `most`, with the server's records.
void check_records(Hall& hall, std::size_t most);

}  // namespace load
