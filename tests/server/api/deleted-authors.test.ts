import { expect, test } from "vitest";
import { newMember, PASSWORD } from "../support/accounts";
import { archivedGame, everythingStored } from "../support/archive";
import { guests, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { NO_STAND_INS, playGame, SHORT, startGame, verifiedRecord } from "../support/games";
import { historyOf } from "../support/profiles";
import { resign } from "../support/quick-play";
import { Cup, openCup } from "../support/tournaments";
import { eventually } from "../support/waiting";

const site = sharedDeployment(NO_STAND_INS);

const boardBy = (word: string) => ({ size: 10, ladders: [[2, 4]], name: `${word} title`, labels: { 3: `${word} 3` } });

/** Asks each path twice, so as to reach both nodes of a cluster. */
async function shownTo(reader: Player, ...paths: string[]): Promise<string> {
  const replies = [];
  for (const path of paths) replies.push(await reader.get(path), await reader.get(path));
  return JSON.stringify(replies);
}

const expectNotShown = (word: string, reader: Player, ...paths: string[]) =>
  eventually(async () => expect(await shownTo(reader, ...paths)).not.toContain(word));

const expectNotStored = (word: string) =>
  eventually(async () => expect(await everythingStored(site)).not.toContain(word));

const pathsOf = (...ids: string[]) => ids.flatMap((id) => [`/games/${id}`, `/games/${id}/record`]);

test("a deleted user's board loses its text in games, rematches and shared links, and the records verify", async () => {
  const [ann, ben] = await guests(site, "Ann", "Ben");
  const board = boardBy("Priya");
  const saved = await ann.post("/boards", { board });
  const game = await playGame(site, { ...SHORT, board, people: [ann, ben] });
  const rematch = await ben.post(`${game.path}/rematch`);
  const linked = await ben.post("/games", { board, saved_board: saved.id });
  const before = await ben.record(game.id);
  await ben.post(`/games/${linked.id}/leave`);
  await Promise.all([game, linked].map(({ id }) => archivedGame(site, id)));
  const paths = [...pathsOf(game.id, rematch.id, linked.id), `/users/${ben.id}/games`, "/account/export"];
  for (const path of paths.slice(0, -1)) expect(await shownTo(ben, path), path).toContain("Priya");

  await ann.post("/account/delete");
  await expectNotShown("Priya", ben, ...paths);
  const plain = { ...before.board, name: "", labels: undefined };
  expect(await verifiedRecord(game, ben)).toEqual({ ...before, board: plain });
  await ben.get(`${game.path}/review`);
  await ben.post(`/games/${rematch.id}/leave`);
  await archivedGame(site, rematch.id);
  await expectNotStored("Priya");
});

test("others keep their text on an identical board, and a built-in board keeps its title", async () => {
  const [ann, ben] = await guests(site, "Ann", "Ben");
  const board = boardBy("Twin");
  const games = [];
  for (const setup of [
    { board, people: [ann, ben] },
    { board, people: [ben, ann] },
    { board: "little", people: [ann, ben] },
  ]) {
    const game = await startGame(site, setup);
    await resign(game.id, ann);
    await archivedGame(site, game.id);
    games.push(game);
  }
  const bens = games[1]!.id;
  const record = await ben.record(bens);

  await ann.post("/account/delete");
  expect(await historyOf(ben)).toMatchObject({ games: [{ board: "Little" }, { board: "Twin title" }, { board: "" }] });
  await expectNotShown("Twin", ben, ...pathsOf(games[0]!.id));
  expect(await ben.record(bens)).toEqual(record);
  expect((await ben.snapshot(bens)).board).toMatchObject(board);
  const rows = await site.sql(
    `SELECT definition FROM boards JOIN games ON board_id = boards.id AND games.id = '${bens}'`,
  );
  expect(JSON.parse(rows[0]!.definition as string)).toMatchObject(board);
});

test("a guest's text stays when they are brought into an account, and goes with that account", async () => {
  const [guest, ben] = await guests(site, "Guest", "Ben");
  const account = await newMember(site, "Bringer");
  const game = await playGame(site, { ...SHORT, board: boardBy("Brought"), people: [guest, ben] });
  const rematch = await ben.post(`${game.path}/rematch`);
  await archivedGame(site, game.id);
  await account.post("/account/merge", { user: guest.id, token: guest.token });
  for (const path of pathsOf(game.id, rematch.id)) expect(await shownTo(ben, path), path).toContain("Brought");

  await account.post("/account/delete", { password: PASSWORD });
  await expectNotShown("Brought", ben, ...pathsOf(game.id, rematch.id));
  await expectNotStored("Brought");
});

test("a game and a tournament that are under way lose the text at once, and go on", async () => {
  const [ann, ben, cy, di] = await guests(site, "Ann", "Ben", "Cy", "Di");
  const board = boardBy("Rao");
  const game = await startGame(site, { board, people: [ann, ben, cy] });
  const ended = await openCup(site, [ben], { name: "Rao old cup", board }, ann);
  await ended.command("cancel");
  const cup = await openCup(site, [ben, cy, di], { name: "Rao cup", board, table_size: 2 }, ann);
  await cup.command("start");
  const [first] = await cup.sitDown(1);
  const paths = [...pathsOf(game.id, first!.id), cup.path, ended.path, "/tournaments"];
  for (const path of paths) expect(await shownTo(ben, path), path).toContain("Rao");

  const tab = await ben.watch(game.id);
  await resign(game.id, ann);
  await ann.post("/account/delete");
  await tab.socket.next((message) => message.type === "snapshot" && !JSON.stringify(message).includes("Rao"));
  await expectNotShown("Rao", ben, ...paths);
  await expectNotStored("Rao");
  await site.restart("SIGTERM");
  expect(await shownTo(ben, ...paths)).not.toContain("Rao");

  await resign(game.id, cy);
  await verifiedRecord(game, ben);
  const next = new Cup(cup.id, ben, cup.people);
  await next.decide(first!);
  await next.decideRound(2);
  await next.until({ status: "finished", name: "Tournament" });
  await expectNotStored("Rao");
});
