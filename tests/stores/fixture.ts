import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import type { User } from "../server/support/protocol";

const FOLDER = fileURLToPath(new URL("versions", import.meta.url));

export type Person = "ann" | "ben" | "cat" | "dan";

/** What is in a store, as the version that wrote it said. Ann and Ben have accounts, and the others are guests. */
export interface Contents {
  people: Record<Person, { user: User; token: string }>;
  password: string;
  bensRecoveryCode: string;
  board: string;
  games: Record<"classic" | "ranked" | "waiting" | "choosing", string>;
  /** The roll that made the throw which waits for a choice. */
  pendingRoll: { by: Person; requestId: string };
  tournaments: Record<"open" | "running" | "finished", string>;
  /** Ann's replies by path, without the keys that change while nobody acts. */
  replies: Record<string, object>;
}

export const storedVersions = () => readdirSync(FOLDER);

export function saveFixture(version: string, dataDir: string, contents: Contents): void {
  const folder = join(FOLDER, version);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "serpentine.db.gz"), gzipSync(readFileSync(join(dataDir, "serpentine.db")), { level: 9 }));
  writeFileSync(join(folder, "contents.json"), `${JSON.stringify(contents)}\n`);
}

/** Puts a copy of that version's store in the data folder. */
export function unpackFixture(version: string, dataDir: string): Contents {
  writeFileSync(join(dataDir, "serpentine.db"), gunzipSync(readFileSync(join(FOLDER, version, "serpentine.db.gz"))));
  return JSON.parse(readFileSync(join(FOLDER, version, "contents.json"), "utf8"));
}
