import { describe, expect, test } from "vitest";
import { guests, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { fillRoom, startGame } from "../support/games";
import { decideMatch, PATIENT, resign } from "../support/quick-play";

const site = sharedDeployment(PATIENT);
const NOT_ALLOWED = { status: 403, code: "not_allowed" };

async function endedRoom(people: Player[]) {
  const game = await startGame(site, { people });
  await resign(game.id, ...people.slice(1));
  return game;
}

describe.concurrent("a blocked player", () => {
  test("gets no seat in a room with the blocker, nor the blocker in theirs, until the block is lifted", async () => {
    const [ann, ben, cy] = await guests(site, "Ann", "Ben", "Cy");
    await ann.post("/blocks", { user: ben.id });
    const [hers, visited] = [await fillRoom(site, { people: [ann] }), await fillRoom(site, { people: [cy, ann] })];
    for (const { path } of [hers, visited]) {
      const refusal = await ben.refusal("POST", `${path}/join`);
      expect(refusal).toMatchObject(NOT_ALLOWED);
      expect(JSON.stringify(refusal)).not.toContain("block");
    }
    const his = await fillRoom(site, { people: [ben] });
    expect(await ann.refusal("POST", `${his.path}/join`)).toMatchObject(NOT_ALLOWED);

    await ann.delete(`/blocks/${ben.id}`);
    expect((await ben.post(`${hers.path}/join`)).seats).toHaveLength(2);
  });

  test("keeps a seat that they have, but adds none, and cannot come back after leaving", async () => {
    const { path, ann, ben } = await fillRoom(site);
    await ann.post("/blocks", { user: ben.id });
    await ben.post(`${path}/join`, { client_seed: "another" });
    expect(await ben.refusal("POST", `${path}/seats`, { name: "Ann smells" })).toMatchObject(NOT_ALLOWED);
    await ann.post(`${path}/seats`, { name: "Sister" });
    await ben.post(`${path}/leave`);
    expect(await ben.refusal("POST", `${path}/join`)).toMatchObject(NOT_ALLOWED);
  });

  test.for([
    ["a room", endedRoom],
    ["a match", decideMatch],
  ] as const)("offers the rematch of %s to everyone but the blocker", async ([, ended]) => {
    const people = await guests(site, "Ann", "Ben", "Cy");
    const { path, ann, ben, players } = await ended(people);
    const cy = players.find(({ id }) => id === people[2].id)!;
    await ann.post("/blocks", { user: ben.id });
    const room = await ben.post(`${path}/rematch`);
    await cy.tab.next({ type: "rematch", next: room.id });
    expect((await cy.get(`${path}/rematch`)).id).toBe(room.id);

    expect(await ann.refusal("GET", `${path}/rematch`)).toMatchObject({ status: 404 });
    expect(await ann.refusal("POST", `${path}/rematch`)).toMatchObject(NOT_ALLOWED);
    expect(await ann.tab.socket.received("rematch")).toEqual([]);
  });

  test("does not share the blocker's rematch when both ask at the same moment", async () => {
    const { path, ann, ben } = await endedRoom(await guests(site, "Ann", "Ben"));
    await ann.post("/blocks", { user: ben.id });
    const replies = await Promise.all([ann, ben].map((player) => player.call("POST", `${path}/rematch`)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 403]);
  });
});
