import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { startFront } from "../../drills/support/front";
import { archivedEvents } from "../support/archive";
import { Client, signIn } from "../support/client";
import { ownServer } from "../support/deployment";
import {
  BRISK,
  NO_STAND_INS,
  ENDLESS,
  mover,
  play,
  playGame,
  rollInBulk,
  startGame,
  verifiedRecord,
} from "../support/games";
import { metric, refusalIn, request, type Site } from "../support/http";
import { lowerLimit, openDescriptors } from "../support/resources";
import { withStrace } from "../support/strace";
import { atOnce, eventually } from "../support/waiting";
import { openWire } from "../support/wire";

describe.concurrent("out of connections", () => {
  test("past --max-connections, newcomers are told that the server is full", async (context) => {
    const server = await ownServer(context, ["--max-connections", "5"]);
    const stranger = new Client(server);
    const sockets = await atOnce(5, () => stranger.connect());

    const reply = await request(server, "/api/v1/boards");
    expect(refusalIn(reply)).toEqual({ status: 503, code: "unavailable", message: expect.stringContaining("full") });
    expect(reply.headers).toHaveProperty("retry-after");
    await expect(stranger.connect()).rejects.toMatchObject({ status: 503 });
    await sockets[0]!.flush();

    await sockets[0]!.close();
    await eventually(() => stranger.get("/boards"));
  });

  test("a full server is healthy and can be measured, whatever crowd stands at its door", async (context) => {
    const server = await ownServer(context, ["--max-connections", "5"]);
    expect((await request(server, "/healthz?room")).status).toBe(200);
    await eventually(async () => expect(await metric(server, "serpentine_connections")).toBe(1));
    await atOnce(5, () => new Client(server).connect());
    const crowd = await atOnce(100, () => openWire(server));

    expect((await request(server, "/healthz")).status).toBe(200);
    expect((await request(server, "/healthz?room")).status).toBe(404);
    expect((await request(server, "/readyz")).status).toBe(503);
    expect(await metric(server, "serpentine_sockets")).toBe(5);
    for (const { socket } of crowd) socket.destroy();
  });

  test("the shipped HAProxy leaves a full node its players, and sends new ones to the others", async (context) => {
    const nodes = await atOnce(3, () => ownServer(context, ["--max-connections", "20"]));
    const front = await startFront({ nodes: nodes.map((node) => node.process()) });
    context.onTestFinished(async () => void (await front.stop()));
    const fill = async (node: Site) => {
      // Until several tries in a row fail, since a health check holds a place for a moment.
      for (let refused = 0; refused < 3;) {
        refused = await new Client(node).connect().then(
          () => 0,
          () => sleep(20, refused + 1),
        );
      }
    };
    const players = await atOnce(6, () => new Client(front).connect());
    expect(await metric(nodes[0]!, "serpentine_sockets")).toBeGreaterThan(0);

    await fill(nodes[0]!);
    await eventually(async () => {
      for (let newcomer = 0; newcomer < 6; ++newcomer) await signIn(front, "Newcomer");
    });
    for (const player of players) await player.flush();

    await eventually(async () => {
      await Promise.all(nodes.map(fill));
      expect(front.output()).toContain("backend 'nodes' has no server available");
      expect(refusalIn(await request(front, "/api/v1/boards")).message).toContain("full");
    });
    for (const player of players) await player.flush();
  });

  test("with no descriptors left, the server neither spins nor stops its games", async (context) => {
    const server = await ownServer(context, BRISK);
    const { ann } = await startGame(server, { ...ENDLESS, names: ["Ann"], extraSeats: 1 });
    await ann.tab.roll();
    const restore = await lowerLimit(server.process(), "nofile", openDescriptors(server.process()) + 5);
    const crowd = await atOnce(30, () => openWire(server));
    await eventually(() => expect(server.logs()).toContain("accept_failed"));

    // A server that spun would try to accept again and again, and never ask to sleep until something happens.
    await withStrace(server.process().pid, ["-e", "trace=accept,accept4,epoll_wait,epoll_pwait"], (calls) =>
      eventually(() => expect(calls()).toMatch(/EMFILE.*epoll_p?wait[^\n]*, -1\b.*EMFILE/s)),
    );
    await rollInBulk(ann.tab, 5);

    for (const { socket } of crowd) socket.destroy();
    await eventually(() => signIn(server, "Ben"));
    await restore();
  });
});

describe.concurrent("with a full disk", () => {
  const UNAVAILABLE = { status: 503, code: "unavailable" };

  test("writes are refused and unannounced, reads go on, and the same roll works later", async (context) => {
    const server = await ownServer(context, BRISK);
    const game = await startGame(server, { board: "little" });
    const { id, ann } = game;
    const roller = mover(game);
    const before = await ann.snapshot(id);
    const makeRoom = await lowerLimit(server.process(), "fsize", 0);

    expect(await roller.tab.tryRoll(0, "patient")).toMatchObject({ type: "error", code: "unavailable" });
    expect(await ann.refusal("POST", "/games")).toMatchObject(UNAVAILABLE);
    expect(await ann.refusal("POST", `${game.path}/resign`)).toMatchObject(UNAVAILABLE);
    expect(await ann.refusal("POST", "/guests", { name: "Cy" })).toMatchObject(UNAVAILABLE);
    expect((await new Client(server).watch(id)).table).toEqual(before);
    expect(await ann.unfinishedGames()).toEqual([id]);
    expect(await metric(server, "serpentine_store_failures_total")).toBeGreaterThan(0);
    expect((await request(server, "/healthz")).status).toBe(200);

    await makeRoom();
    expect(await roller.tab.tryRoll(0, "patient")).toMatchObject({ type: "moved", turn: 0 });
    const record = await verifiedRecord(await play(game));
    await server.restart("SIGKILL");
    expect(await ann.record(id)).toEqual(record);
  });

  test("nobody loses a turn or a seat for the outage", async (context) => {
    const [TURN_MS, HOLD_MS] = [2000, 4000];
    const args = [...NO_STAND_INS, "--hold-seconds", String(HOLD_MS / 1000)];
    const server = await ownServer(context, args);
    const { id, ann, ben } = await startGame(server, { ...ENDLESS, turn_seconds: TURN_MS / 1000 });
    await ben.tab.socket.drop();
    await ann.tab.next({ type: "presence", present: false });
    const makeRoom = await lowerLimit(server.process(), "fsize", 0);
    await sleep(HOLD_MS + 500);
    const fullUntil = Date.now();
    await makeRoom();

    const later = (await archivedEvents(server, id)).filter(({ at }) => at! >= fullUntil);
    expect(later.find(({ by }) => by === "clock")!.at).toBeGreaterThanOrEqual(fullUntil + TURN_MS);
    expect(later.find(({ type }) => type === "departed")!.at).toBeGreaterThanOrEqual(fullUntil + HOLD_MS);
  });

  test("the server still stops cleanly, and has lost nothing", async (context) => {
    const server = await ownServer(context, BRISK);
    const game = await playGame(server);
    await lowerLimit(server.process(), "fsize", 0);
    await server.restart("SIGTERM");
    await verifiedRecord(game);
  });
});
