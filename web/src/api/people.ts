import { call } from "./http";
import type { BodyOf, Schemas } from "./schema";

export type People = Schemas["Relations"];
export type Friend = People["friends"][number];
export type Relation = Exclude<Schemas["Relation"], "self"> | null;

export const peopleApi = {
  list: () => call("GET /friends"),
  befriend: (who: BodyOf<"POST /friends">) => call("POST /friends", { body: who }),
  unfriend: (user: string) => call("DELETE /friends/{user}", { path: { user } }),
  block: (user: string) => call("POST /blocks", { body: { user } }),
  unblock: (user: string) => call("DELETE /blocks/{user}", { path: { user } }),
  mute: (user: string) => call("POST /mutes", { body: { user } }),
  unmute: (user: string) => call("DELETE /mutes/{user}", { path: { user } }),
  report: (user: string, reason: string, game?: string) => call("POST /reports", { body: { user, reason, game } }),
  invite: (game: string, user: string) => call("POST /games/{game}/invite", { path: { game }, body: { user } }),
};
