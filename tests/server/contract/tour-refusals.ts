import { expect } from "vitest";
import { Client, signIn } from "../support/client";
import type { SingleServer } from "../support/deployment";
import { request, type Site } from "../support/http";
import { lowerLimit } from "../support/resources";
import { eventually } from "../support/waiting";
import { operations, type Operation } from "./documents";

const NOBODYS_ID = "0".repeat(32);
const PARAMETERS: Record<string, string> = { user: "0".repeat(24), seat: "0", round: "1", code: "ZZZZZZ" };

function callWithNothing(site: Site, { method, path }: Operation, headers = {}, body = "") {
  const target = path.replace(/\{(\w+)\}/g, (_, name: string) => PARAMETERS[name] ?? NOBODYS_ID);
  return request(site, target, { method, headers, body });
}

/** Every operation, called with no token, from another site's page, with ids that name nothing and with a wrong body. */
export async function callWrongly(site: Site): Promise<void> {
  const { headers } = await signIn(site, "Clumsy");
  for (const operation of operations) {
    const { status } = await callWithNothing(site, operation);
    expect(status === 401, operation.name).toBe(operation.signIn === "required");
    if (operation.path.includes("{")) await callWithNothing(site, operation, headers);
    if (operation.method === "GET") continue;
    const foreign = await callWithNothing(site, operation, { ...headers, Origin: "http://elsewhere.invalid" });
    expect(foreign.status, operation.name).toBe(403);
    if (operation.method !== "DELETE") await callWithNothing(site, operation, headers, '{"surprise": 1}');
  }

  const client = new Client(site);
  expect(await client.refusal("POST", "/analysis", { board: { snakes: [[5, 9]] } })).toHaveProperty("cells");
  expect(await client.refusal("POST", "/guests", { name: "x".repeat(300_000) })).toMatchObject({ status: 413 });
  await expect(new Client(site, { Authorization: "Bearer wrong" }).connect()).rejects.toThrow();
  await (await client.connect()).ask({ type: "watch", game: NOBODYS_ID }, { code: "not_found" });
}

/** Needs a server with its rate limits. */
export async function meetLimits(site: Site, server: SingleServer): Promise<void> {
  const ann = await signIn(site, "Ann");
  const limited = await eventually(async () => {
    const reply = await ann.call("GET", "/account/export");
    expect(reply.status).toBe(429);
    return reply;
  });
  expect(Number(limited.headers["retry-after"])).toBeGreaterThan(0);

  const restore = await lowerLimit(server.process(), "fsize", 0);
  const unavailable = await ann.call("POST", "/games").finally(restore);
  expect(unavailable.status).toBe(503);
  expect(Number(unavailable.headers["retry-after"])).toBeGreaterThan(0);
}
