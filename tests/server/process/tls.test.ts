import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, type TestContext } from "vitest";
import { Client, signIn } from "../support/client";
import { outputOf, serpentine } from "../support/commands";
import { ownServer } from "../support/deployment";
import { makeFolder, ownFolder, removeFolder } from "../support/folders";
import { BRISK, playGame, verifiedRecord } from "../support/games";
import { request } from "../support/http";
import { exchange, openWire, requestHead } from "../support/wire";

const folder = makeFolder();
const file = (name: string) => join(folder, name);

function makeCertificate(name: string): Promise<string> {
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", file(`${name}.key`)];
  const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
  return outputOf("openssl", ["req", "-x509", "-days", "2", ...key, ...subject, "-out", file(`${name}.pem`)]);
}

beforeAll(() => Promise.all([makeCertificate("site"), makeCertificate("other")]));
afterAll(() => removeFolder(folder));

async function secureServer(context: TestContext) {
  const server = await ownServer(context, [...BRISK, "--tls-cert", file("site.pem"), "--tls-key", file("site.key")]);
  return { ...server, ca: readFileSync(file("site.pem"), "utf8") };
}

test("a game is played over HTTPS and WSS", async (context) => {
  const site = await secureServer(context);
  expect(site.url()).toMatch(/^https:/);
  await verifiedRecord(await playGame(site));
});

test("messages longer than a TLS record arrive whole, both ways", async (context) => {
  const ann = await signIn(await secureServer(context), "Ann");
  const ladders = Array.from({ length: 3000 }, (_, index) => [3 * index + 1, 3 * index + 2]);
  const { id } = await ann.post("/games", { board: { size: 10_000, ladders } });
  expect((await ann.watch(id)).table).toMatchObject({ board: { ladders } });
});

test("the cookie is Secure, and a plain HTTP page of the same host is another site", async (context) => {
  const site = await secureServer(context);
  const signInFrom = (Origin: string) => new Client(site, { Origin }).call("POST", "/guests", { name: "Ann" });
  expect((await signInFrom(site.url())).headers["set-cookie"]![0]).toMatch(/; HttpOnly;.*; Secure$/);
  expect((await signInFrom(site.url().replace("https", "http"))).status).toBe(403);
});

test("plain HTTP and a half-made handshake harm neither serving nor stopping", async (context) => {
  const site = await secureServer(context);
  await openWire(site, Buffer.from([0x16, 0x03, 0x01]));
  expect(await exchange(site, requestHead("GET /healthz"))).not.toContain(" 200 ");
  expect((await request(site, "/healthz")).status).toBe(200);
});

test.for([
  [["--tls-cert", file("site.pem")], "--tls-key"],
  [["--tls-cert", file("missing.pem"), "--tls-key", file("site.key")], "missing.pem"],
  [["--tls-cert", file("site.pem"), "--tls-key", file("other.key")], "other.key"],
] as const)("an unusable certificate or key is refused by name, case %#", async ([args, named], context) => {
  const outcome = await serpentine(["serve", "--listen", "127.0.0.1:0", "--data", ownFolder(context), ...args]);
  expect(outcome).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(named) });
});
