// The tests' names for tournaments' shapes.
import type { ReplyTo, Schemas } from "./protocol";

export type Standing = Schemas["Standing"];
export type Round = ReplyTo<"GET /tournaments/{tournament}/rounds/{round}">;
export type RoundTable = Schemas["TournamentTable"];
export type RoundSeat = RoundTable["seats"][number];

/** The reply without `brief=1`, which has the parts that are otherwise left out. */
export type Tournament = Omit<Schemas["Tournament"], "rounds" | "standings"> & {
  rounds: Required<Schemas["Tournament"]["rounds"][number]>[];
  standings: Standing[];
};
