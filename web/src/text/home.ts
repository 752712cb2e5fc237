import type { Snapshot } from "../api/types";
import { counted, isolate, listed } from "./format";

export const homeText = {
  title: "Snakes & Ladders",
  tagline: "Climb, slide and race your friends to the top. No account needed, and dice that you can check.",
  playBots: "Play now",
  playBotsHint: "against two bots",
  createRoom: "Create a room",
  createRoomHint: "for friends and family",
  practice: "Practise against a bot",
  practise: "Practise",
  studio: "Design your own board",
  studioHint: "draw it, see how it plays, print it",
  codeLabel: "Have a room code?",
  codePlaceholder: "K7QX2M",
  join: "Join",
  unfinished: "Your unfinished games",
  players: (game: Snapshot) => listed(game.seats.map((seat) => isolate(seat.name))),
  progress: (game: Snapshot) => (game.status === "waiting" ? "Waiting to start" : counted(game.turn, "throw")),
};
