import { expect } from "vitest";
import { Client, guests } from "../support/client";
import { ENDLESS, SHORT } from "../support/games";
import { request, type Site } from "../support/http";
import type { Socket } from "../support/socket";
import { nextTable, openEvent, playEvent, sitDown } from "../support/tournament-play";

async function readEverything(reader: Client, id: string): Promise<void> {
  const parts = ["", "?brief=1", "/standings?from=0&count=10", "/rounds/1?from=0&count=10"];
  for (const part of parts) await reader.get(`/tournaments/${id}${part}`);
  await reader.get("/tournaments");
}

const VIEWS = [
  { view: "overview" },
  { view: "you" },
  { view: "standings", from: 0, count: 10 },
  { view: "round", round: 1, from: 0, count: 10 },
];

async function watchEverything(reader: Client, tournament: string): Promise<Socket> {
  const socket = await reader.connect();
  for (const view of VIEWS) {
    await socket.ask({ type: "watch_tournament", tournament, ...view }, { type: "tournament", ...view });
  }
  return socket;
}

export async function finishSwiss(site: Site): Promise<void> {
  const entrants = await guests(site, "Ann", "Ben", "Cat");
  const [ann] = entrants;
  const settings = { name: "Swiss", format: "swiss", rounds: 2, table_size: 2, break_seconds: 0, ...SHORT };
  const { id } = await openEvent(ann, settings, entrants);
  const socket = await watchEverything(ann, id);
  await ann.post(`/tournaments/${id}/start`);
  await playEvent(id, entrants);
  for (const view of VIEWS) socket.send({ type: "unwatch_tournament", tournament: id, ...view });
  await socket.ask({ type: "watch_tournament", tournament: "0".repeat(32), view: "you" }, { code: "not_found" });
  await watchEverything(new Client(site), id);
  await readEverything(ann, id);
  await ann.get("/account/export");
  expect((await request(site, `/api/v1/tournaments/${id}/results.csv`)).status).toBe(200);
}

export async function directKnockout(site: Site): Promise<void> {
  const entrants = await guests(site, "Ann", "Ben", "Cat");
  const [ann, ben, cat] = entrants;
  const timing = { starts_at: Date.now() + 3_600_000, turn_seconds: 600, round_seconds: 3600 };
  const settings = { name: "Cup", table_size: 3, advance: 1, seeding: "rating", public: true, ...timing, ...ENDLESS };
  const { id, code } = await openEvent(ann, settings, entrants);
  const path = `/tournaments/${id}`;
  await new Client(site).get(`/tournament-codes/${code}`);
  await ben.post(`${path}/leave`);
  await ann.post(`${path}/remove`, { user: cat.id });
  await ann.post(`${path}/bots`, { level: "easy", count: 4 });
  expect(await ben.refusal("POST", `${path}/start`)).toMatchObject({ code: "not_host" });

  const lobby = await ann.openLobby();
  await ann.post(`${path}/start?brief=1`);
  await lobby.next({ type: "matched" });
  const { tab } = await sitDown(ann, (await nextTable(ann, id))!);
  await tab.until(({ status }) => status === "playing");
  await ann.post(`${path}/pause`);
  await tab.next({ type: "paused" });
  await ann.post(`${path}/resume`);
  await tab.next({ type: "resumed" });
  await readEverything(ann, id);
  await ann.post(`${path}/cancel`);
  await tab.untilEnded();
  await readEverything(new Client(site), id);
  await ann.record(tab.game);
}
