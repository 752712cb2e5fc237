import { describe, expect, test } from "vitest";
import type { Board, Turn } from "../src/api/types";
import { snakeSpine } from "../src/board/curves";
import { Grid } from "../src/board/grid";
import { movesFromTurns } from "../src/live/moves";
import { choreograph, THROW_MS, walk } from "../src/stage/choreography";
import { finishBeat, follow, MAX_BACKLOG, type Playhead, type Script } from "../src/stage/playhead";
import { route } from "../src/stage/routes";
import { BOARD, move, readCases, thrown } from "./fixtures";

describe("choreography", () => {
  test("ends every move of the worked games with the tokens where the server put them", () => {
    const games = readCases<{ board: Board; turns: Turn[] }>("games");
    expect(games.length).toBeGreaterThan(0);
    for (const { board, turns } of games) {
      for (const played of movesFromTurns(turns)) {
        const beats = choreograph(played, board.size);
        expect(beats.at(-1)?.positions).toEqual(played.positions);
        for (const beat of beats) if (beat.kind === "hop") expect(beat.cells.at(-1)).toBe(played.landed);
      }
    }
  });

  test("walks to the finish and back on a bounce, and stops there on a pass", () => {
    expect(walk(move({ from: 28, faces: [5], landed: 27 }), 30)).toEqual([29, 30, 29, 28, 27]);
    expect(walk(move({ from: 28, faces: [5], landed: 30 }), 30)).toEqual([29, 30]);
  });

  test("walks the steps that an item gives, not those thrown", () => {
    expect(walk(move({ faces: [2], item: "double", steps: 4, landed: 4 }), 30)).toEqual([1, 2, 3, 4]);
    expect(walk(move({ faces: [6], item: "flip", steps: 1, landed: 1 }), 30)).toEqual([1]);
  });

  test("leaves a 1 nudged down where it is, and bumps nobody off the start", () => {
    const stays = move({ faces: [1], item: "nudge_down", steps: 0, landed: 0, to: 0, positions: [0, 0] });
    expect(choreograph(stays, 30).map((beat) => beat.kind)).toEqual(["throw", "shake"]);
  });

  test("takes strides on a huge throw", () => {
    const cells = walk(move({ faces: [100, 100, 100, 99], landed: 399 }), 10_000);
    expect(cells.length).toBeLessThanOrEqual(40);
    expect(cells.at(-1)).toBe(399);
  });

  const slideAndBump = move({
    before: [16, 5],
    from: 16,
    landed: 18,
    via: [{ kind: "snake", from: 18, to: 5 }],
    to: 5,
    positions: [5, 0],
  });

  test("hops, then slides, then sends the bumped token home", () => {
    expect(choreograph(slideAndBump, 30)).toMatchObject([
      { kind: "throw", positions: [16, 5] },
      { kind: "hop", cells: [17, 18] },
      { kind: "snake", positions: [5, 5] },
      { kind: "return", seats: [1] },
    ]);
  });

  test("slides along the snake as it is drawn", () => {
    const grid = new Grid(BOARD);
    const spotOf = (cell: number) => ({ ...grid.anchor(cell), scale: 1 });
    const spots = route(grid, choreograph(slideAndBump, 30)[2]!, spotOf(18), spotOf(5));
    expect(spots.slice(1, -1)).toMatchObject(snakeSpine(grid, 18, 5).slice(1, -1));
  });
});

describe("the playhead", () => {
  const atStart: Playhead = { take: 1, shown: 0, beats: [] };
  const script = (turns: number, changes: Partial<Script> = {}): Script => {
    const moves = Array.from({ length: turns }, (_, turn) => move({ turn }));
    return { moves, turns, boardSize: 30, take: 1, pace: 1, ...changes };
  };

  test("shows a new move beat by beat, then rests", () => {
    const throwing = follow(atStart, script(1));
    expect(throwing.beats[0]).toMatchObject({ kind: "throw", ms: THROW_MS });
    expect(follow(throwing, script(2))).toBe(throwing);

    const done = finishBeat(finishBeat(throwing));
    expect(done).toEqual({ take: 1, shown: 1, beats: [] });
    expect(follow(done, script(1))).toBe(done);
  });

  describe("with a throw that waits for a choice", () => {
    const waiting = { thrown: thrown(6), positions: [0, 0] };
    const choosing = script(0, { waiting });
    const kinds = ({ beats }: Playhead) => beats.map((beat) => beat.kind);

    test("tumbles the dice once, before the choice", () => {
      const throwing = follow(atStart, choosing);
      expect(kinds(throwing)).toEqual(["throw"]);
      expect(follow(throwing, choosing)).toBe(throwing);

      const resting = finishBeat(throwing);
      expect(resting).toMatchObject({ shown: 0, beats: [] });
      expect(follow(resting, choosing)).toBe(resting);

      const moving = follow(resting, script(1));
      expect(kinds(moving)).toEqual(["hop"]);
      expect(kinds(follow(finishBeat(moving), script(2)))).toEqual(["throw", "hop"]);
    });

    test("lets the dice land when the move overtakes them", () => {
      const throwing = follow(atStart, choosing);
      expect(follow(throwing, script(1))).toBe(throwing);
      expect(kinds(follow(finishBeat(throwing), script(1)))).toEqual(["hop"]);
    });

    test("shows earlier moves first", () => {
      expect(follow(atStart, script(1, { waiting })).thrown).toBeUndefined();
    });

    test("does not tumble dice that a snapshot found on the table", () => {
      const cut = follow(atStart, { ...choosing, take: 2 });
      expect(kinds(cut)).toEqual([]);
      expect(kinds(follow(cut, script(1, { take: 2 })))).toEqual(["hop"]);
    });

    test("drops the throw when the game ends without its move", () => {
      expect(follow(follow(atStart, choosing), script(0))).toEqual(atStart);
    });
  });

  test("hurries when it is behind", () => {
    expect(follow(atStart, script(3)).beats[0]?.ms).toBe(THROW_MS / 3);
  });

  test.each([
    ["it is far behind", script(MAX_BACKLOG + 1)],
    ["a snapshot has come", script(2, { take: 2 })],
    ["motion is reduced", script(1, { pace: 0 })],
    ["the move is unknown", script(2, { moves: [] })],
    ["the game has gone back", script(0)],
  ])("cuts to the present when %s", (_when, changed) => {
    const midMove = follow(atStart, script(1));
    expect(follow(midMove, changed)).toEqual({ take: changed.take, shown: changed.turns, beats: [] });
  });
});
