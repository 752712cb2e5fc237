// The tests' names for the lobby's shapes.
import type { ReplyTo, Schemas, User } from "./protocol";

export type QueueState = Schemas["QueueState"];
export type Agenda = ReplyTo<"GET /me/agenda">;
export type RatingChange = ReplyTo<"GET /games/{game}/ratings">["changes"][number];
export type Leaderboard = ReplyTo<"GET /leaderboard">;
export type Profile = Schemas["Profile"];
export type History = ReplyTo<"GET /users/{user}/games">;
export type WatchList = ReplyTo<"GET /watch">;
export type Relations = Schemas["Relations"];
export type ChatMessage = Schemas["ChatMessage"];
export type Conversation = Schemas["Conversation"];

/** As `serpentine admin` prints it, which api/ does not describe. */
export interface Report {
  id: string;
  reporter: User;
  user: User;
  reason: string;
  game: string | null;
  user_deleted: boolean;
  messages: { text: string; at: number; game?: string | null }[];
  messages_left_out: number;
}
