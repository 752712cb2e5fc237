import { describe, expect, test } from "vitest";
import { Client, guests } from "../support/client";
import { serpentine } from "../support/commands";
import { ownServer, sharedDeployment } from "../support/deployment";
import { BRISK, ENDLESS, play, startGame } from "../support/games";
import type { ReplyTo } from "../support/protocol";
import { range } from "../support/waiting";

const site = sharedDeployment(BRISK);
const visitor = new Client(site);

const asJson = async (args: string[]) => JSON.parse((await serpentine([...args, "--json"])).stdout);
const importBytes = (bytes: Buffer) => visitor.call("POST", "/boards/import", { base64: bytes.toString("base64") });

describe("analysis", () => {
  test("gives what the command line gives", async () => {
    const overHttp = await visitor.post("/analysis", { board: "milton-bradley", rules: "basic", players: 2 });
    expect(overHttp).toEqual(await asJson(["analyze", "milton-bradley", "--rules", "basic", "--players", "2"]));
    expect(overHttp).toMatchObject({ method: "exact", solo: { min_turns: 7 } });
  });

  test("says when it has simulated", async () => {
    const analysis = await visitor.post("/analysis", { board: "little", rules: { bump: true } });
    expect(analysis).toMatchObject({ method: "simulated", intervals: { confidence: 0.95 } });
  });

  test("refuses a board that cannot be finished, and lists the cells", async () => {
    const snakes = [20, 21, 22, 23, 24, 25].map((head) => [head, 2]);
    const refusal = await visitor.refusal("POST", "/analysis", { board: { size: 30, snakes } });
    expect(refusal).toMatchObject({ status: 400, cells: expect.arrayContaining([expect.any(Number)]) });
  });

  test("leaves games to go on, and refuses a crowd that it cannot queue", async () => {
    const game = await startGame(site, ENDLESS);
    const heavy = { board: { size: 200 }, rules: { bump: true }, players: 8 };
    let unanswered = 12;
    const replies = Array.from({ length: unanswered }, () =>
      visitor.call("POST", "/analysis", heavy).finally(() => unanswered--),
    );
    await Promise.race(replies);
    await play(game, 2);
    expect(unanswered, "analyses still waiting once two moves have been made").toBeGreaterThan(0);
    expect(new Set((await Promise.all(replies)).map(({ status }) => status))).toEqual(new Set([200, 503]));
  }, 240_000);

  test("keeps places for classmates while one pupil floods it", async (context) => {
    const [noisy, classmate] = await guests(await ownServer(context), "Noisy", "Classmate");
    const simulated = { board: "little", rules: { bump: true } };
    const flood = range(12).map(() => noisy.call("POST", "/analysis", simulated));
    await Promise.race(flood);
    await classmate.post("/analysis", { board: "little" });
    expect((await Promise.all(flood)).map(({ status }) => status)).toContain(503);
  });
});

describe("generating", () => {
  test("gives the command line's board for a seed, and tells a seed that it chose", async () => {
    const surprise = await visitor.post<ReplyTo<"POST /boards/generate">>("/boards/generate", { difficulty: "hard" });
    expect(surprise.board).toEqual(await asJson(["generate", "--difficulty", "hard", "--seed", `${surprise.seed}`]));
  });

  test.each([
    [{ difficulty: "cruel" }, "difficulty"],
    [{ target_turns: "90" }, "target_turns"],
    [{ size: 9 }, "size"],
  ])("refuses %j", async (body, cause) => {
    expect((await visitor.refusal("POST", "/boards/generate", body)).message).toContain(cause);
  });
});

describe("files", () => {
  test("are read from their bytes, with notes", async () => {
    const { text } = await importBytes(Buffer.from("\ufeffMy board\r\nstart\tend\r\n4\t14\r\n17\t7\r\n", "utf16le"));
    const { board, notes } = JSON.parse(text);
    expect(board).toMatchObject({ size: 100, ladders: [[4, 14]], snakes: [[17, 7]] });
    expect(notes).not.toHaveLength(0);
  });

  test("that are wrong get their line", async () => {
    expect((await importBytes(Buffer.from("4 -> 14\n17 ->\n"))).text).toMatch(/line 2/i);
    expect((await visitor.refusal("POST", "/boards/import", { base64: "!" })).message).toContain("base64");
  });

  test.each(["json", "csv"])("exported as %s import as the same board", async (format) => {
    const exported = await visitor.call("POST", "/boards/export", { board: "little", format });
    const { text } = await importBytes(Buffer.from(exported.text));
    expect(JSON.parse(text).board).toEqual(await asJson(["check", "little"]));
  });

  test("exported as SVG are a download, with a user's text escaped", async () => {
    const board = { name: "<script>alert(1)</script>" };
    const { headers, text } = await visitor.call("POST", "/boards/export", { board, format: "svg" });
    expect(headers).toMatchObject({
      "content-type": "image/svg+xml",
      "content-disposition": expect.stringMatching(/^attachment/),
    });
    expect(text).toContain("&#60;script&#62;");
    expect(text).not.toContain("<script");
  });
});
