import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Client, signIn } from "../server/support/client";
import { ownServer } from "../server/support/deployment";
import { metric, type Site } from "../server/support/http";
import { asPage, overSixConnections } from "../server/support/noise";
import { openCup } from "../server/support/tournaments";
import { atOnce, range } from "../server/support/waiting";
import { openWire, requestHead, type Wire } from "../server/support/wire";
import { arrive, expectAllToPlay, type Pupil } from "./support/pupil";

const PUPILS = 1000;
const ARRIVING_MS = 120_000;
const PLAYING_MS = 120_000;
/** More than the server lets one address hold. */
const HOARD = 8500;
const NOISE_PAUSE_MS = 100;
const ONE_ROUND = { format: "swiss", rounds: 1, table_size: 4, turn_seconds: 30, board: "little" };

/** Each makes a batch of calls, and says whether any was refused for its rate. */
async function waysToBeNoisy(site: Site, path: string): Promise<Record<string, () => Promise<boolean>>> {
  const script = new Client(site);
  const page = new Client(overSixConnections(site), asPage());
  const player = await signIn(overSixConnections(site), "Noisy", asPage());
  const socket = await player.connect();
  const flood = (client: Client, method: string, target: string, body?: object) => async () =>
    (await atOnce(6, () => client.call(method, target, body))).some(({ status }) => status === 429);
  return {
    "a script making guests": flood(script, "POST", "/guests", { name: "Noisy" }),
    "a script guessing codes": flood(script, "GET", "/tournament-codes/OOOOOOO"),
    "a page making guests": flood(page, "POST", "/guests", { name: "Noisy" }),
    "a page guessing codes": flood(page, "GET", "/tournament-codes/OOOOOOO"),
    "a page polling": flood(page, "GET", `${path}?brief=1`),
    "a player polling": flood(player, "GET", `${path}/standings`),
    "a player asking who they are": flood(player, "GET", "/me"),
    "a player sending frames": async () => {
      for (let frame = 0; frame < 20; ++frame) socket.send({ type: "ping" });
      return socket.messages.some(({ code }) => code === "rate_limited");
    },
  };
}

async function hoardConnections(site: Site): Promise<Wire[]> {
  const wires: Wire[] = [];
  while (wires.length < HOARD) wires.push(...(await atOnce(50, () => openWire(site, requestHead("HEAD /")))));
  return wires;
}

test(`${PUPILS} new pupils behind one address enter and play, beside a noisy one`, async (context) => {
  const site = await ownServer(context);
  const cup = await openCup(site, 0, ONE_ROUND);
  const { code } = await cup.read();
  const pupils: Pupil[] = [];
  const limited = new Set<string>();
  let noisy = true;

  const ways = await waysToBeNoisy(site, cup.path);
  const noise = Object.entries(ways).map(async ([way, flood]) => {
    // Its own connections are closed for its hoard like any others.
    for (; noisy; await sleep(NOISE_PAUSE_MS)) if (await flood().catch(() => false)) limited.add(way);
  });
  const hoard = sleep(ARRIVING_MS / 2).then(() => hoardConnections(site));
  context.onTestFinished(async () => {
    noisy = false;
    for (const pupil of pupils) pupil.leave();
    for (const { socket } of await hoard) socket.destroy();
    await Promise.all(noise);
  });

  let slowestMs = 0;
  const arrivals = range(PUPILS).map(async (number) => {
    await sleep((number * ARRIVING_MS) / PUPILS);
    const cameAt = Date.now();
    pupils.push(await arrive(site, code!, number, { thinkMs: 1000 }));
    slowestMs = Math.max(slowestMs, Date.now() - cameAt);
  });
  await Promise.all(arrivals);
  const connections = await metric(site, "serpentine_connections");
  await expectAllToPlay(cup, pupils, PLAYING_MS);

  expect([...limited].sort()).toEqual(Object.keys(ways).sort());
  console.log(
    `The slowest pupil took ${slowestMs} ms to enter; ${connections} connections at the start; ` +
      `load average ${loadavg()[0]!.toFixed(1)}`,
  );
});
