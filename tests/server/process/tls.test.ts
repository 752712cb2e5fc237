import { once } from "node:events";
import { copyFileSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { connect } from "node:tls";
import { afterAll, beforeAll, expect, test, type TestContext } from "vitest";
import { Client, signIn } from "../support/client";
import { outputOf, serpentine } from "../support/commands";
import { ownServer } from "../support/deployment";
import { makeFolder, ownFolder, removeFolder } from "../support/folders";
import { BRISK, playGame, verifiedRecord } from "../support/games";
import { request } from "../support/http";
import { eventually } from "../support/waiting";
import { exchange, openWire, requestHead } from "../support/wire";

const folder = makeFolder();
const file = (name: string) => join(folder, name);

function makeCertificate(name: string, kind = ["ec", "-pkeyopt", "ec_paramgen_curve:P-256"]): Promise<string> {
  const key = ["-newkey", ...kind, "-nodes", "-keyout", file(`${name}.key`)];
  const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
  return outputOf("openssl", ["req", "-x509", "-days", "2", ...key, ...subject, "-out", file(`${name}.pem`)]);
}

beforeAll(() => Promise.all([makeCertificate("site"), makeCertificate("other"), makeCertificate("rsa", ["rsa:2048"])]));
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

test("TLS 1.2 is spoken only with forward secrecy", async (context) => {
  const server = await ownServer(context, ["--tls-cert", file("rsa.pem"), "--tls-key", file("rsa.key")]);
  const shakeHands = async (ciphers: string) => {
    const { port } = server.process();
    const socket = connect({
      host: "127.0.0.1",
      port,
      ca: readFileSync(file("rsa.pem")),
      maxVersion: "TLSv1.2",
      ciphers,
    });
    await once(socket, "secureConnect").finally(() => socket.destroy());
  };
  await shakeHands("ECDHE-RSA-AES128-GCM-SHA256");
  await shakeHands("ECDHE-RSA-CHACHA20-POLY1305");
  await expect(shakeHands("kRSA")).rejects.toThrow(/handshake failure/);
});

test("a renewed certificate is served once its key is there too, and nobody is cut off", async (context) => {
  const live = ownFolder(context);
  const [certificate, key] = [join(live, "fullchain.pem"), join(live, "key.pem")];
  symlinkSync(file("site.pem"), certificate);
  copyFileSync(file("site.key"), key);
  const server = await ownServer(context, ["--tls-cert", certificate, "--tls-key", key]);
  const trusting = (name: string) => new Client({ ...server, ca: readFileSync(file(name), "utf8") });
  const socket = await trusting("site.pem").connect();

  symlinkSync(file("other.pem"), join(live, "next"));
  renameSync(join(live, "next"), certificate);
  await eventually(() => expect(server.logs()).toContain("certificate_not_reloaded"));
  await trusting("site.pem").get("/boards");

  copyFileSync(file("other.key"), key);
  await eventually(() => trusting("other.pem").get("/boards"));
  await socket.flush();
});

test("SIGHUP reads the certificate again, and stops no server", async (context) => {
  const [secure, plain] = await Promise.all([secureServer(context), ownServer(context)]);
  for (const times of [1, 2]) {
    for (const server of [secure, plain]) process.kill(server.process().pid, "SIGHUP");
    await eventually(() => expect(secure.logs().match(/certificate_reloaded/g)).toHaveLength(times));
    for (const server of [secure, plain]) expect((await request(server, "/readyz")).status).toBe(200);
  }
});

test.for([
  [["--tls-cert", file("site.pem")], "--tls-key"],
  [["--tls-cert", file("missing.pem"), "--tls-key", file("site.key")], "missing.pem"],
  [["--tls-cert", file("site.pem"), "--tls-key", file("other.key")], "other.key"],
] as const)("an unusable certificate or key is refused by name, case %#", async ([args, named], context) => {
  const outcome = await serpentine(["serve", "--listen", "127.0.0.1:0", "--data", ownFolder(context), ...args]);
  expect(outcome).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(named) });
});
