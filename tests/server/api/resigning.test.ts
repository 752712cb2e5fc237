import { expect, test } from "vitest";
import { signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { always, BRISK, ENDLESS, fillRoom, mover, start, startGame, verifiedRecord } from "../support/games";

const site = sharedDeployment(BRISK);
const THREE = ["Ann", "Ben", "Cy"];

test("the earliest to resign ranks lowest, and the last player left wins", async () => {
  const game = await startGame(site, { ...ENDLESS, names: THREE });
  const { path, ann, ben } = game;
  expect(await ann.post(`${path}/resign`)).toMatchObject({ status: "playing", host: ben.user.id });
  expect(await ann.refusal("POST", `${path}/resign`)).toMatchObject({ status: 409, code: "not_playing" });
  expect(await ben.post(`${path}/resign`)).toMatchObject({ status: "finished", end_reason: "completed" });
  expect((await verifiedRecord(game)).ranks).toEqual([3, 2, 1]);
});

test("resigning in the middle of a streak passes the dice, with a streak of the next player's own", async () => {
  const rules = { dice: { weights: [1, 0, 0, 0, 0, 1_000_000] } };
  const game = await startGame(site, { board: { size: 100 }, rules, names: THREE });
  const leaver = mover(game);
  await leaver.tab.roll();
  const { seat } = await leaver.tab.roll();
  const { next_seat, version } = await leaver.post(`${game.path}/resign`);
  expect(next_seat).toBe((seat + 1) % 3);

  const { tab } = game.players[next_seat!]!;
  await tab.until((table) => table.version >= version);
  expect(await tab.roll()).toMatchObject({ outcome: "moved", to: 6, next_seat });
  expect(await leaver.tab.tryRoll(3)).toMatchObject({ type: "error" });
});

test("a device can resign one of its seats, or all of them", async () => {
  const { path, ann } = await startGame(site, { ...ENDLESS, names: THREE, extraSeats: 2 });
  const departures = async (body?: object) =>
    (await ann.post(`${path}/resign`, body)).seats.map((seat) => seat.departure);
  expect(await departures({ seat: 3 })).toEqual([null, null, null, "resigned", null]);
  expect(await departures()).toEqual(["resigned", null, null, "resigned", "resigned"]);
});

test("the last person's resignation ends a game among bots", async () => {
  const game = await startGame(site, { board: { size: 500 }, rules: { dice: always(2) }, names: ["Ann"], bots: 2 });
  expect(await game.ann.post(`${game.path}/resign`)).toMatchObject({ status: "finished", end_reason: "abandoned" });
  expect((await verifiedRecord(game)).ranks![0]).toBe(3);
});

test("nobody can resign for another, or before the start", async () => {
  const game = await fillRoom(site, ENDLESS);
  const { path, ann } = game;
  expect(await ann.refusal("POST", `${path}/resign`)).toMatchObject({ code: "not_playing" });
  await start(game);
  expect(await ann.refusal("POST", `${path}/resign`, { seat: 1 })).toMatchObject({ status: 403, code: "not_seated" });
  const outsider = await signIn(site, "Outsider");
  expect(await outsider.refusal("POST", `${path}/resign`)).toMatchObject({ status: 403, code: "not_seated" });
});
