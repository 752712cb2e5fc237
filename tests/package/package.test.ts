import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startStores } from "../cluster/support/stores";
import { newMember } from "../server/support/accounts";
import { outputOf } from "../server/support/commands";
import { makeFolder, removeFolder } from "../server/support/folders";
import { playGame, verifiedRecord } from "../server/support/games";
import { request, type Site } from "../server/support/http";
import { RELEASE_BINARY } from "../support/server";
import { traceServer } from "./traced-server";
import { allowedCalls, settingsOf, usedIn } from "./unit";

const BUILD = dirname(RELEASE_BINARY);
const UNIT = "lib/systemd/system/serpentine.service";

const scratch = makeFolder();
const unpacked = (path: string) => join(scratch, "root", path);
const program = unpacked("usr/bin/serpentine");
const unit = unpacked(`usr/${UNIT}`);
let deb: string;

const field = async (name: string) => (await outputOf("dpkg-deb", ["--field", deb, name])).trim();

beforeAll(async () => {
  await outputOf("cpack", ["--config", join(BUILD, "CPackConfig.cmake"), "-B", scratch]);
  deb = join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".deb"))!,
  );
  await outputOf("dpkg-deb", ["--raw-extract", deb, unpacked("")]);
  chmodSync(scratch, 0o755);
});
afterAll(() => removeFolder(scratch));

describe("the .deb", () => {
  test("has the program's version", async () => {
    expect(await outputOf(program, ["--version"])).toBe(`serpentine ${await field("Version")}\n`);
  });

  test("depends on the package of every library that the program loads, and on no toolchain", async () => {
    const depends = (await field("Depends")).split(", ").map((entry) => entry.split(" ")[0]);
    const needed = [...(await outputOf("objdump", ["-p", program])).matchAll(/NEEDED +(\S+)/g)];
    const found = await outputOf("dpkg-query", ["--search", ...needed.map(([, library]) => `*-linux-*/${library}`)]);
    const owners = [...found.matchAll(/^(\S+): /gm)].map(([, owner]) => owner!);
    expect(owners.length).toBeGreaterThanOrEqual(needed.length);
    // A package may be asked for by a name that it provides.
    const names = await outputOf("dpkg-query", ["--show", "--showformat=${Package} ${Provides}\n", ...owners]);
    const isAskedFor = (line: string) => line.split(/[ ,]+/).some((name) => depends.includes(name));
    const packages = names.trim().split("\n");
    expect(packages.filter((line) => !isAskedFor(line))).toEqual([]);
    expect(depends.join(" ")).not.toMatch(/-dev|clang|nodejs/);
  });

  test("has private settings that an upgrade keeps, and only ones that the program knows", async () => {
    const settings = unpacked("etc/default/serpentine");
    expect(readFileSync(unpacked("DEBIAN/conffiles"), "utf8")).toBe("/etc/default/serpentine\n");
    expect(statSync(settings).mode & 0o777).toBe(0o600);
    const help = await outputOf(program, ["serve", "--help"]);
    for (const name of readFileSync(settings, "utf8").match(/SERPENTINE_\w+/g)!) expect(help).toContain(`:${name})`);
  });

  test("has the licences of what is built in", () => {
    const licence = (name: string) => readFileSync(unpacked(`usr/share/doc/serpentine/licences/${name}`), "utf8");
    expect(licence("CLI11.txt")).toContain("Redistribution");
    const { dependencies } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
    const bundled = Object.keys(dependencies).filter((name) => name !== "vite");
    expect(bundled.filter((name) => !licence("web-client.txt").includes(name))).toEqual([]);
  });

  test("has a unit that systemd rates as well confined", async () => {
    expect(settingsOf(unit, "ExecStart")).toEqual(['"/usr/bin/serpentine" serve']);
    // The threshold is in tenths, on a scale where an unconfined service scores 9.6.
    const report = await outputOf("systemd-analyze", ["security", "--offline=true", "--threshold=20", unit]);
    expect(report).toContain("Overall exposure level");
  });
});

async function serveAndPlay(site: Site): Promise<void> {
  const script = /<script[^>]* src="([^"]+)"/.exec((await request(site, "/")).text)![1]!;
  expect((await request(site, script)).headers["content-type"]).toContain("javascript");
  const game = await playGame(site);
  expect((await verifiedRecord(game)).ranks).toContain(1);
  // These two are done on other threads.
  await newMember(site, "Member");
  await game.ann.post("/analysis");
}

test.for(["SQLite", "a cluster"])(
  "the packaged server plays on %s within its unit's limits",
  async (store, context) => {
    const settings: Record<string, string> = {};
    if (store !== "SQLite") {
      const stores = await startStores({ ownPostgres: true });
      context.onTestFinished(() => stores.remove());
      // By name, since looking one up makes calls of its own.
      settings.SERPENTINE_REDIS = stores.redis.url;
      settings.SERPENTINE_POSTGRES = stores.database.url.replace("127.0.0.1", "localhost");
    }
    const server = await traceServer(context, program, settings);
    await serveAndPlay(server);
    const { code, trace } = await server.stop();
    expect(code).toBe(0);

    const { calls, addressFamilies } = usedIn(trace);
    const allowed = await allowedCalls(unit);
    expect(calls).toContain("listen");
    expect(allowed).not.toContain("mount");
    expect(calls.filter((call) => !allowed.has(call))).toEqual([]);
    expect(addressFamilies).toContain("AF_INET");
    expect(settingsOf(unit, "RestrictAddressFamilies")[0]!.split(" ")).toEqual(expect.arrayContaining(addressFamilies));
  },
);

test("cmake --install gives a program, and a sound unit that points at it", async () => {
  const prefix = join(scratch, "another prefix");
  await outputOf("cmake", ["--install", BUILD, "--prefix", prefix, "--component", "program"]);
  const installed = join(prefix, "bin/serpentine");
  expect(await outputOf(installed, ["--version"])).toContain(await field("Version"));
  expect(settingsOf(join(prefix, UNIT), "ExecStart")).toEqual([`"${installed}" serve`]);
  await outputOf("systemd-analyze", ["verify", "--recursive-errors=no", join(prefix, UNIT)]);
  expect(existsSync(join(prefix, "share/serpentine/api/openapi.yaml"))).toBe(true);
});
