import { describe, expect, test } from "vitest";
import { Client } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, fillRoom, mover, play, SHORT, start, startGame } from "../support/games";
import type { ReplyTo, Review } from "../support/protocol";

const site = sharedDeployment(BRISK);

async function watchChances(game: string) {
  const socket = await new Client(site).connect();
  await socket.ask({ type: "watch", game, chances: true }, { type: "snapshot" });
  return socket;
}

describe.concurrent("live chances", () => {
  test("start at the analyser's figures, follow each move, and are the ones in the review", async () => {
    const game = await fillRoom(site, SHORT);
    const socket = await watchChances(game.id);
    const first = (await start(game)).ann.tab.table.first_seat!;
    const opening = await socket.next({ type: "chances", turn: 0, exact: true });
    const { table } = await game.ann.post<ReplyTo<"POST /analysis">>("/analysis", {
      ...SHORT,
      players: 2,
    });
    expect((opening.chances as number[])[first]).toBeCloseTo(table!.win_probability[0]!, 5);
    expect(opening).not.toHaveProperty("version");

    await play(game);
    const review = await game.ann.get<Review>(`${game.path}/review`);
    expect(review.chances).toHaveLength(game.ann.tab.table.turn + 1);
    const last = await socket.next({ type: "chances", turn: game.ann.tab.table.turn });
    expect([...(last.chances as number[])].sort()).toEqual([0, 1]);
    for (const { turn, chances } of socket.messages.filter(({ type }) => type === "chances")) {
      expect(chances).toEqual(review.chances[turn as number]);
    }
  });

  test("are marked as estimates with power-ups", async () => {
    const { id } = await startGame(site, { board: "power", rules: "power" });
    expect(await (await watchChances(id)).next({ type: "chances" })).toMatchObject({ exact: false });
  });

  test("go only to those who ask, for as long as they ask", async () => {
    const game = await startGame(site);
    const [staying, leaving] = [await watchChances(game.id), await watchChances(game.id)];
    await Promise.all([staying.next({ type: "chances" }), leaving.next({ type: "chances" })]);
    await leaving.ask({ type: "watch", game: game.id }, { type: "snapshot" });
    await mover(game).tab.roll();
    await staying.next({ type: "chances", turn: 1 });
    await leaving.next({ type: "moved" });
    for (const socket of [leaving, game.ann.tab.socket]) {
      await socket.flush();
      expect(socket.messages.filter(({ type, turn }) => type === "chances" && turn === 1)).toEqual([]);
    }
  });
});

describe.concurrent("a review", () => {
  test("splits each result, and rates each choice", async () => {
    const game = await play(await startGame(site, { board: "power", rules: "power", names: ["Ann"], bots: ["hard"] }));
    const { players, choices } = await new Client(site).get<Review>(`${game.path}/review`);
    for (const { start, dice, choices: own, others, result } of players) {
      expect(start + dice + own + others).toBeCloseTo(result, 9);
    }
    expect(players.map(({ result }) => result)).toEqual(game.ann.tab.table.seats.map(({ rank }) => 2 - rank!));
    const asked = game.ann.tab.events.filter(({ type }) => type === "thrown");
    expect(choices.map(({ turn }) => turn)).toEqual(asked.map(({ turn }) => turn));
    for (const { item, best, cost } of choices) expect(cost > 0).toBe(item !== best);
  });

  test("is refused before the end, and for a game that never started", async () => {
    const [playing, waiting] = [await startGame(site), await fillRoom(site, { names: ["Ann"] })];
    expect(await playing.ann.refusal("GET", `${playing.path}/review`)).toMatchObject({ code: "not_finished" });
    await waiting.ann.post(`${waiting.path}/leave`);
    expect(await waiting.ann.refusal("GET", `${waiting.path}/review`)).toMatchObject({ code: "not_playing" });
    expect(await waiting.ann.refusal("GET", `/games/${"0".repeat(32)}/review`)).toMatchObject({ code: "not_found" });
  });
});
