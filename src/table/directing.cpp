#include <serpentine/table/directing.hpp>
#include <serpentine/table/play.hpp>
#include <serpentine/table/seating.hpp>

namespace serpentine::table {
namespace {

void follow_pause(Draft& draft, int pause_changes) {
  if (pause_changes <= draft.state().pause_changes) {
    return;
  }
  draft.add(Directed{pause_changes});
  const bool paused = pause_changes % 2 == 1;
  if (paused && !draft.state().paused) {
    draft.add(Paused{});
  } else if (!paused && draft.state().paused) {
    draft.add(Resumed{});
    start_if_ready(draft);
  }
}

}  // namespace

Refusable<void> handle(Draft& draft, const Direct& direct) {
  if (draft.state().ended()) {
    return {};
  }
  if (direct.cancelled) {
    draft.end(EndReason::cancelled);
    return {};
  }
  follow_pause(draft, direct.pause_changes);
  for (const Departed& leaver : direct.leavers) {
    if (draft.state().in_play(leaver.seat)) {
      depart(draft, {leaver.seat}, leaver.reason);
    }
  }
  return {};
}

}  // namespace serpentine::table
