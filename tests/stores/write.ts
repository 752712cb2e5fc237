// Writes versions/VERSION through the public API: npm run write-store. It needs Debian's faketime.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newMember, PASSWORD } from "../server/support/accounts";
import { archivedGame } from "../server/support/archive";
import { guests, type Player } from "../server/support/client";
import { outputOf, querySqlite } from "../server/support/commands";
import { stopChecked } from "../server/support/exits";
import { ownFolder } from "../server/support/folders";
import { befriend } from "../server/support/friends";
import { fillRoom, keepRolling, mover, play, playGame, SHORT, startGame } from "../server/support/games";
import type { Site } from "../server/support/http";
import type { Table } from "../server/support/protocol";
import { PATIENT, RANKED, startMatch } from "../server/support/quick-play";
import { nextTable, openEvent, playEvent, readEvent, sitDown } from "../server/support/tournament-play";
import { eventually } from "../server/support/waiting";
import { BINARY, startServer } from "../support/server";
import { saveFixture, type Contents, type Person } from "./fixture";

type People = Record<Person, Player>;

const POND = { name: "Pond 池", size: 20, ladders: [[3, 11]], snakes: [[17, 8]], labels: { 12: "3 x 4" } };

/** These follow the clock, or who is connected. */
const PASSING_KEYS = ["time", "version", "revision", "refresh_ms", "present", "deadline", "forfeits_at", "ends_at"];

/** The store is born older than any room or game may get, so that no later date can surprise its test. */
async function clockSetBack(): Promise<Record<string, string>> {
  const library = await outputOf("faketime", ["-m", "now", "printenv", "LD_PRELOAD"]);
  return { LD_PRELOAD: library.trim(), FAKETIME: "@2020-01-01 12:00:00", FAKETIME_DONT_FAKE_MONOTONIC: "1" };
}

async function makeGames(site: Site, { ann, ben, cat }: People): Promise<Pick<Contents, "games" | "pendingRoll">> {
  const classic = await playGame(site, { people: [ann, cat], board: "little", extraSeats: 1, bots: 1 });
  const ranked = await play(await startMatch([ann, ben], RANKED));
  const waiting = await fillRoom(site, { people: [ann, ben], board: POND });

  // Each starts with items, so the first throw waits for a choice.
  const choosing = await startGame(site, { people: [ann, ben], board: "little", rules: "power" });
  const thrower = mover(choosing);
  const requestId = "the pending roll";
  expect(await thrower.tab.tryRoll(0, requestId)).toMatchObject({ type: "thrown" });
  return {
    games: { classic: classic.id, ranked: ranked.id, waiting: waiting.id, choosing: choosing.id },
    pendingRoll: { by: thrower === ann ? "ann" : "ben", requestId },
  };
}

/** Plays the first round until Ann's table has had one turn, and the other has finished. */
async function playHalfARound(id: string, people: People): Promise<void> {
  const annsTable = await nextTable(people.ann, id);
  const takePart = async (entrant: Player) => {
    const game = (await nextTable(entrant, id))!;
    await keepRolling(await sitDown(entrant, game), ({ turn }: Table) => game === annsTable && turn > 0);
  };
  await Promise.all(Object.values(people).map(takePart));
  await eventually(async () => expect(await readEvent(people.ann, id)).toMatchObject({ rounds: [{ unfinished: 1 }] }));
}

async function makeTournaments(people: People): Promise<Contents["tournaments"]> {
  const { ann, ben, cat } = people;
  const everyone = Object.values(people);
  const settings = { ...SHORT, table_size: 2, turn_seconds: 600, break_seconds: 0 };

  const finished = await openEvent(ann, { ...settings, name: "Winter Cup" }, [ann, ben, cat]);
  await ann.post(`/tournaments/${finished.id}/bots`);
  await ann.post(`/tournaments/${finished.id}/start`);
  await playEvent(finished.id, [ann, ben, cat]);

  const running = await openEvent(ann, { ...settings, name: "Spring League", format: "swiss", rounds: 2 }, everyone);
  await ann.post(`/tournaments/${running.id}/start`);
  await playHalfARound(running.id, people);

  const open = await openEvent(ann, { ...settings, name: "Summer Cup", public: true }, [ann, cat]);
  return { open: open.id, running: running.id, finished: finished.id };
}

async function readBack(ann: Player, { people, board, games, tournaments }: Omit<Contents, "replies">) {
  const playedGames = [...Object.values(games), await nextTable(ann, tournaments.running)];
  const paths = [
    ...["/me/boards", "/me/dice", "/friends", "/leaderboard", `/boards/${board}`, `/games/${games.ranked}/ratings`],
    ...Object.values(people).flatMap(({ user }) => [`/users/${user.id}`, `/users/${user.id}/games`]),
    ...playedGames.flatMap((id) => [`/games/${id}`, `/games/${id}/record`]),
    ...Object.values(tournaments).map((id) => `/tournaments/${id}`),
    ...[`${tournaments.running}/rounds/1`, `${tournaments.finished}/rounds/2`].map((path) => `/tournaments/${path}`),
  ];
  const isPassing = (path: string, key: string) =>
    PASSING_KEYS.includes(key) || (path === "/friends" && key === "status");
  const replies: Contents["replies"] = {};
  for (const path of paths) {
    const text = JSON.stringify(await ann.get(path), (key, value) => (isPassing(path, key) ? undefined : value));
    replies[path] = JSON.parse(text);
  }
  return replies;
}

test("write this version's store", async (context) => {
  const dataDir = ownFolder(context);
  const server = await startServer({ dataDir, args: PATIENT, env: await clockSetBack() });
  context.onTestFinished(async () => void (await server.stop()));
  const site = { url: () => server.url };

  const [ann, ben] = [await newMember(site, "Ann"), await newMember(site, "Bén")];
  const [cat, dan] = await guests(site, "明", "Dan");
  const people = { ann, ben, cat, dan };
  await befriend(ann, ben);
  await cat.post("/friends", { user: ann.id });
  await ann.post("/mutes", { user: dan.id });

  const session = ({ user, token }: Player) => ({ user, token });
  const made = {
    people: { ann: session(ann), ben: session(ben), cat: session(cat), dan: session(dan) },
    password: PASSWORD,
    bensRecoveryCode: ben.recoveryCode,
    board: (await ann.post("/boards", { board: POND, rules: { finish: "bounce" } })).id,
    ...(await makeGames(site, people)),
    tournaments: await makeTournaments(people),
  };

  // Profiles change a moment after a game's end, when it is archived.
  const database = { sql: (query: string) => querySqlite(dataDir, query) };
  for (const id of [made.tournaments.finished, made.tournaments.running]) {
    const { rounds } = await readEvent(ann, id);
    for (const game of rounds.flatMap((round) => round.games)) {
      if ((await ann.snapshot(game)).end_reason) await archivedGame(database, game);
    }
  }
  for (const game of [made.games.classic, made.games.ranked]) await archivedGame(database, game);

  const replies = await readBack(ann, made);
  await stopChecked(server);
  expect(existsSync(join(dataDir, "serpentine.db-wal")), "something is still only in the write-ahead log").toBe(false);
  const version = (await outputOf(BINARY, ["--version"])).trim().split(" ")[1]!;
  saveFixture(version, dataDir, { ...made, replies });
});
