import type { TableEvent } from "../api/messages";
import type { Board, Departure, Jump, Throw, Thrown } from "../api/types";
import { bumpedSeats, cameToRest, stepsOf, total, type Move } from "../live/moves";
import { gameText } from "./game";
import { isolate, listed } from "./format";
import { itemsText } from "./items";

const JUMPS: Record<Jump["kind"], string> = {
  ladder: "climbed a ladder to",
  snake: "slid down a snake to",
  portal: "took a portal to",
};

const DEPARTURES: Record<Departure, string> = {
  resigned: "resigned",
  missed_turns: "missed three turns and is out",
  absent: "was away too long and is out",
  removed: "was removed by the host",
};

export function describeThrow({ by, faces, seat }: Throw & Pick<Move, "by">, names: string[]): string {
  const name = isolate(names[seat] ?? "");
  const thrown = faces.length === 1 ? `${total(faces)}` : `${total(faces)} (${faces.join(" + ")})`;
  if (by === "clock") return `The clock rolled ${thrown} for ${name}`;
  if (by === "stand_in") return `A stand-in rolled ${thrown} for ${name}`;
  return `${name} rolled ${thrown}`;
}

/** `mine` is for the device that must choose. */
export function describeChoosing({ turn, seat, faces, options }: Thrown, names: string[], mine: boolean): string {
  const thrown = describeThrow({ turn, seat, faces }, names);
  if (!mine) return `${thrown} and is choosing a move.`;
  // The other options' labels explain themselves.
  const flip = options.find(({ item }) => item === "flip");
  return [`${thrown}.`, flip && itemsText.flipMakes(flip.steps), itemsText.pick].filter(Boolean).join(" ");
}

function describePlay(move: Move, names: string[]): string {
  // The player made this throw, and the clock only passed over the choice.
  if (move.asked && move.by === "clock") return `${describeThrow({ ...move, by: "player" }, names)} and made no choice`;
  const thrown = describeThrow(move, names);
  return move.item ? `${thrown} and ${itemsText.spent(move.item)} to ${stepsOf(move)}` : thrown;
}

function describePath(move: Move, board: Board): string {
  if (move.outcome === "waiting") return "needs a six to start";
  if (move.outcome === "overshoot") return `too many, so stays on ${move.to}`;
  if (move.outcome === "cancelled") return `one lucky throw too many, so back to ${move.to || "the start"}`;
  if (move.steps === 0) return `stays on ${move.to || "the start"}`;
  const bounced = move.landed < Math.min(board.size, move.from + stepsOf(move));
  const steps = [
    `${bounced ? "bounced back" : "moved"} to ${move.landed}`,
    ...move.via.map((jump) => `${JUMPS[jump.kind]} ${jump.to}`),
  ];
  return listed(move.outcome === "won" ? [...steps, "reached the finish"] : steps);
}

/** No choice is offered then, which looks like a fault to someone who holds items. */
const bittenDespiteItems = ({ via, item, handsBefore, seat }: Move) =>
  via[0]?.kind === "snake" && !item && Boolean(handsBefore[seat]?.length);

export function describeMove(move: Move, names: string[], board: Board): string {
  const bumped = bumpedSeats(move).map((seat) => isolate(names[seat] ?? ""));
  const effect = cameToRest(move) ? board.cells[move.to] : undefined;
  const label = cameToRest(move) || move.outcome === "won" ? board.labels?.[move.to] : undefined;
  return [
    `${describePlay(move, names)}: ${describePath(move, board)}.`,
    bittenDespiteItems(move) && itemsText.noHelp,
    label && `The cell says “${isolate(label)}”.`,
    move.gained && itemsText.gained(move.gained),
    bumped.length > 0 && `Bumped ${listed(bumped)} back to the start!`,
    effect === "skip_turn" ? "Misses a round." : move.next_seat === move.seat && "Throws again!",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Null for an event that is not worth interrupting a listener for. */
export function describeEvent(event: TableEvent): string | null {
  const { seats } = event.table;
  const nameOf = (seat: number) => isolate(seats[seat]?.name ?? "");
  switch (event.type) {
    case "seated":
      return `${nameOf(event.seat)} took a seat.`;
    case "started":
      return `The game has started. ${gameText.goesFirst(seats[event.first_seat ?? 0]?.name ?? "")}`;
    case "presence": {
      const name = nameOf(seats.findIndex((seat) => seat.user?.id === event.user));
      return `${name} ${event.present ? "is here" : "is away"}.`;
    }
    case "stand_in":
      return `A stand-in is playing for ${nameOf(event.seat)}.`;
    case "departed":
      return `${nameOf(event.seat)} ${DEPARTURES[event.reason]}.`;
    case "locked":
      return event.locked ? "The room is locked." : "The room is open again.";
    case "paused":
      return "The game is paused.";
    case "resumed":
      return "The game goes on.";
    case "ended":
      return "The game is over.";
    default:
      return null;
  }
}
