import type { Playable } from "./boards";
import { call } from "./http";
import type { Schemas } from "./schema";

/** A part is null where the server's budget did not reach it. */
export type Analysis = Schemas["Analysis"];
export type Interval = Schemas["Interval"];
export type SoloFigures = Analysis["solo"];
export type Distribution = NonNullable<SoloFigures["distribution"]>;

export interface Question extends Playable {
  players: number;
}

export const analyse = (question: Question) => call("POST /analysis", { body: question });
