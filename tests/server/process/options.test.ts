import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "../../support/server";
import { signIn } from "../support/client";
import { serpentine } from "../support/commands";
import { ownServer } from "../support/deployment";
import { stopChecked } from "../support/exits";
import { ownFolder } from "../support/folders";

test.for([
  ["--listen", "8080", /--listen.*HOST:PORT/],
  ["--listen", "127.0.0.1:65536", /--listen.*65536/],
  ["--listen", "127.0.0.1:99999", /--listen.*99999/],
  ["--listen", "::1:8080", /--listen.*\[::1\]:8080/],
  ["--listen", "127.0.0.1:http", /--listen/],
  ["--hold-seconds", "0", /--hold-seconds/],
  ["--hold-seconds", "soon", /--hold-seconds/],
  ["--stand-in-ms", "-1", /--stand-in-ms/],
  ["--bot-delay-ms", "1.5", /--bot-delay-ms/],
  ["--max-connections", "-1", /--max-connections/],
  ["--log-level", "loud", /--log-level.*loud/],
  ["--trusted-proxy", "192.0.2.0/33", /192.0.2.0\/33/],
  ["--web-dir", "no-such-folder", /no-such-folder/],
  ["--colour", "red", /--colour/],
] as const)("%s %s is refused by name, and no data folder is made", async ([flag, value, cause], context) => {
  const data = join(ownFolder(context), "data");
  const options = { "--listen": "127.0.0.1:0", "--data": data, [flag]: value };
  const outcome = await serpentine(["serve", ...Object.entries(options).flat()]);
  expect(outcome).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });
  expect(existsSync(data)).toBe(false);
});

test.for([
  ["SERPENTINE_HOLD_SECONDS", "0", /hold.seconds/i],
  ["SERPENTINE_HOLD_SECONDS", "soon", /hold.seconds/i],
  ["SERPENTINE_LOG_LEVEL", "loud", /log.level/i],
  ["SERPENTINE_NO_RATE_LIMITS", "perhaps", /no.rate.limits/i],
  ["SERPENTINE_TRUSTED_PROXY", "everyone", /everyone/],
] as const)("%s=%s is refused by name", async ([name, value, cause], context) => {
  const args = ["serve", "--listen", "127.0.0.1:0", "--data", ownFolder(context)];
  const outcome = await serpentine(args, { env: { [name]: value } });
  expect(outcome).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });
});

test.for([
  ["the environment", [], 77],
  ["a flag, before the environment", ["--hold-seconds", "88"], 88],
] as const)("a setting is taken from %s", async ([, args, holdSeconds], { onTestFinished }) => {
  const env = { SERPENTINE_HOLD_SECONDS: "77", SERPENTINE_LOG_LEVEL: "off" };
  const server = await startServer({ args: [...args], env });
  onTestFinished(() => stopChecked(server));
  const ann = await signIn({ url: () => server.url }, "Ann");
  expect((await ann.post("/games")).hold_seconds).toBe(holdSeconds);
  expect(server.logs()).toBe("");
});

test.for([
  ["1", false],
  ["0", true],
  ["false", true],
] as const)("SERPENTINE_NO_RATE_LIMITS=%s leaves wrong codes limited: %s", async ([value, limited], context) => {
  const server = await startServer({ env: { SERPENTINE_NO_RATE_LIMITS: value } });
  context.onTestFinished(() => stopChecked(server));
  const ann = await signIn({ url: () => server.url }, "Ann");
  const attempts = await Promise.all(Array.from({ length: 30 }, () => ann.call("GET", "/codes/OOOOOO")));
  expect(attempts.some(({ status }) => status === 429)).toBe(limited);
});

test("a port that is taken is refused by name", async (context) => {
  const { host } = new URL((await ownServer(context)).url());
  const outcome = await serpentine(["serve", "--listen", host, "--data", ownFolder(context)]);
  expect(outcome).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(host) });
});
