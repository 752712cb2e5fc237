import { call } from "./http";
import type { User } from "./types";

/** The longest message, or reason for a report, in characters. */
export const MAX_TEXT_LENGTH = 280;

export interface ChatMessage {
  id: string;
  user: User;
  text: string;
  at: number;
}

export interface Conversation {
  mode: "free" | "phrases" | "off";
  phrases: string[];
  messages: ChatMessage[];
}

/** `place` is the path of a game or of a friend. */
export const chatApi = {
  read: (place: string) => call<Conversation>("GET", `${place}/chat`),
  say: (place: string, text: string) => call<ChatMessage>("POST", `${place}/chat`, { text }),
};
