#include <serpentine/table/clocks.hpp>
#include <serpentine/table/decide.hpp>
#include <serpentine/table/directing.hpp>
#include <serpentine/table/hosting.hpp>
#include <serpentine/table/play.hpp>
#include <serpentine/table/seating.hpp>

namespace serpentine::table {

Decision open_room(const Created& created, const std::vector<Seated>& seats, Time now) {
  Decision opening{.events = {{now, created}}, .state = State(created, now)};
  for (const Seated& seated : seats) {
    apply(opening.state, opening.events.emplace_back(now, seated));
  }
  return opening;
}

Refusable<Decision> decide(const State& state, const Command& command, const World& world) {
  Draft draft(state, world);
  // Other clocks can wait for the next tick, but any event would leave the gap before it counted against the limit.
  if (state.limit_at && !state.ended()) {
    reset_interrupted_clocks(draft, world.serving_since);
  }
  auto handled = std::visit([&](const auto& specific) { return handle(draft, specific); }, command);
  if (!handled) {
    handled.error().version = state.version;
    return tl::unexpected(std::move(handled.error()));
  }
  return std::move(draft).finish();
}

}  // namespace serpentine::table
