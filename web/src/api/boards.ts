// The calls on boards, but for the analysis.
import { call, send } from "./http";
import type { Board, Rules, User } from "./types";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const FILE_FORMATS = ["json", "csv", "svg"] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

export interface Playable {
  board: Board;
  rules: Rules;
}

export interface SavedBoard extends Playable {
  id: string;
  owner: User;
  revision: string;
}

export interface BoardSummary {
  id: string;
  name: string;
  size: number;
}

export interface Surprise {
  size: number;
  difficulty: Difficulty;
  seed: number;
}

export interface ImportedBoard {
  board: Board;
  notes: string[];
}

const boardPath = (id: string) => `/boards/${encodeURIComponent(id)}`;

export const boardsApi = {
  mine: async () => (await call<{ boards: BoardSummary[] }>("GET", "/me/boards")).boards,
  read: (id: string) => call<SavedBoard>("GET", boardPath(id)),
  create: (playable: Playable, request_id: string) => call<SavedBoard>("POST", "/boards", { ...playable, request_id }),
  replace: (id: string, playable: Playable, revision: string) =>
    call<SavedBoard>("PUT", boardPath(id), { ...playable, revision }),
  remove: (id: string) => call<object>("DELETE", boardPath(id)),
  generate: (surprise: Surprise, rules: Rules) =>
    call<{ board: Board; mean_total_turns: number }>("POST", "/boards/generate", { ...surprise, rules }),
  import: (base64: string) => call<ImportedBoard>("POST", "/boards/import", { base64 }),
  export: async (board: Board, format: FileFormat) => (await send("POST", "/boards/export", { board, format })).blob(),
};
