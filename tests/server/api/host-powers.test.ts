import { describe, expect, test } from "vitest";
import { signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { say } from "../support/friends";
import { BRISK, fillRoom, play, SHORT, startGame, verifiedRecord } from "../support/games";

const site = sharedDeployment(BRISK);
const names = ["Ann", "Ben", "Cy"];

describe.concurrent("a player who is removed", () => {
  test("from a waiting room loses all their seats, and cannot come back or chat", async () => {
    const { path, ann, ben } = await fillRoom(site, { names });
    await ben.post(`${path}/seats`, { name: "Cousin" });
    const room = await ann.post(`${path}/remove`, { user: ben.id });
    expect(room).toMatchObject({ removed: [ben.id], seats: [{ name: "Ann" }, { name: "Cy" }] });
    await ben.tab.next({ type: "removed", user: ben.id });
    expect(await ben.unfinishedGames()).toEqual([]);
    for (const [action, body] of [
      ["join"],
      ["seats", { name: "Disguise" }],
      ["chat", { text: "Let me in" }],
    ] as const) {
      expect(await ben.refusal("POST", `${path}/${action}`, body), action).toMatchObject({ status: 403 });
    }
  });

  test("in play forfeits, hears no more, and is left out of the rematch", async () => {
    const game = await startGame(site, { ...SHORT, names });
    const { path, ann, ben } = game;
    const { seats } = await ann.post(`${path}/remove`, { user: ben.id });
    expect(seats[1]).toMatchObject({ control: "forfeited", departure: "removed" });
    expect(await ben.refusal("POST", `${path}/chat`, { text: "Unfair" })).toMatchObject({ status: 403 });
    await say(ann, path, "That is better");
    expect(await ben.refusal("GET", `${path}/chat`)).toMatchObject({ status: 403 });

    const record = await verifiedRecord(await play(game));
    expect(record).toMatchObject({ departures: [{ seat: 1, reason: "removed" }] });
    expect(record.ranks![1]).toBe(3);
    expect(await ben.tab.socket.received("chat")).toEqual([]);

    const rematch = await ann.post(`${path}/rematch`);
    await game.players[2]!.tab.next({ type: "rematch" });
    expect(JSON.stringify(await ben.tab.socket.received("rematch"))).not.toContain(rematch.id);
    expect(await ben.refusal("POST", `${path}/rematch`)).toMatchObject({ status: 403 });
  });

  test("cannot be the host, or someone who is not there", async () => {
    const { id, path, ann } = await fillRoom(site);
    const before = await ann.snapshot(id);
    for (const user of [ann.id, (await signIn(site, "Outsider")).id, "nobody"]) {
      expect((await ann.refusal("POST", `${path}/remove`, { user })).status).toBeLessThan(500);
    }
    expect(await ann.snapshot(id)).toEqual(before);
  });
});

describe.concurrent("a locked room", () => {
  test("refuses newcomers, but not those who are in it, until it is unlocked", async () => {
    const { path, ann, ben } = await fillRoom(site);
    const late = await signIn(site, "Late");
    expect(await ann.post(`${path}/lock`)).toMatchObject({ locked: true });
    await ben.tab.next({ type: "locked", locked: true });
    expect(await late.refusal("POST", `${path}/join`)).toMatchObject({ status: 403, code: "locked" });
    expect(await late.refusal("POST", `${path}/seats`, { name: "Late" })).toMatchObject({ status: 403 });
    await ben.post(`${path}/join`, { client_seed: "another" });

    expect(await ann.post(`${path}/unlock`)).toMatchObject({ locked: false });
    await ben.tab.next({ type: "locked", locked: false });
    expect((await late.post(`${path}/join`)).seats).toHaveLength(3);
  });

  test("passes to the next host with both powers", async () => {
    const { path, ann, ben, players } = await fillRoom(site, { names });
    await ann.post(`${path}/lock`);
    await ann.post(`${path}/leave`);
    expect(await ann.refusal("POST", `${path}/unlock`)).toMatchObject({ status: 403 });
    await ben.post(`${path}/remove`, { user: players[2]!.id });
    expect(await ben.post(`${path}/unlock`)).toMatchObject({ locked: false, seats: [{ name: "Ben" }] });
  });
});
