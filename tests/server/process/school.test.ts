// tests/drills/school.test.ts has the whole school.
import { expect, test } from "vitest";
import { arrive, expectAllToPlay, type Pupil } from "../../drills/support/pupil";
import { RELEASE_BINARY, startServer } from "../../support/server";
import { Client, signIn } from "../support/client";
import { ownServer } from "../support/deployment";
import { stopChecked } from "../support/exits";
import { request } from "../support/http";
import { openCup } from "../support/tournaments";
import { atOnce, eventually } from "../support/waiting";
import { openWire, requestHead } from "../support/wire";

test("a year of 260 new pupils behind one address enters a tournament at once, and plays", async (context) => {
  // Under the sanitizers a crowd like this makes pings time out.
  const server = await startServer({ binary: RELEASE_BINARY });
  context.onTestFinished(() => stopChecked(server));
  const site = { url: () => server.url };
  const cup = await openCup(site, 0, { format: "swiss", rounds: 1, table_size: 4, board: { size: 10 } });
  const { code } = await cup.read();
  const pupils: Pupil[] = [];
  context.onTestFinished(() => pupils.forEach((pupil) => pupil.leave()));
  await atOnce(260, async (number) => pupils.push(await arrive(site, code!, number, { thinkMs: 200 })));
  await expectAllToPlay(cup, pupils);
});

test("whoever fills a server with idle connections loses the oldest, and shuts nobody out", async (context) => {
  const site = await ownServer(context, ["--max-connections", "300"]);
  const socket = await (await signIn(site, "Ann")).connect();
  const hoard = [];
  while (hoard.length < 350) hoard.push(await openWire(site, requestHead("HEAD /healthz")));

  expect((await request({ ...site, from: "127.0.0.2" }, "/api/v1/boards")).status).toBe(200);
  await eventually(() => new Client(site).connect());
  await socket.flush();
  expect(hoard[0]!.socket.destroyed).toBe(true);
  expect(hoard.at(-1)!.socket.destroyed).toBe(false);
});
