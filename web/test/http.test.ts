import { afterEach, beforeEach, expect, expectTypeOf, test, vi } from "vitest";
import { addressOf, call } from "../src/api/http";
import type { Snapshot } from "../src/api/types";

const fetch = vi.fn(async (address: string, { method, body }: RequestInit) => Response.json({ address, method, body }));

beforeEach(() => void vi.stubGlobal("fetch", fetch));
afterEach(() => void vi.unstubAllGlobals());

test("a call fills in its route, so that no value can change the path or the query", async () => {
  expect(await call("GET /users/{user}/games", { path: { user: "a/b?{user}" }, query: { before: "1&x=2" } })).toEqual({
    method: "GET",
    address: "/api/v1/users/a%2Fb%3F%7Buser%7D/games?before=1%26x%3D2",
  });
  expect(await call("POST /games/{game}/resign", { path: { game: "g" }, body: { seat: 0 } })).toEqual({
    method: "POST",
    address: "/api/v1/games/g/resign",
    body: '{"seat":0}',
  });
  expect(addressOf("DELETE /games/{game}/seats/{seat}", { path: { game: "g", seat: 0 } })).toBe(
    "/api/v1/games/g/seats/0",
  );
});

// It is tsc that checks this one.
test("a call that api/ does not allow does not compile", async () => {
  expectTypeOf(await call("GET /games/{game}", { path: { game: "g" } })).toEqualTypeOf<Snapshot>();
  // @ts-expect-error The path has no such method.
  await call("PUT /me");
  // @ts-expect-error It lacks the path's parameter.
  await call("GET /games/{game}");
  // @ts-expect-error It lacks the body.
  await call("POST /guests");
  // @ts-expect-error The body has no such key.
  await call("POST /queue", { body: { players: 2 } });
  // @ts-expect-error The route takes no body.
  await call("GET /me", { body: {} });
});
