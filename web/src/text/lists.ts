import type { PublicGame } from "../api/standings";
import { counted } from "./format";

export const leaderboardText = {
  title: "Leaderboard",
  introduction: "The best ratings from ranked games, where power-ups reward good choices.",
  empty: "Nobody has a rating yet. The top place is free.",
  columns: ["Place", "Player", "Rating", "Games"],
  provisional: "provisional",
  provisionalHint: "A ? marks a provisional rating, from only a few games. Those are listed after the rest.",
  play: "Play a ranked game",
};

export const watchText = {
  title: "Watch a game",
  count(shown: number, total: number): string {
    if (shown === 0) return "No public game is being played just now. This page will show the next one.";
    const games = counted(total, "public game");
    return shown < total ? `${shown} of the ${games} being played now.` : `${games} being played now.`;
  },
  kind({ rated, power_ups }: PublicGame): string {
    if (rated) return "Ranked";
    return power_ups ? "Power-ups" : "Classic";
  },
  progress: ({ turn }: PublicGame) => counted(turn, "throw"),
  play: "Play one yourself",
};
