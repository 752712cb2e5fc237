import { expect, test } from "vitest";
import { sharedDeployment } from "../support/deployment";
import { request } from "../support/http";

const site = sharedDeployment();

test.each([
  ["an answer", "/api/v1/boards", {}],
  ["a refusal", "/api/v1/me", {}],
  ["the refusal of an unread request", "/healthz", { Padding: "a".repeat(20_000) }],
  ["a failed upgrade", "/api/v1/socket", { Connection: "Upgrade", Upgrade: "websocket" }],
])("%s is dated", async (_, path, headers) => {
  const before = Math.floor(Date.now() / 1000) * 1000;
  const date = (await request(site, path, { headers })).headers.date!;
  expect(date).toBe(new Date(date).toUTCString());
  expect(Date.parse(date)).toBeGreaterThanOrEqual(before);
  expect(Date.parse(date)).toBeLessThanOrEqual(Date.now());
});

test.each([
  ["GET", "/api/v1/guests", "POST"],
  ["PUT", "/api/v1/sessions", "DELETE, POST"],
  ["DELETE", "/api/v1/tournaments", "GET, HEAD, POST"],
  ["POST", "/healthz", "GET, HEAD"],
  ["POST", "/", "GET, HEAD"],
])("%s %s is told what is allowed", async (method, path, allow) => {
  expect(await request(site, path, { method })).toMatchObject({ status: 405, headers: { allow } });
});
