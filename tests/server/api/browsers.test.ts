import { describe, expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, fillRoom } from "../support/games";
import { request, type Headers } from "../support/http";

const site = sharedDeployment(BRISK);
const HOST = "games.example";

/** A page that has signed in, whichever node it reaches. */
const pageOf = (token: string, headers: Headers = {}) =>
  new Client(site, { Host: HOST, Cookie: `theme=dark; serpentine_session=${token}`, ...headers });

describe("the session cookie", () => {
  test("is HttpOnly and SameSite, and not Secure over plain HTTP", async () => {
    const { headers, text } = await new Client(site).call("POST", "/guests", { name: "Ann" });
    const attributes = headers["set-cookie"]![0]!.split("; ");
    expect(attributes[0]).toBe(`serpentine_session=${JSON.parse(text).token}`);
    expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax", "Path=/"]));
    expect(attributes).not.toContain("Secure");
    expect(headers["cache-control"]).toBe("no-store");
  });

  test("signs in requests and sockets from the site's own pages, until it is cleared", async () => {
    const page = pageOf((await signIn(site, "Ann")).token, { Origin: `http://${HOST}` });
    const { id } = await page.post("/games");
    expect((await page.watch(id)).table.seats[0]!.present).toBe(true);
    expect((await page.call("DELETE", "/session")).headers["set-cookie"]![0]).toMatch(/session=;.*Max-Age=0/);
    expect(await page.refusal("GET", "/me")).toMatchObject({ status: 401 });
  });

  test("when outdated, does not keep a page from watching or signing in again", async () => {
    const { id } = await fillRoom(site);
    const page = pageOf("0".repeat(64));
    expect(await (await page.watch(id)).tryRoll()).toMatchObject({ code: "not_seated" });
    await page.post("/guests", { name: "Ann" });
  });
});

test.each([
  { Origin: "http://other.example" },
  { Origin: `http://${HOST}.other.example` },
  { Origin: `http://${HOST}:81` },
  { Origin: "null" },
  { Origin: "http://other.example", "X-Forwarded-Host": "other.example" },
  { "Sec-Fetch-Site": "cross-site" },
] as Headers[])("a page that sends %j can neither write nor open a socket", async (headers) => {
  const ann = await signIn(site, "Ann");
  const page = pageOf(ann.token, headers);
  const refused = { status: 403, code: "bad_origin" };
  expect(await page.refusal("POST", "/games")).toMatchObject(refused);
  expect(await page.refusal("POST", "/guests", { name: "Swapped" })).toMatchObject(refused);
  expect(await page.refusal("DELETE", "/session")).toMatchObject(refused);
  await expect(page.connect()).rejects.toMatchObject(refused);
  expect((await page.call("GET", "/me")).headers).not.toHaveProperty("access-control-allow-origin");
  expect(await ann.unfinishedGames()).toEqual([]);
});

test.each(["/", "/some/page", "/api/v1/boards", "/api/v1/nothing"])("%s carries a strict policy", async (path) => {
  const { headers } = await request(site, path);
  const policy = String(headers["content-security-policy"]);
  expect(policy.split("; ")).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"]),
  );
  expect(policy).not.toMatch(/unsafe|\*/);
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "same-origin" });
});
