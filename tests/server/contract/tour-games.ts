import { expect } from "vitest";
import { guests } from "../support/client";
import type { SingleServer } from "../support/deployment";
import { always, ENDLESS, fillRoom, mover, play, start, startGame, waiter } from "../support/games";
import type { Site } from "../support/http";
import { lowerLimit } from "../support/resources";

export async function arrangeRoom(site: Site): Promise<void> {
  const [cat, dan] = await guests(site, "Cat", "Dan");
  const { path, ann, ben } = await fillRoom(site, { extraSeats: 1, bots: 1 });
  await cat.get(`/codes/${ann.tab.table.code!.toLowerCase()}`);
  await ann.delete(`${path}/seats/2`);
  await ann.post(`${path}/lock`);
  expect(await cat.refusal("POST", `${path}/join`)).toMatchObject({ code: "locked" });
  await ann.post(`${path}/unlock`);
  await dan.post(`${path}/join`, { client_seed: null });
  await ann.post(`${path}/remove`, { user: dan.id });
  await ann.get(`${path}/record`);
  await ann.post(`${path}/leave`);
  await ben.post(`${path}/leave`);
  await ben.tab.untilEnded();
  await ben.tab.socket.ask({ type: "unwatch", game: ben.tab.game }, { type: "unwatched" });
}

export async function playWithPowerUps(site: Site): Promise<void> {
  const board = { size: 30, ladders: [[4, 9]], snakes: [[13, 10]], portals: [[2, 5]], cells: { 8: "power_up" } };
  const rules = { preset: "power", dice: always(4), finish: "pass" };
  const game = await start(await fillRoom(site, { board, rules, bots: ["hard"], turn_seconds: 600 }));
  const { id, path, ann, ben } = game;
  const spectator = await ann.connect();
  await spectator.ask({ type: "watch", game: id, chances: true }, { type: "chances" });
  // The bot may have the first turn.
  for (const { tab } of game.players) await tab.until(({ next_seat }) => next_seat !== 2);
  await mover(game).tab.tryRoll();
  expect((await ann.snapshot(id)).thrown).not.toBeNull();
  expect(await ann.refusal("GET", `${path}/review`)).toMatchObject({ code: "not_finished" });

  await play(game);
  await ann.record(id);
  await ann.get(`${path}/review`);
  await ann.post(`${path}/rematch`);
  await ben.tab.next({ type: "rematch" });
  await ben.get(`${path}/rematch`);
}

export async function interruptGame(site: Site, server: SingleServer): Promise<void> {
  const game = await startGame(site, ENDLESS);
  const { path, ann, ben } = game;
  expect(await waiter(game).tab.tryRoll()).toMatchObject({ code: "not_your_turn" });
  await ann.tab.socket.flush();
  await ann.post(`${path}/pause`);
  await ann.post(`${path}/resume`);

  const restore = await lowerLimit(server.process(), "fsize", 0);
  expect(await mover(game).tab.tryRoll().finally(restore)).toMatchObject({ code: "unavailable" });
  await ben.tab.socket.close();
  await ann.tab.next({ type: "clocks_reset" });
  await ann.tab.until(({ seats }) => !seats[1]!.present);
  await ann.post(`${path}/stand-in`, { seat: 1 });
  await ann.post(`${path}/resign`, { seat: 0 });
  await ann.tab.untilEnded();
  await ann.record(game.id);
}
