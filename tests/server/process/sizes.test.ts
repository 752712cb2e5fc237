import { afterEach, describe, expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK } from "../support/games";
import { refusalIn, request } from "../support/http";
import { atOnce, eventually } from "../support/waiting";
import { exchange, openWire, requestHead } from "../support/wire";

const [HEADER_BYTES, BODY_BYTES, FRAME_BYTES] = [16 * 1024, 256 * 1024, 4 * 1024];
const site = sharedDeployment(BRISK);
const stranger = new Client(site);
const GUEST = '{"name": "Ann"}';
const SIGN_IN = "POST /api/v1/guests";
const statusesIn = (replies: string) => [...replies.matchAll(/HTTP\/1\.1 (\d+)/g)].map((match) => Number(match[1]));

afterEach(async () => expect((await request(site, "/readyz")).status).toBe(200));

describe("the limit", () => {
  test("on headers is stated when passed", async () => {
    const withPadding = (bytes: number) => request(site, "/healthz", { headers: { Padding: "a".repeat(bytes) } });
    expect((await withPadding(HEADER_BYTES - 500)).status).toBe(200);
    for (const bytes of [HEADER_BYTES + 1, 4 * HEADER_BYTES]) {
      const refusal = refusalIn(await withPadding(bytes));
      expect(refusal).toEqual({ status: 413, code: "too_large", message: expect.stringContaining("16384") });
    }
  });

  test("on headers holds for many small ones", async () => {
    const headers = Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`Padding-${index}`, "a".repeat(80)]));
    expect((await request(site, "/healthz", { headers })).status).toBe(413);
  });

  test("on a body is exact", async () => {
    await stranger.post("/guests", GUEST.padEnd(BODY_BYTES));
    const refusal = await stranger.refusal("POST", "/guests", GUEST.padEnd(BODY_BYTES + 1));
    expect(refusal).toEqual({ status: 413, code: "too_large", message: expect.stringContaining("262144") });
  });

  test("on a body is applied before the body is sent", async () => {
    const head = requestHead(SIGN_IN, { "Content-Length": 10 ** 10, Expect: "100-continue" });
    expect(statusesIn(await exchange(site, head))).toEqual([413]);
  });

  test("on a body holds for one sent in chunks", async () => {
    const chunks = `1000\r\n${" ".repeat(0x1000)}\r\n`.repeat(65);
    const head = requestHead(SIGN_IN, { "Transfer-Encoding": "chunked" });
    expect(statusesIn(await exchange(site, head + chunks))).toEqual([413]);
  });

  test("on nesting holds in bodies and frames", async () => {
    expect((await stranger.refusal("POST", "/guests", "[".repeat(100_000))).message).toMatch(/16 levels deep/);
    const socket = await stranger.connect();
    socket.raw.send('{"a":'.repeat(800));
    expect((await socket.next({ code: "bad_request" })).message).toMatch(/16 levels deep/);
  });

  test("on a frame is exact, and passing it closes the socket as too big", async () => {
    const socket = await stranger.connect();
    socket.raw.send('{"type": "ping"}'.padEnd(FRAME_BYTES));
    await socket.next({ type: "heartbeat" });
    socket.raw.send('{"type": "ping"}'.padEnd(FRAME_BYTES + 1));
    expect(await socket.closed).toBe(1009);
  });

  test("on the games that one socket follows is stated when passed", async () => {
    const rooms = await atOnce(257, async () => (await signIn(site, "Host")).post("/games"));
    const socket = await stranger.connect();
    for (const { id } of rooms) socket.send({ type: "watch", game: id });
    const refusal = { code: "too_many_rooms", game: rooms[256]!.id, message: expect.stringContaining("256") };
    expect(await socket.next({ type: "error" })).toMatchObject(refusal);
  });

  test("on a frame holds for one sent in fragments", async () => {
    const socket = await stranger.connect();
    for (let fragment = 0; fragment < 5; ++fragment) socket.raw.send(" ".repeat(1000), { fin: false });
    expect(await socket.closed).toBe(1009);
  });
});

describe("malformed input", () => {
  test.each([
    ["words", "hello there\r\n\r\n"],
    ["bytes", "\x00\x01\x02\xff\r\n\r\n"],
    ["an unknown version", "GET / HTTP/9.9\r\n\r\n"],
    ["a target with no slash", "GET healthz HTTP/1.1\r\n\r\n"],
    ["a header with no colon", "GET / HTTP/1.1\r\nHost\r\n\r\n"],
    ["a negative length", requestHead(SIGN_IN, { "Content-Length": -1 })],
    ["two lengths", requestHead(SIGN_IN, { "Content-Length": 1, "content-length": 2 }) + "{}"],
    [
      "a length and chunks",
      requestHead(SIGN_IN, { "Content-Length": 5, "Transfer-Encoding": "chunked" }) + "0\r\n\r\n",
    ],
    ["a bad chunk", requestHead(SIGN_IN, { "Transfer-Encoding": "chunked" }) + "zz\r\n"],
  ])("such as %s gets one refusal and a hang-up", async (_, bytes) => {
    const reply = await exchange(site, bytes);
    expect(statusesIn(reply)).toEqual([400]);
    expect(reply).toContain("not valid HTTP");
  });

  test("such as a text frame that is not UTF-8 closes the socket", async () => {
    const socket = await stranger.connect();
    socket.raw.send(Buffer.from([0xff, 0xfe]), { binary: false });
    expect(await socket.closed).toBe(1007);
  });

  test("such as an upgrade with no key is refused", async () => {
    const head = requestHead("GET /api/v1/socket", { Connection: "Upgrade", Upgrade: "websocket" });
    expect(statusesIn(await exchange(site, head))).toEqual([400]);
  });
});

describe("unusual but sound HTTP", () => {
  test("is answered in order when pipelined, with no body for HEAD", async () => {
    const requests = [
      requestHead("HEAD /healthz"),
      requestHead(SIGN_IN, { "Content-Length": GUEST.length }) + GUEST,
      requestHead("GET /api/v1/nothing", { Connection: "close" }),
    ];
    const replies = await exchange(site, requests.join(""));
    expect(statusesIn(replies)).toEqual([200, 200, 404]);
    expect(replies).not.toContain('"status"');
  });

  test("is told to continue when it asks", async () => {
    const headers = { "Content-Length": GUEST.length, Expect: "100-continue", Connection: "close" };
    const wire = await openWire(site, requestHead(SIGN_IN, headers));
    await eventually(() => expect(statusesIn(wire.received())).toEqual([100]));
    wire.socket.write(GUEST);
    expect(statusesIn(await wire.closed)).toEqual([100, 200]);
  });
});
