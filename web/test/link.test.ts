import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  CONNECT_TIMEOUT_MS,
  Link,
  MAX_BACKOFF_MS,
  PING_TIMEOUT_MS,
  PROBE_INTERVAL_MS,
  QUIET_MS,
} from "../src/live/link";
import { FakeNetwork } from "./fake-network";

let network: FakeNetwork;
let link: Link;
const listener = { opened: vi.fn(), received: vi.fn(), lost: vi.fn() };

beforeEach(() => {
  vi.useFakeTimers();
  network = new FakeNetwork();
  link = new Link(network, listener);
  link.start();
});

afterEach(() => {
  vi.clearAllTimers();
  vi.clearAllMocks();
  vi.restoreAllMocks();
});

/** Drops the socket, and returns how long the link waited before opening the next. */
async function backOff(): Promise<number> {
  const droppedAt = Date.now();
  network.latest.drop();
  await vi.advanceTimersToNextTimerAsync();
  return network.latest.createdAt - droppedAt;
}

async function backOffs(count: number, before = () => {}): Promise<number[]> {
  const waits = [];
  while (waits.length < count) {
    before();
    waits.push(await backOff());
  }
  return waits;
}

test("a silent socket is pinged, then given up without waiting for it to close", () => {
  const silent = network.latest;
  silent.accept();
  vi.advanceTimersByTime(QUIET_MS);
  expect(silent.sent("ping")).toHaveLength(1);
  expect(listener.lost).not.toHaveBeenCalled();

  vi.advanceTimersByTime(PING_TIMEOUT_MS + MAX_BACKOFF_MS);
  expect(listener.lost).toHaveBeenCalledOnce();
  expect(silent.closed).toBe(true);
  expect(network.sockets).toHaveLength(2);

  silent.deliver({ type: "heartbeat" });
  expect(listener.received).not.toHaveBeenCalled();
});

test("a socket that answers after the tab was frozen for 90 s is kept", () => {
  network.latest.accept();
  vi.setSystemTime(Date.now() + 90_000);
  link.check();
  expect(network.latest.sent("ping")).toHaveLength(1);
  network.latest.deliver({ type: "heartbeat" });
  vi.advanceTimersByTime(PING_TIMEOUT_MS);
  expect(listener.lost).not.toHaveBeenCalled();
});

test("a socket that never opens is given up", () => {
  vi.advanceTimersByTime(CONNECT_TIMEOUT_MS + MAX_BACKOFF_MS);
  expect(network.sockets.map((socket) => socket.closed)).toEqual([true, false]);
});

test("the back-off doubles up to its cap, even when the server accepts each socket before dropping it", async () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  const waits = await backOffs(7, () => network.latest.accept());
  expect(waits).toEqual([400, 800, 1600, 3200, 5000, 5000, 5000]);
});

test("the back-off is jittered", async () => {
  const capped = (await backOffs(30)).slice(5);
  expect(new Set(capped).size).toBeGreaterThan(10);
  expect(Math.min(...capped)).toBeGreaterThanOrEqual(MAX_BACKOFF_MS / 2);
});

test("a socket that lasted resets the back-off", async () => {
  await backOffs(6);
  network.latest.accept();
  vi.setSystemTime(Date.now() + 60_000);
  expect(await backOff()).toBeLessThanOrEqual(400);
});

test("a returning network ends the wait, and opens only one socket", () => {
  network.latest.drop();
  link.check();
  link.check();
  vi.advanceTimersByTime(MAX_BACKOFF_MS);
  expect(network.sockets).toHaveLength(2);
});

test("a stopped link stays stopped", () => {
  network.latest.drop();
  link.stop();
  link.check();
  expect(vi.getTimerCount()).toBe(0);
  expect(network.sockets).toHaveLength(1);
});

describe("after two failures", () => {
  beforeEach(async () => {
    await backOff();
    expect(network.probes).toBe(0);
    network.latest.drop();
  });

  test.each(["refuses", "hangs"] as const)("no socket is tried while HTTP %s, and one is soon after", async (http) => {
    network.http = http;
    await vi.advanceTimersByTimeAsync(120_000);
    expect(network.sockets).toHaveLength(2);
    expect(network.probes).toBeGreaterThan(8);

    network.http = "answers";
    const returnedAt = Date.now();
    while (network.sockets.length === 2) await vi.advanceTimersToNextTimerAsync();
    expect(Date.now() - returnedAt).toBeLessThanOrEqual(http === "hangs" ? PROBE_INTERVAL_MS : MAX_BACKOFF_MS);
  });

  test("a returning network does not wait for a probe that hangs, and opens only one socket", async () => {
    network.http = "hangs";
    await vi.advanceTimersToNextTimerAsync();
    network.http = "answers";
    link.check();
    link.check();
    await vi.advanceTimersByTimeAsync(0);
    expect(network.sockets.map((socket) => socket.closed)).toEqual([true, true, false]);
  });

  test("an answer that comes once the link has stopped opens nothing", async () => {
    link.check();
    link.stop();
    await vi.advanceTimersByTimeAsync(MAX_BACKOFF_MS);
    expect([network.probes, network.sockets.length]).toEqual([1, 2]);
  });
});
