import { describe, expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { ownServer, sharedDeployment } from "../support/deployment";
import { BRISK, ENDLESS, rollInBulk, startGame } from "../support/games";
import { metric } from "../support/http";
import { Socket } from "../support/socket";
import { Tab } from "../support/tab";
import { eventually } from "../support/waiting";
import { exchange, openWire, requestHead } from "../support/wire";

const site = sharedDeployment(BRISK);

describe.concurrent("a client that stalls", () => {
  test("on a socket is dropped and counts as absent, while one that only answers pings is kept", async () => {
    const { id, ann, ben } = await startGame(site, ENDLESS);
    const silent = await Tab.open(await Socket.open(site, ben.headers, { autoPong: false }), id);
    await ben.tab.socket.close();
    await silent.socket.closed;
    await ann.tab.next({ type: "presence", user: ben.user.id, present: false });

    // Ann has been quiet for longer than Ben was.
    expect(await ann.tab.next({ type: "heartbeat" })).toMatchObject({ game: id, version: expect.any(Number) });
    await ann.tab.socket.flush();
  });

  test("before, in or after the headers is timed out", async () => {
    const [nothing, head, body] = await Promise.all([
      exchange(site, ""),
      exchange(site, "GET /healthz HTTP/1.1\r\nHo"),
      exchange(site, requestHead("POST /api/v1/guests", { "Content-Length": 50 }) + '{"name"'),
    ]);
    expect(nothing).toBe("");
    expect(head).toMatch(/^HTTP\/1.1 408.*"timeout"/s);
    expect(body).toMatch(/^HTTP\/1.1 408.*"timeout"/s);
  });

  test("by sending a byte at a time is timed out all the same", async ({ onTestFinished }) => {
    const wire = await openWire(site, "GET /healthz HTTP/1.1\r\nPadding: ");
    const drip = setInterval(() => wire.received() || wire.socket.write("a"), 200);
    onTestFinished(() => clearInterval(drip));
    expect(await wire.closed).toMatch(/^HTTP\/1.1 408/);
  });

  test("as a spectator is dropped, holds up nobody, and can watch again", async (context) => {
    const server = await ownServer(context, BRISK);
    const { id, ann } = await startGame(server, { ...ENDLESS, names: ["Ann"], extraSeats: 7 });
    const stranger = new Client(server);
    const [stalled, attentive] = [await stranger.watch(id), await stranger.watch(id)];
    stalled.socket.raw.pause();

    while ((await metric(server, "serpentine_slow_sockets_dropped_total")) === 0) {
      expect(ann.tab.table.turn, "turns played with the spectator still connected").toBeLessThan(4800);
      // So that it is not dropped for silence instead.
      stalled.socket.raw.pong();
      await rollInBulk(ann.tab, 100);
    }
    const { turn } = ann.tab.table;
    await attentive.until((table) => table.turn === turn);
    stalled.socket.raw.resume();
    await stalled.socket.closed;
    expect(stalled.table.turn).toBeLessThan(turn);
    expect((await stranger.watch(id)).table.turn).toBe(turn);
  });

  test("and then vanishes, at any step, leaves nothing behind", async (context) => {
    const server = await ownServer(context, BRISK);
    const [ann, ben] = await Promise.all([signIn(server, "Ann"), signIn(server, "Ben")]);
    const { id } = await ann.post("/games");
    const post = (path: string, body: string) =>
      requestHead(`POST /api/v1${path}`, { ...ben.headers, "Content-Length": body.length }) + body;
    const upgrade = requestHead("GET /api/v1/socket", {
      ...ben.headers,
      Connection: "Upgrade",
      Upgrade: "websocket",
      "Sec-WebSocket-Version": 13,
      "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
    });
    const requests = [
      post("/guests", '{"name": "Cy"}'),
      post("/games", "{}"),
      post(`/games/${id}/join`, "{}"),
      upgrade,
    ];
    const fragments = requests.flatMap((text) => [0, 10, 60, -1].map((end) => text.slice(0, end)));
    for (const bytes of [...fragments, upgrade, `${upgrade}\x01`]) (await openWire(server, bytes)).socket.destroy();

    await eventually(async () => expect(await metric(server, "serpentine_connections")).toBe(1));
    expect(await metric(server, "serpentine_sockets")).toBe(0);
    expect((await ann.snapshot(id)).seats).toHaveLength(1);
    expect(await ben.unfinishedGames()).toEqual([]);
    expect(await server.sql("SELECT name FROM users WHERE name = 'Cy'")).toEqual([]);
  });
});
