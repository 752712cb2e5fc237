import type { Round, RoundTable, Tournament } from "../api/tournament";
import type { User } from "../api/types";

/** In rows, each the height of one seat. A card has a row for its heading. */
const GAP = 0.5;

export interface Card {
  /** A bye has no table. */
  table?: RoundTable;
  people: User[];
  top: number;
}

/** A player's way from a row of one column to a row of the next. */
export interface Line {
  user: string;
  from: number;
  to: number;
}

export interface Column {
  round: number;
  cards: Card[];
  lines: Line[];
}

export const rowsOf = (card: Card) => 1 + card.people.length;

const heightOf = (cards: Card[]) => cards.reduce((sum, card) => sum + rowsOf(card) + GAP, 0);

function cardsOf({ tables, byes }: Round): Card[] {
  return [
    ...tables.map((table) => ({ table, people: table.seats.map((seat) => seat.user), top: 0 })),
    ...byes.map((user) => ({ people: [user], top: 0 })),
  ];
}

/** The middle of each person's row. */
function middlesIn(cards: Card[]): Map<string, number> {
  return new Map(cards.flatMap(({ people, top }) => people.map(({ id }, index) => [id, top + index + 1.5] as const)));
}

/** Orders cards by where their people went, so that few lines cross. Those from which nobody went on come last. */
function inOrderOfDestination(cards: Card[], onward: Map<string, number>): Card[] {
  function destination({ people }: Card): number {
    const rows = people.flatMap(({ id }) => onward.get(id) ?? []);
    return rows.length > 0 ? rows.reduce((sum, row) => sum + row) / rows.length : Number.MAX_SAFE_INTEGER;
  }
  return [...cards].sort((a, b) => destination(a) - destination(b));
}

function stacked(cards: Card[], spareRows: number): Card[] {
  const margin = (GAP + spareRows / cards.length) / 2;
  let bottom = 0;
  return cards.map((card) => {
    const top = bottom + margin;
    bottom = top + rowsOf(card) + margin;
    return { ...card, top };
  });
}

/**
 * Places every table and bye. A knockout is reseeded each round, so the tree is only known looking back, and is laid
 * out from the last round to the first. Unless `spread`, each column is packed at the top, which suits a phone.
 */
export function layOutBracket(rounds: Round[], spread: boolean): { columns: Column[]; rows: number } {
  const rows = Math.max(0, ...rounds.map((round) => heightOf(cardsOf(round))));
  const columns: Column[] = [];
  let onward = new Map<string, number>();
  for (const round of [...rounds].reverse()) {
    const ordered = inOrderOfDestination(cardsOf(round), onward);
    const cards = stacked(ordered, spread ? rows - heightOf(ordered) : 0);
    const middles = middlesIn(cards);
    const lines = [...middles].flatMap(([user, from]) => {
      const to = onward.get(user);
      return to === undefined ? [] : [{ user, from, to }];
    });
    columns.unshift({ round: round.number, cards, lines });
    onward = middles;
  }
  return { columns, rows };
}

/** The first round small enough to draw, as all that follow it are too. */
export function firstRoundWithin({ rounds }: Tournament, mostTables: number): number | undefined {
  return rounds.find(({ tables }) => tables <= mostTables)?.number;
}
