import { describe, expect, test } from "vitest";
import { ownServer } from "../support/deployment";
import { stopChecked } from "../support/exits";
import { BRISK, ENDLESS, startGame } from "../support/games";
import { request } from "../support/http";
import { eventually, range } from "../support/waiting";
import { openWire, requestHead } from "../support/wire";

const GOING_AWAY = 1001;

describe.concurrent("stopping", () => {
  test.for(["SIGTERM", "SIGINT"] as const)(
    "on %s says goodbye to sockets and idle connections",
    async (signal, context) => {
      const server = await ownServer(context, BRISK);
      const { ann, ben } = await startGame(server, ENDLESS);
      const idle = await openWire(server, requestHead("GET /healthz"));
      await eventually(() => expect(idle.received()).toContain("200 OK"));

      await stopChecked(server.process(), signal);
      expect(await Promise.all([ann.tab.socket.closed, ben.tab.socket.closed])).toEqual([GOING_AWAY, GOING_AWAY]);
      expect(ann.tab.events.filter(({ present }) => present === false)).toEqual([]);
      await idle.closed;
      expect(server.logs()).toMatch(/"draining".*"stopped"/s);
    },
  );

  test("finishes a request that is under way, and takes no new one", async (context) => {
    const server = await ownServer(context, BRISK);
    const body = '{"name": "Last"}';
    const head = requestHead("POST /api/v1/guests", { "Content-Length": body.length, Expect: "100-continue" });
    const wire = await openWire(server, head);
    await eventually(() => expect(wire.received()).toContain("100 Continue"));

    const stopped = stopChecked(server.process());
    await eventually(() => expect(server.logs()).toContain("draining"));
    await expect(request(server, "/healthz")).rejects.toThrow(/ECONNREFUSED|ECONNRESET|hang up/);
    wire.socket.write(body);
    expect(await wire.closed).toMatch(/200 OK.*Connection: close/s);
    await stopped;
    expect(await server.sql("SELECT name FROM users")).toEqual([{ name: "Last" }]);
  });

  test("announces every move that it stored", async (context) => {
    const server = await ownServer(context, BRISK);
    const { id, ann } = await startGame(server, { ...ENDLESS, names: ["Ann"], extraSeats: 1 });
    for (const turn of range(500)) {
      ann.tab.socket.send({ type: "roll", game: id, expected_turn: turn, request_id: `roll-${turn}` });
    }
    await ann.tab.until(({ turn }) => turn > 0);
    await server.restart("SIGTERM");
    expect(await ann.tab.socket.closed).toBe(GOING_AWAY);
    expect((await ann.snapshot(id)).turn).toBe(ann.tab.table.turn);
  });

  test("does not wait for ever for clients that have stalled", async (context) => {
    const server = await ownServer(context, BRISK);
    const { ann } = await startGame(server, ENDLESS);
    await openWire(server, "GET /healthz HT");
    await ann.tab.socket.flush();
    ann.tab.socket.raw.pause();
    await stopChecked(server.process());
    await ann.tab.socket.drop();
  });
});
