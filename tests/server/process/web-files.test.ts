import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { sharedDeployment } from "../support/deployment";
import { makeFolder, removeFolder } from "../support/folders";
import { request } from "../support/http";

const folder = makeFolder();
const webDir = join(folder, "web");
mkdirSync(join(webDir, "assets"), { recursive: true });
writeFileSync(join(webDir, "index.html"), "the page");
writeFileSync(join(webDir, "assets/app-1a2b.js"), "the script");
writeFileSync(join(webDir, "assets/app-1a2b.js.gz"), "the packed script");
writeFileSync(join(folder, "private.txt"), "not for serving");
afterAll(() => removeFolder(folder));

describe("the web client's files", () => {
  const site = sharedDeployment(["--web-dir", webDir]);

  const pages = ["/", "/some/page", "/?from=mail.example", "/some/page?utm_term={a|b}&ids[]=^1&off=50%&", "//?"];

  test.each(pages)("give the page, to be checked afresh, at %s", async (path) => {
    expect(await request(site, path)).toMatchObject({
      status: 200,
      text: "the page",
      headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" },
    });
  });

  test("are cached for good under a hashed name, and packed only for those who ask", async () => {
    const path = "/assets/app-1a2b.js";
    const headers = { "content-type": "text/javascript; charset=utf-8", vary: "Accept-Encoding" };
    const plain = await request(site, path);
    expect(plain).toMatchObject({ text: "the script", headers });
    expect(plain.headers["cache-control"]).toContain("immutable");
    expect(await request(site, path, { headers: { "Accept-Encoding": "br, gzip" } })).toMatchObject({
      text: "the packed script",
      headers: { ...headers, "content-encoding": "gzip" },
    });
  });

  test.each([
    ["gzip;q=0", undefined],
    ["br, GZIP ; Q=0.000, *", undefined],
    ["*;q=0", undefined],
    ["notgzip", undefined],
    ["gzip;q=0.001", "gzip"],
    ["br;q=0, *", "gzip"],
  ])("are packed as Accept-Encoding: %s allows", async (accepted, encoding) => {
    const { headers } = await request(site, "/assets/app-1a2b.js", { headers: { "Accept-Encoding": accepted } });
    expect(headers["content-encoding"]).toBe(encoding);
  });

  test.each(["/assets/gone.js", "/../private.txt", "/assets/%2e%2e/%2e%2e/private.txt"])("lack %s", async (path) => {
    expect((await request(site, path)).status).toBe(404);
  });
});
