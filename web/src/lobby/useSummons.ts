import { useEffect } from "react";
import type { Alert } from "../api/messages";
import { isPlayingAt } from "../session/identity";
import { routeAt } from "../site/routes";
import { navigate, paths } from "../ui/router";

/** Other games on which an entrant passes the time between rounds. A tournament's own page summons by itself. */
async function isWaitingAt(path: string): Promise<boolean> {
  const { name } = routeAt(path);
  return name === "replay" || (name === "game" && !(await isPlayingAt(path)));
}

/** A tournament's table starts without its latecomers, so whoever is only waiting for it is taken there. */
export function useSummons(alert: Alert): void {
  useEffect(() => {
    if (alert.type !== "matched" || !alert.tournament) return;
    const path = location.pathname;
    // The last table gives way to the next, so that Back leads to the tournament and not through every round.
    const go = () => navigate(paths.game(alert.game), routeAt(path).name === "game" ? "replaceState" : "pushState");
    isWaitingAt(path).then(
      (waiting) => waiting && location.pathname === path && go(),
      () => undefined, // The alert is still there to be tapped.
    );
  }, [alert]);
}
