import type { Snapshot } from "../api/types";
import { featuresAhead, lookahead } from "../game/ahead";
import { messages } from "../i18n/messages";
import { isolate } from "./format";
import { sentences } from "./sentences";

const t = messages("survey");

/** The table as it is on show. `you` is the seat to address, if there is one. */
export interface Outlook extends Pick<Snapshot, "board" | "rules" | "seats"> {
  positions: number[];
  you: number | null;
}

function describePlace({ board, seats, positions, you }: Outlook, seat: number): string {
  const [name, cell] = [isolate(seats[seat]?.name ?? ""), positions[seat] ?? 0];
  if (seats[seat]?.departure) return t("isOut", { name });
  if (cell === board.size) return t("hasFinished", { name });
  return t(seat === you ? "youAreOn" : "isOn", { name, cell });
}

/** Every token, the leader first. */
export function describeWhere(outlook: Outlook): string {
  const progress = (seat: number) => (outlook.seats[seat]?.departure ? -1 : (outlook.positions[seat] ?? 0));
  const order = [...outlook.seats.keys()].sort((a, b) => progress(b) - progress(a));
  return sentences(...order.map((seat) => describePlace(outlook, seat)));
}

export function describeAhead(outlook: Outlook, seat: number): string {
  const { board, rules, positions } = outlook;
  const from = positions[seat] ?? 0;
  const toGo = board.size - from;
  const reach = Math.min(lookahead(rules), toGo - 1);
  const features = featuresAhead(board, rules, from, reach);
  return sentences(
    describePlace(outlook, seat),
    ...features.map(({ kind, cell, to }) => t(kind, { steps: cell - from, cell, to })),
    features.length === 0 && reach > 0 && t("clear", { steps: reach }),
    toGo > 0 && t("toGo", { steps: toGo }),
  );
}
