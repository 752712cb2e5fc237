import { expect, test } from "vitest";
import { archivedEvents, archivedGame } from "../support/archive";
import { Client } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, ENDLESS, play, playGame, SHORT, startGame, verifiedRecord } from "../support/games";
import { range } from "../support/waiting";

const site = sharedDeployment(BRISK);

test("the archive's tables equal what the players saw", async () => {
  const game = await playGame(site, { board: "little", extraSeats: 1, bots: 1 });
  const { id, ann } = game;
  const { table, moves } = ann.tab;
  const record = await verifiedRecord(game);

  const row = await archivedGame(site, id);
  expect(row).toMatchObject({
    status: "finished",
    end_reason: "completed",
    commitment: game.commitment,
    server_seed: record.server_seed,
    first_seat: table.first_seat,
    turns: moves.length,
    version: table.version,
    ended_at: ann.tab.events.at(-1)!.at,
  });
  const started = await ann.tab.next({ type: "started" });
  const [board] = await site.sql(`SELECT definition FROM boards WHERE id = '${row.board_id}'`);
  expect(JSON.parse(board!.definition as string)).toEqual(started.board);
  expect(JSON.parse(row.rules as string)).toEqual(started.rules);

  expect(await site.sql(`SELECT * FROM players WHERE game_id = '${id}' ORDER BY seat`)).toMatchObject(
    table.seats.map(({ user, bot, client_seed, position, rank }, seat) => {
      return { seat, user_id: user?.id ?? null, bot, client_seed, position, rank };
    }),
  );
  expect(await site.sql(`SELECT * FROM moves WHERE game_id = '${id}' ORDER BY turn`)).toMatchObject(
    moves.map(({ turn, seat, faces, from, to, version }) => {
      return { turn, seat, faces: JSON.stringify(faces), from_cell: from, to_cell: to, version };
    }),
  );
  expect((await archivedEvents(site, id)).map(({ version }) => version)).toEqual(range(table.version, 1));
});

test("games on one board share its row", async () => {
  const setup = { ...SHORT, board: { name: "Shared", size: 11 } };
  const [first, second] = await Promise.all([playGame(site, setup), playGame(site, setup)]);
  expect((await archivedGame(site, first.id)).board_id).toBe((await archivedGame(site, second.id)).board_id);
});

test("a record shows the game so far, and the seed and ranks only at the end", async () => {
  const game = await play(await startGame(site, ENDLESS), 3);
  const live = await game.ann.record(game.id);
  expect(live).toMatchObject({ format: 1, id: game.id, commitment: game.commitment, server_seed: null, ranks: null });
  expect(live.turns).toHaveLength(3);

  await game.ben.post(`${game.path}/resign`);
  expect(await verifiedRecord(game)).toMatchObject({
    turns: live.turns,
    ranks: [1, 2],
    departures: [{ seat: 1, before_turn: 3, reason: "resigned" }],
  });
  await archivedGame(site, game.id);
  expect(await site.sql(`SELECT departure FROM players WHERE game_id = '${game.id}' ORDER BY seat`)).toEqual([
    { departure: null },
    { departure: "resigned" },
  ]);
});

test("an archived game reads the same to anyone after a restart", async () => {
  const { id, ann } = await playGame(site);
  const [snapshot, record] = await Promise.all([ann.snapshot(id), ann.record(id)]);
  await archivedGame(site, id);
  await site.restart("SIGTERM");

  const stranger = new Client(site);
  expect(await stranger.snapshot(id)).toEqual(snapshot);
  expect(await stranger.record(id)).toEqual(record);
  expect((await stranger.watch(id)).table).toEqual(snapshot);
  expect(await ann.unfinishedGames()).toEqual([]);
});
