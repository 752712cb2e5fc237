import { call } from "./http";
import type { Schemas } from "./schema";

/** What the user should be doing now. */
export type Agenda = Schemas["Agenda"];
export type OwnTable = Agenda["tables"][number];

export const readAgenda = () => call("GET /me/agenda");
