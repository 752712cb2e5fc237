#pragma once

#include <serpentine/base/time.hpp>

namespace serpentine::table {

// The server's own timings. A room's clock and hold are among its settings.
struct Pace {
  Millis bot_delay{1200};
  Millis stand_in_delay = std::chrono::seconds{5};
  Millis empty_room_life = std::chrono::hours{1};
  Millis waiting_room_life = std::chrono::hours{24};
  Millis idle_game_life = std::chrono::days{7};

  // Added to every deadline that a person has to meet, while the store is slow to tell them and to hear them.
  Millis grace{0};
};

}  // namespace serpentine::table
