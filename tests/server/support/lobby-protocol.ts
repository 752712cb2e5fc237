// The lobby's shapes in api/openapi.yaml.
import type { User } from "./protocol";

export interface Ticket {
  mode: string;
  seats: number;
  with: string[];
  awaiting: string[];
  since: number;
  bots_at: number;
  waiting: number;
}

export interface QueueState {
  ticket: Ticket | null;
  game: string | null;
  time: number;
}

export interface Agenda {
  time: number;
  tables: { game: string; tournament: string | null; status: string; paused: boolean; called_at: number }[];
  invitations: { from: User; game: string; at: number }[];
  queue_invitations: { from: User; seats: number; with: string[]; at: number }[];
  messages: { from: User; at: number }[];
}

export interface Rating {
  rating: number;
  games: number;
  provisional: boolean;
}

export interface RatingChange {
  user_id: string;
  before: number;
  after: number;
}

export interface Leaderboard {
  players: (Rating & { rank: number; user: User })[];
}

interface Totals {
  games: number;
  wins: number;
  expected_wins: number;
  ladders: number;
  snakes: number;
}

export interface Profile {
  user: User;
  registered: boolean;
  rating: Rating | null;
  rating_history: { at: number; rating: number; game: string }[];
  classic: Totals;
  power_ups: Totals;
  dice: object[];
  relation: string | null;
  muted: boolean;
}

export interface History {
  games: { id: string; board: string; ended_at: number; rating_change: number | null; seats: { name: string }[] }[];
  next: string | number | null;
}

export interface WatchList {
  games: { id: string; turn: number; seats: { name: string; position: number }[] }[];
  total: number;
}

export interface Relations {
  friends: { user: User; status: string; game: string | null }[];
  asking: User[];
  asked: User[];
  blocked: User[];
  muted: User[];
}

export interface ChatMessage {
  id: string;
  user: User;
  text: string;
  at: number;
}

export interface Conversation {
  mode: string;
  phrases: string[];
  messages: ChatMessage[];
}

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
