import { useEffect, useState } from "react";
import { api } from "../api/http";
import { useLobby } from "../lobby/lobby";
import { navigate, paths } from "../ui/router";

const KEY = "serpentine.tables-visited";
const REMEMBERED = 20;
const RECHECK_MS = 1000;

const visited = new Set<string>(storedVisits());

function storedVisits(): string[] {
  try {
    return sessionStorage.getItem(KEY)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

function noteVisit(game: string): void {
  visited.add(game);
  try {
    sessionStorage.setItem(KEY, [...visited].slice(-REMEMBERED).join(" "));
  } catch {
    // Without storage, only a reload leads to the same table a second time.
  }
}

function goOnce(game: string, shown: string | undefined): void {
  if (visited.has(game)) return;
  noteVisit(game);
  // One game replaces another, so that a step back from any round leads to the tournament.
  if (game !== shown) navigate(paths.game(game), shown ? "replaceState" : "pushState");
}

/**
 * Takes the player to their table when the socket announces it, or else when polling finds it. That happens once for
 * each game, so that the back button leads away from it. `shown` is the game on this page, if any.
 */
export function useCallToTable(tournament: string, polled: string | null | undefined, shown?: string): void {
  const { alerts } = useLobby();
  // One that came before this page opened may be for a game long over.
  const [earlier] = useState(alerts);
  const call = alerts.find((alert) => alert.type === "matched" && !earlier.includes(alert));
  const announced = call?.type === "matched" && call.tournament === tournament ? call.game : undefined;

  useEffect(() => {
    if (announced) goOnce(announced, shown);
  }, [announced, shown]);

  // A round is paired a moment before its games are made, and a game is in the player's list only once it exists.
  useEffect(() => {
    if (!polled || visited.has(polled)) return;
    if (polled === shown) return noteVisit(polled);
    let wanted = true;
    const check = () =>
      void api.me().then(
        ({ games }) => wanted && games.includes(polled) && goOnce(polled, shown),
        () => undefined, // The timer asks again.
      );
    const timer = setInterval(check, RECHECK_MS);
    check();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [polled, shown]);
}
