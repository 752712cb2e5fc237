import { expect, test } from "vitest";
import type { Round } from "../src/api/tournament";
import { layOutBracket, rowsOf } from "../src/tournament/bracket-layout";

/** Each letter is a player, and each word a table or, if it is one letter, a bye. */
function round(number: number, drawing: string): Round {
  const groups = drawing.split(" ").map((word) => [...word].map((id) => ({ id, name: id })));
  const unplayed = { bot: null, seed: 1, position: 0, place: null, no_show: false, points: null, goes_on: null };
  const tables = groups
    .filter((users) => users.length > 1)
    .map((users, index) => ({
      number: index + 1,
      game: `${number}-${index}`,
      finished: false,
      advance: 1,
      seats: users.map((user) => ({ user, ...unplayed })),
    }));
  const byes = groups.filter((users) => users.length === 1).flat();
  return { revision: 1, number, total: tables.length, tables, byes };
}

const layOut = (spread: boolean, ...drawings: string[]) =>
  layOutBracket(
    drawings.map((drawing, index) => round(index + 1, drawing)),
    spread,
  );

function drawn(...drawings: string[]): string[] {
  const { columns } = layOut(true, ...drawings);
  return columns.map(({ cards }) => cards.map(({ people }) => people.map(({ id }) => id).join("")).join(" "));
}

test("earlier tables are ordered by where their winners went", () => {
  expect(drawn("ah bg cf de", "ad bc", "ba")).toEqual(["bg cf ah de", "bc ad", "ba"]);
});

test("a bye takes its place in the tree, and a table that sent nobody on comes last", () => {
  expect(drawn("xy be cd a", "ac b")).toEqual(["a cd be xy", "ac b"]);
});

test.each([true, false])("cards never overlap, and each line joins one player's two rows (spread: %s)", (spread) => {
  const { columns, rows } = layOut(spread, "afgl behk cdi", "abe cfd", "acbd");
  const rowOf = (column: number, user: string) =>
    columns[column]!.cards.flatMap(({ people, top }) =>
      people.flatMap(({ id }, seat) => (id === user ? top + 1 + seat + 0.5 : [])),
    );

  expect(columns.map(({ lines }) => lines.length)).toEqual([6, 4, 0]);
  columns.forEach(({ cards, lines }, column) => {
    cards.forEach((card, index) => expect(card.top + rowsOf(card)).toBeLessThan(cards[index + 1]?.top ?? rows));
    for (const { user, from, to } of lines)
      expect([[from], [to]]).toEqual([rowOf(column, user), rowOf(column + 1, user)]);
  });
});
