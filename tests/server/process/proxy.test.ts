import { describe, expect, test } from "vitest";
import { startFront } from "../../drills/support/front";
import { Client } from "../support/client";
import { ownServer } from "../support/deployment";
import type { Headers, Site } from "../support/http";
import { asPage } from "../support/noise";
import { atOnce } from "../support/waiting";

const WRONG_CODES_BY_ADDRESS = 600;
const AT_A_TIME = 15;

async function guess(site: Site, forwardedFor: string): Promise<number> {
  return (await new Client(site, { ...asPage(), "X-Forwarded-For": forwardedFor }).call("GET", "/codes/OOOOOO")).status;
}

/** Whether guesses that claim these addresses share one allowance. */
async function shareAnAllowance(site: Site, addressOf: (guess: number) => string): Promise<boolean> {
  // A few at a time, so that HAProxy's health checks are not kept waiting.
  for (let sent = 0; sent <= WRONG_CODES_BY_ADDRESS; sent += AT_A_TIME) {
    const statuses = await atOnce(AT_A_TIME, (index) => guess(site, addressOf(sent + index)));
    if (statuses.includes(429)) return true;
    expect(new Set(statuses)).toEqual(new Set([404]));
  }
  return false;
}

const signInWith = (site: Site, headers: Headers) => new Client(site, headers).call("POST", "/guests", { name: "Ann" });
const THROUGH_TLS = { "X-Forwarded-Proto": "https" };
const RENAMED = { "X-Forwarded-Host": "games.example", Origin: "https://games.example" };

describe("a trusted proxy", () => {
  const args = ["--trusted-proxy", "192.0.2.0/24,127.0.0.1"];

  test("is believed about each client's address", async (context) => {
    const site = await ownServer(context, args);
    expect(await shareAnAllowance(site, (index) => `203.0.113.${index % 250}`)).toBe(false);
    expect(await shareAnAllowance(site, () => "198.51.100.7")).toBe(true);
    expect(await guess(site, "198.51.100.8")).toBe(404);
  });

  test("may add each client's port", async (context) => {
    const site = await ownServer(context, args);
    expect(await shareAnAllowance(site, (index) => `198.51.100.7:${4000 + index}`)).toBe(true);
    expect(await guess(site, "198.51.100.8:4000")).toBe(404);
    expect(await guess(site, "[2001:db8::1]:4000")).toBe(404);
  });

  test("is not believed about what a client wrote before it", async (context) => {
    const site = await ownServer(context, args);
    expect(
      await shareAnAllowance(site, (index) => `203.0.113.${index % 250}, 198.51.100.7, 192.0.2.${index % 250}`),
    ).toBe(true);
  });

  test("has the addresses of one IPv6 network counted together", async (context) => {
    const site = await ownServer(context, args);
    expect(await shareAnAllowance(site, (index) => `2001:db8::${index}`)).toBe(true);
    expect(await guess(site, "2001:db8:0:1::1")).toBe(404);
  });

  test("is believed about the scheme and the host", async (context) => {
    const site = await ownServer(context, args);
    expect((await signInWith(site, THROUGH_TLS)).headers["set-cookie"]![0]).toContain("Secure");
    expect((await signInWith(site, RENAMED)).status).toBe(200);
  });
});

test.for([
  ["no proxy", []],
  ["another proxy", ["--trusted-proxy", "192.0.2.0/24"]],
] as const)("with %s trusted, forwarded headers are ignored", async ([, args], context) => {
  const site = await ownServer(context, [...args]);
  expect(await shareAnAllowance(site, (index) => `203.0.113.${index % 250}`)).toBe(true);
  expect((await signInWith(site, THROUGH_TLS)).headers["set-cookie"]![0]).not.toContain("Secure");
  expect((await signInWith(site, RENAMED)).status).toBe(403);
});

test("the shipped HAProxy passes on what a TLS proxy says, and lets no player choose an address", async (context) => {
  const [TLS_PROXY, PLAYER] = ["127.0.0.2", "127.0.0.3"];
  const node = (await ownServer(context, ["--trusted-proxy", `127.0.0.1,${TLS_PROXY}`])).process();
  const front = await startFront({ nodes: [node, node, node] });
  context.onTestFinished(async () => void (await front.stop()));

  const throughTls = { ...front, from: TLS_PROXY };
  expect((await signInWith(throughTls, THROUGH_TLS)).headers["set-cookie"]![0]).toContain("Secure");
  expect((await signInWith(throughTls, RENAMED)).status).toBe(200);
  expect(await shareAnAllowance(throughTls, () => "198.51.100.7")).toBe(true);
  expect(await guess(throughTls, "198.51.100.8")).toBe(404);

  expect(await shareAnAllowance({ ...front, from: PLAYER }, (index) => `203.0.113.${index % 250}`)).toBe(true);
});
