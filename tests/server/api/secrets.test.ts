import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { archivedGame } from "../support/archive";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, fillRoom, play, playGame, reconnect, start, verifiedRecord } from "../support/games";
import { request } from "../support/http";
import { eventually } from "../support/waiting";

const site = sharedDeployment(BRISK);
const stranger = new Client(site);

/** The ways in which part of a secret could be written out. */
function spellingsOf(hex: string): string[] {
  const bytes = Buffer.from(hex, "hex");
  // Base64 depends on where in a longer text the secret starts, hence three alignments.
  const parts = [0, 1, 2].flatMap((skip) => [bytes, Buffer.from(hex)].map((form) => form.subarray(skip, skip + 12)));
  return parts.flatMap((part) => [
    part.toString("hex"),
    part.toString("hex").toUpperCase(),
    part.toString("base64"),
    part.toString("base64url"),
    part.toString("utf8"),
    JSON.stringify(part.toString("latin1")).slice(1, -1),
    part.join(),
  ]);
}

const leaksOf = (hex: string, text: string) => spellingsOf(hex).filter((spelling) => text.includes(spelling));

test("a live game's seed is in no frame, reply, metric or log, in any encoding", async () => {
  const game = await fillRoom(site, { board: { size: 500 }, bots: 1, turn_seconds: 600 });
  const { id, path, ann, ben } = game;
  const sockets = [ann.tab.socket, ben.tab.socket, (await stranger.watch(id)).socket];
  const replies: object[] = [];
  const lookEverywhere = async () => {
    for (const target of [path, `${path}/record`, `${path}/rematch`, `/codes/${ann.tab.table.code}`, "/me", "/dice"]) {
      replies.push(await ann.call("GET", target));
    }
    replies.push(await ann.call("POST", `${path}/join`), await request(site, "/metrics"));
    await ann.tab.tryRoll(4000);
    await ann.tab.socket.flush();
  };

  await lookEverywhere();
  await play(await start(game), 12);
  await ann.post(`${path}/pause`);
  await lookEverywhere();
  await site.restart("SIGTERM");
  await reconnect(ann, ben);
  sockets.push(ann.tab.socket);
  await ben.post(`${path}/resign`);
  await lookEverywhere();
  const seenWhileLive = JSON.stringify([replies, sockets.map(({ messages }) => messages)]) + site.logs();

  await ann.post(`${path}/resign`);
  const record = await verifiedRecord(game);
  expect(leaksOf(record.server_seed!, JSON.stringify(record))).not.toEqual([]);
  expect(leaksOf(record.server_seed!, seenWhileLive)).toEqual([]);
});

test("a token is stored only as its hash", async () => {
  const { user, token } = await signIn(site, "Ann");
  const sessions = await site.sql(`SELECT * FROM sessions WHERE user_id = '${user.id}'`);
  expect(token).toMatch(/^[0-9a-f]{64}$/);
  expect(sessions).toMatchObject([{ token_hash: createHash("sha256").update(token).digest("hex") }]);
  expect(leaksOf(token, JSON.stringify([sessions, await site.sql("SELECT * FROM users")]))).toEqual([]);
});

test("a player's token reaches nobody else", async () => {
  const { id, ann, ben } = await playGame(site);
  const seenByBen = JSON.stringify([ben.tab.socket.messages, await ben.snapshot(id), await ben.record(id)]);
  expect(leaksOf(ann.token, seenByBen)).toEqual([]);
});

test("logs are JSON lines, with no tokens and no links to games", async () => {
  const { id, ann } = await playGame(site);
  await ann.refusal("POST", `/games?token=${ann.token}`, `{"${ann.token}`);
  await new Client(site, { Cookie: `serpentine_session=${ann.token}` }).get("/me");
  await archivedGame(site, id);
  await site.restart("SIGTERM");

  await eventually(() => expect(site.logs()).toMatch(/\n$/));
  for (const line of site.logs().trimEnd().split("\n")) {
    expect(JSON.parse(line)).toMatchObject({
      time: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
      level: expect.stringMatching(/^(info|warning|error)$/),
      event: expect.any(String),
    });
  }
  expect(leaksOf(ann.token, site.logs())).toEqual([]);
  expect(site.logs()).not.toContain(id);
});
