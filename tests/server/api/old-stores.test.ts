import { expect, inject, test, type TestContext } from "vitest";
import { startClusterOn } from "../../cluster/support/cluster";
import { startStores } from "../../cluster/support/stores";
import { storedVersions, unpackFixture, type Contents, type Person } from "../../stores/fixture";
import { logIn, PASSWORD } from "../support/accounts";
import { archivedGame } from "../support/archive";
import { Client, Player, signIn } from "../support/client";
import { serpentine } from "../support/commands";
import { ownServer, type Deployment } from "../support/deployment";
import { ownFolder } from "../support/folders";
import { keepRolling } from "../support/games";
import type { Snapshot } from "../support/protocol";
import { decideMatch, PATIENT, RANKED } from "../support/quick-play";
import { playEvent, readEvent, sitDown } from "../support/tournament-play";

type People = Record<Person, Player>;

/** No bot may move for the players while the test is reading. */
const ARGS = [...PATIENT, "--stand-in-ms", "600000"];

/** Serves the folder as it is or, in the cluster's tests, after moving it there. */
async function serve(context: TestContext, dataDir: string): Promise<Deployment> {
  if (!inject("sharedPostgres")) return ownServer(context, ARGS, dataDir);
  const stores = await startStores();
  const migration = await serpentine(["migrate", "--data", dataDir, ...stores.args]);
  const cluster = await startClusterOn(stores, { args: ARGS });
  context.onTestFinished(() => cluster.stop());
  expect(migration.code, migration.stderr).toBe(0);
  return cluster;
}

async function expectVerified(reader: Player, game: string, { replies }: Contents): Promise<void> {
  const { commitment } = replies[`/games/${game}`] as Snapshot;
  const input = JSON.stringify(await reader.record(game));
  const { code, stdout, stderr } = await serpentine(["verify", "-", "--commitment", commitment], { input });
  expect(code, stdout + stderr).toBe(0);
}

async function finishGames(people: People, { games, pendingRoll, replies }: Contents): Promise<void> {
  const { ann, ben } = people;
  const stored = (game: string) => replies[`/games/${game}`] as Snapshot;
  const sitBoth = (game: string) => Promise.all([ann, ben].map((person) => sitDown(person, game)));

  const choosing = await sitBoth(games.choosing);
  const { tab } = choosing.find((player) => player === people[pendingRoll.by])!;
  const thrown = stored(games.choosing).thrown!;
  expect(await tab.tryRoll(thrown.turn, pendingRoll.requestId)).toMatchObject({ type: "thrown", ...thrown });
  const { item, to } = thrown.options.at(-1)!;
  expect(await tab.choose(item)).toMatchObject({ type: "moved", faces: thrown.faces, item, to });
  await Promise.all(choosing.map((player) => keepRolling(player)));

  expect(await ann.get(`/codes/${stored(games.waiting).code}`)).toMatchObject({ id: games.waiting });
  const waiting = await sitBoth(games.waiting);
  await ann.post(`/games/${games.waiting}/start`);
  await Promise.all(waiting.map((player) => keepRolling(player)));
}

async function finishTournaments(people: People, { tournaments, replies }: Contents): Promise<void> {
  const { ann, ben, cat } = people;
  await playEvent(tournaments.running, Object.values(people));
  const played = { places: [expect.any(Number), expect.any(Number)] };
  expect(await readEvent(ann, tournaments.running)).toMatchObject({ standings: [played, played, played, played] });

  const path = `/tournaments/${tournaments.open}`;
  expect(await ben.get(`/tournament-codes/${(replies[path] as Snapshot).code}`)).toMatchObject({
    id: tournaments.open,
  });
  await ben.post(`${path}/join`);
  await ann.post(`${path}/start`);
  await playEvent(tournaments.open, [ann, ben, cat]);
  expect(await readEvent(ann, tournaments.open)).toMatchObject({ podium: [{ rank: 1 }, { rank: 2 }, { rank: 3 }] });
}

test.for(storedVersions())("the store of version %s is whole, and play goes on", async (version, context) => {
  const dataDir = ownFolder(context);
  const contents = unpackFixture(version, dataDir);
  const site = await serve(context, dataDir);
  const person = (name: Person) => new Player(site, contents.people[name].user, contents.people[name].token);
  const people = { ann: person("ann"), ben: person("ben"), cat: person("cat"), dan: person("dan") };
  const { ann, ben } = people;

  for (const [path, reply] of Object.entries(contents.replies)) expect(await ann.get(path), path).toMatchObject(reply);
  const { waiting, choosing } = contents.games;
  expect(await ann.unfinishedGames()).toEqual(expect.arrayContaining([waiting, choosing]));

  await finishGames(people, contents);
  for (const game of Object.values(contents.games)) await expectVerified(ann, game, contents);
  await finishTournaments(people, contents);

  await archivedGame(site, (await decideMatch([ann, ben], RANKED)).id);
  expect(await ann.get(`/users/${ann.id}`)).toMatchObject({ rating: { games: 2 } });

  expect((await logIn(site, ann.user.name, contents.password)).id).toBe(ann.id);
  expect((await signIn(site, ann.user.name)).user.name).toBe(`${ann.user.name} (guest)`);
  const recovery = { username: ben.user.name, recovery_code: contents.bensRecoveryCode, new_password: PASSWORD };
  expect(await new Client(site).post("/account/recover", recovery)).toMatchObject({ user: ben.user });
});
