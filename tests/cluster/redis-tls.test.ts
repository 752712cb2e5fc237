import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { outputOf } from "../server/support/commands";
import { stopChecked } from "../server/support/exits";
import { makeFolder, removeFolder } from "../server/support/folders";
import { BRISK, playGame, verifiedRecord } from "../server/support/games";
import { startServer } from "../support/server";
import { reservePorts } from "./support/ports";
import { startStores, type Stores } from "./support/stores";

const folder = makeFolder();
const [certificate, key] = [join(folder, "redis.pem"), join(folder, "redis.key")];

let stores: Stores;
let port: number;

beforeAll(async () => {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test";
  const name = ["-addext", "subjectAltName=DNS:localhost"];
  await outputOf("openssl", [...request.split(" "), ...name, "-out", certificate, "-keyout", key]);
  stores = await startStores();
  port = await reservePorts();
  const files = ["tls-cert-file", certificate, "tls-key-file", key, "tls-auth-clients", "no"];
  await stores.redis.primary.call("CONFIG", "SET", ...files, "tls-port", String(port));
});

afterAll(async () => {
  await stores?.remove();
  removeFolder(folder);
});

function startNode(host: string, env: Record<string, string>) {
  const redis = `rediss://:${stores.redis.password}@${host}:${port}`;
  return startServer({ args: [...BRISK, "--redis", redis, "--postgres", stores.database.url], env });
}

describe.concurrent("with rediss://", () => {
  test("a game is played", async () => {
    const node = await startNode("localhost", { SSL_CERT_FILE: certificate });
    await verifiedRecord(await playGame({ url: () => node.url })).finally(() => stopChecked(node));
  });

  test("a certificate that no authority vouches for is refused", async () => {
    await expect(startNode("localhost", {})).rejects.toThrow(/certificate verify failed/);
  });

  test("a certificate for another name is refused", async () => {
    await expect(startNode("127.0.0.1", { SSL_CERT_FILE: certificate })).rejects.toThrow(/certificate verify failed/);
  });
});
