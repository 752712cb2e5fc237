import { fileURLToPath } from "node:url";
import { expect, test, type TestContext } from "vitest";
import { Client } from "../support/client";
import { outputOf } from "../support/commands";
import { ownServer } from "../support/deployment";
import { request, type Site } from "../support/http";
import { PATIENT } from "../support/quick-play";
import { messageTypes, operations } from "./documents";
import { Inspector } from "./inspector";
import { tap } from "./tap";
import { arrangeRoom, interruptGame, playWithPowerUps } from "./tour-games";
import { designBoard, keepAccount, meetFriends, playRanked } from "./tour-lobby";
import { callWrongly, meetLimits } from "./tour-refusals";
import { directKnockout, finishSwiss } from "./tour-tournaments";

const inCheckout = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

async function inspectedServer(context: TestContext, inspector: Inspector, args: string[]) {
  const server = await ownServer(context, args);
  const site = await tap(server, inspector);
  context.onTestFinished(() => site.close());
  return { server, site };
}

async function monitor(site: Site): Promise<void> {
  for (const path of ["/healthz", "/readyz", "/metrics"]) await request(site, path);
}

test("every operation and every message is as the documents say", { timeout: 120_000 }, async (context) => {
  const inspector = new Inspector();
  const { server, site } = await inspectedServer(context, inspector, [...PATIENT, "--bots-after-ms", "0"]);
  const tours = [monitor, keepAccount, meetFriends, playRanked, designBoard, arrangeRoom, playWithPowerUps];
  for (const tour of [...tours, finishSwiss, directKnockout, callWrongly, interruptGame]) await tour(site, server);
  const limited = await inspectedServer(context, inspector, []);
  await meetLimits(limited.site, limited.server);

  const unmet = (all: string[], met: Set<string>) => all.filter((name) => !met.has(name));
  const operationNames = operations.map(({ name }) => name);
  expect.soft([...inspector.faults]).toEqual([]);
  expect.soft(unmet(operationNames, inspector.operations), "operations that never succeeded").toEqual([]);
  expect.soft(unmet(messageTypes("client"), inspector.messages.client), "messages never sent").toEqual([]);
  expect.soft(unmet(messageTypes("server"), inspector.messages.server), "messages never received").toEqual([]);
  expect([...inspector.statuses].sort()).toEqual([101, 200, 400, 401, 403, 404, 409, 413, 429, 503]);
});

test("the example client plays a game to its end, within the documents", async (context) => {
  const inspector = new Inspector();
  const { site } = await inspectedServer(context, inspector, PATIENT);
  const output = await outputOf(inCheckout("node_modules/.bin/vite-node"), [
    inCheckout("examples/client/play.ts"),
    site.url(),
  ]);

  const lines = output.trim().split("\n");
  const { turns, ranks } = await new Client(site).record(lines[0]!.replace("Game ", ""));
  expect(lines.slice(1)).toEqual([
    ...turns.map(({ seat, faces, to }) => `Seat ${seat} threw ${faces} and is on ${to}.`),
    `Seat ${ranks!.indexOf(1)} won.`,
  ]);
  expect(turns.at(-1)!.outcome).toBe("won");
  expect([...inspector.faults]).toEqual([]);
});
