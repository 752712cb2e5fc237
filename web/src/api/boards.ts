// The calls on boards, but for the analysis.
import { call, download } from "./http";
import type { BodyOf, ReplyTo, Schemas } from "./schema";
import type { Board, Rules } from "./types";

export type Surprise = Required<Pick<BodyOf<"POST /boards/generate">, "size" | "difficulty" | "seed">>;
export type Difficulty = Surprise["difficulty"];
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

export type FileFormat = BodyOf<"POST /boards/export">["format"];
export const FILE_FORMATS: readonly FileFormat[] = ["json", "csv", "svg"];

export interface Playable {
  board: Board;
  rules: Rules;
}

export type SavedBoard = Schemas["SavedBoard"];
export type BoardSummary = Omit<ReplyTo<"GET /me/boards">["boards"][number], "updated_at">;
export type ImportedBoard = ReplyTo<"POST /boards/import">;

export const boardsApi = {
  mine: async () => (await call("GET /me/boards")).boards,
  read: (board: string) => call("GET /boards/{board}", { path: { board } }),
  create: (playable: Playable, request_id: string) => call("POST /boards", { body: { ...playable, request_id } }),
  replace: (board: string, playable: Playable, revision: string) =>
    call("PUT /boards/{board}", { path: { board }, body: { ...playable, revision } }),
  remove: (board: string) => call("DELETE /boards/{board}", { path: { board } }),
  generate: (surprise: Surprise, rules: Rules) => call("POST /boards/generate", { body: { ...surprise, rules } }),
  import: (base64: string) => call("POST /boards/import", { body: { base64 } }),
  export: (board: Board, format: FileFormat) => download("POST /boards/export", { body: { board, format } }),
};
