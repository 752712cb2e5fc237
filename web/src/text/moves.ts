import type { TableEvent } from "../api/messages";
import type { Board, Throw, Thrown } from "../api/types";
import { messages } from "../i18n/messages";
import { bumpedSeats, cameToRest, stepsOf, total, type Move } from "../live/moves";
import { isolate, listed } from "./format";
import { itemsText } from "./items";
import { sentences } from "./sentences";

const t = messages("moves");

type Thrower = Pick<Throw, "faces" | "seat"> & Pick<Move, "by">;

function throwValues({ by = "player", faces, seat }: Thrower, names: string[]) {
  const thrown = faces.length === 1 ? `${total(faces)}` : `${total(faces)} (${faces.join(" + ")})`;
  return { by, thrown, name: isolate(names[seat] ?? "") };
}

export const describeThrow = (thrown: Thrower, names: string[]) => t("rolled", throwValues(thrown, names));

/** `mine` is for the device that must choose. */
export function describeChoosing({ seat, faces, options }: Thrown, names: string[], mine: boolean): string {
  if (!mine) return t("choosing", throwValues({ seat, faces }, names));
  // The other options' labels explain themselves.
  const flip = options.find(({ item }) => item === "flip");
  return sentences(describeThrow({ seat, faces }, names), flip && itemsText.flipMakes(flip.steps), itemsText.pick);
}

function walkOf(move: Move, board: Board) {
  const { outcome, to, landed } = move;
  if (outcome !== "moved" && outcome !== "won") return { kind: outcome, cell: to };
  if (move.steps === 0) return { kind: "stayed", cell: to } as const;
  const bounced = landed < Math.min(board.size, move.from + stepsOf(move));
  return { kind: bounced ? "bounced" : "moved", cell: landed } as const;
}

/** From the throw to the cell on which the token lands. */
function describePlay(move: Move, names: string[], board: Board): string {
  const values = throwValues(move, names);
  const { kind, cell } = walkOf(move, board);
  // The player made this throw, and the clock only passed over the choice.
  const passedOver = move.asked && move.by === "clock";
  if (kind === "moved" && !move.item && !passedOver) return t("rolledAndMoved", { ...values, cell });
  return sentences(
    t(passedOver ? "noChoice" : "rolled", values),
    move.item && t(`spent.${move.item}`, { steps: stepsOf(move) }),
    t(kind, { cell }),
  );
}

/** No choice is offered then, which looks like a fault to someone who holds items. */
const bittenDespiteItems = ({ via, item, handsBefore, seat }: Move) =>
  via[0]?.kind === "snake" && !item && Boolean(handsBefore[seat]?.length);

export function describeMove(move: Move, names: string[], board: Board): string {
  const bumped = bumpedSeats(move).map((seat) => isolate(names[seat] ?? ""));
  const effect = cameToRest(move) ? board.cells[move.to] : undefined;
  const label = cameToRest(move) || move.outcome === "won" ? board.labels?.[move.to] : undefined;
  return sentences(
    describePlay(move, names, board),
    ...move.via.map((jump) => t(jump.kind, { cell: jump.to })),
    move.outcome === "won" && t("won"),
    bittenDespiteItems(move) && itemsText.noHelp,
    label && t("label", { label: isolate(label) }),
    move.gained && itemsText.gained(move.gained),
    bumped.length > 0 && t("bumped", { names: listed(bumped) }),
    effect === "skip_turn" ? t("skips") : move.next_seat === move.seat && t("again"),
  );
}

/** Without a name, it is said to the only player on this device. */
export const callToRoll = (name?: string) =>
  name === undefined ? t("yourTurn") : t("turnOf", { name: isolate(name) });

export const describeMissed = (count: number) => t("missed", { count });

/** Null for an event that is not worth interrupting a listener for. */
export function describeEvent(event: TableEvent): string | null {
  const { seats } = event.table;
  const named = (seat: number) => ({ name: isolate(seats[seat]?.name ?? "") });
  switch (event.type) {
    case "seated":
      return t("seated", named(event.seat));
    case "started":
      return t("started", named(event.first_seat ?? 0));
    case "presence":
      return t(event.present ? "here" : "away", named(seats.findIndex((seat) => seat.user?.id === event.user)));
    case "stand_in":
      return t("standIn", named(event.seat));
    case "departed":
      return t(`departed.${event.reason}`, named(event.seat));
    case "locked":
      return t(event.locked ? "locked" : "unlocked");
    case "paused":
    case "resumed":
    case "ended":
      return t(event.type);
    default:
      return null;
  }
}
