import { expect, test } from "vitest";
import { archivedGame } from "../support/archive";
import { ownServer } from "../support/deployment";
import { BRISK, playGame } from "../support/games";
import { metric, request, type Headers, type Site } from "../support/http";
import { eventually } from "../support/waiting";

test("a server is healthy and ready as soon as it says so", async (context) => {
  const server = await ownServer(context);
  for (const path of ["/healthz", "/readyz"]) {
    expect(await request(server, path)).toMatchObject({ status: 200, headers: { "cache-control": "no-store" } });
    expect((await request(server, path, { method: "POST" })).status).toBe(405);
  }
  expect(await metric(server, "serpentine_ready")).toBe(1);
});

test("metrics are not for those who come through a proxy, unless they have the token", async (context) => {
  const [plain, guarded] = await Promise.all([ownServer(context), ownServer(context, ["--metrics-token", "sesame"])]);
  const status = async (site: Site, headers: Headers) => (await request(site, "/metrics", { headers })).status;
  for (const name of ["X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via"]) {
    expect(await status(plain, { [name]: "10.0.0.7" }), name).toBe(403);
  }
  const proxied = { "X-Forwarded-For": "198.51.100.7" };
  expect(await status(plain, { ...proxied, Authorization: "Bearer " })).toBe(403);
  expect(await status(guarded, { ...proxied, Authorization: "Bearer sesam" })).toBe(403);
  expect(await status(guarded, { ...proxied, Authorization: "Bearer sesame" })).toBe(200);
  expect(await status(guarded, {})).toBe(200);
});

test("metrics count what happened", async (context) => {
  const server = await ownServer(context, BRISK);
  const { id, ann, ben } = await playGame(server);
  await ann.tab.tryRoll();
  await ben.tab.socket.close();
  await archivedGame(server, id);

  const expected = {
    serpentine_games_created_total: 1,
    serpentine_games_archived_total: 1,
    serpentine_moves_total: ann.tab.moves.length,
    serpentine_roll_seconds_count: ann.tab.moves.length,
    'serpentine_refusals_total{code="not_playing"}': 1,
    serpentine_sockets: 1,
    serpentine_store_failures_total: 0,
  };
  for (const [name, value] of Object.entries(expected)) {
    await eventually(async () => expect(await metric(server, name), name).toBe(value));
  }
});

test("metrics are in Prometheus's text format, and name no game or player", async (context) => {
  const server = await ownServer(context, BRISK);
  const { id, ann } = await playGame(server);
  await ann.refusal("POST", `/games/${id}/start`);
  const { headers, text } = await request(server, "/metrics");
  expect(headers["content-type"]).toMatch(/^text\/plain; version=0.0.4/);
  for (const line of text.trimEnd().split("\n")) {
    expect(line).toMatch(/^(# (HELP|TYPE) serpentine_\w+ .+|serpentine_\w+(\{\w+="[^"]+"\})? [\d.e+-]+)$/);
  }
  expect(text).not.toContain(id);
  expect(text).not.toContain(ann.user.id);
});
