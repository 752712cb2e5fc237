// The client's names for the shapes of a game.
import type { Schemas } from "./schema";

/** One that is being drawn has no `format` yet. */
export type Board = Omit<Schemas["Board"], "format">;
export type CellEffect = Board["cells"][string];
export type CellPair = Schemas["CellPair"];
export type BuiltInBoard = Schemas["BuiltInBoard"];

/** A draft that the studio kept in this browser may lack `power_ups`. */
export type Rules = Omit<Schemas["Rules"], "power_ups"> & { power_ups?: boolean };
export type Dice = Rules["dice"];

export type Jump = Schemas["Jump"];
export type Item = Schemas["Item"];
/** A way to spend an item, or null to take the throw as it fell. */
export type Spend = Schemas["ItemUse"] | null;

export type Turn = Schemas["Turn"];
export type Throw = Pick<Turn, "turn" | "seat" | "faces">;
export type Thrown = Schemas["Offer"];
export type Option = Thrown["options"][number];

export type User = Schemas["User"];
export type Departure = Schemas["DepartureReason"];
export type EndReason = Schemas["EndReason"];
export type Mover = Schemas["Thrower"];

export type BotLevel = Schemas["BotLevel"];
export const BOT_LEVELS: readonly BotLevel[] = ["easy", "medium", "hard"];

export type Seat = Schemas["Seat"];
export type Table = Schemas["Table"];
export type Snapshot = Schemas["Snapshot"];

export type GameRecord = Schemas["Record"];
/** What is fixed once play starts, and decides every throw together with the server's seed. */
export type Opening = Pick<GameRecord, "commitment" | "client_seeds" | "first_seat" | "board" | "rules">;

export type FaceCounts = Schemas["DieCounts"];
export type DiceStatistics = Schemas["DiceStatistics"];
