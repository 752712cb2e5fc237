import { call } from "./http";
import type { Schemas } from "./schema";

/** The longest message, or reason for a report, in characters. */
export const MAX_TEXT_LENGTH = 280;

export type ChatMessage = Schemas["ChatMessage"];
export type Conversation = Schemas["Conversation"];

/** Whether a chat's id is that of a game or of a friend. */
export type ChatKind = "game" | "friend";

export const chatApi = {
  read: (kind: ChatKind, id: string) =>
    kind === "game"
      ? call("GET /games/{game}/chat", { path: { game: id } })
      : call("GET /friends/{user}/chat", { path: { user: id } }),
  say: (kind: ChatKind, id: string, text: string) =>
    kind === "game"
      ? call("POST /games/{game}/chat", { path: { game: id }, body: { text } })
      : call("POST /friends/{user}/chat", { path: { user: id }, body: { text } }),
};
