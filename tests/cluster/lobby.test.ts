import { describe, expect, test } from "vitest";
import { archivedGame } from "../server/support/archive";
import { guests } from "../server/support/client";
import { relationsOf, twoFriends } from "../server/support/friends";
import { BRISK, ENDLESS, startGame } from "../server/support/games";
import { expectRatedOnce, ratingsAfter } from "../server/support/profiles";
import { enqueue, match, matchOf, PATIENT, queueOf, RANKED, resign, startMatch } from "../server/support/quick-play";
import { eventually, range } from "../server/support/waiting";
import { ownCluster, via } from "./support/cluster";

describe.concurrent("the lobby of a cluster", () => {
  // Either node may be the one that is making matches.
  test.for([0, 1])(
    "makes no twin game, and one rating change, when node %i stalls and carries on",
    async (index, context) => {
      const cluster = await ownCluster(context, { args: [...BRISK, "--start-after-ms", "200"] });
      const [stalled, healthy] = [cluster.nodes[index]!, cluster.nodes[1 - index]!];
      const canary = await startGame(stalled, ENDLESS);
      const canaryTab = await via(healthy, canary.ann).watch(canary.id);
      const people = await guests(healthy, ...range(8).map((number) => `Guest ${number}`));
      await Promise.all(people.map((person) => enqueue(via(stalled, person), RANKED)));

      let games: string[] = [];
      let quitters: typeof people = [];
      await stalled.whileFrozen(async () => {
        // Its players are absent once its leases have run out.
        await canaryTab.next({ type: "presence", present: false });
        games = await Promise.all(people.map(matchOf));
        quitters = people.filter((_, person) => games.indexOf(games[person]!) === person);
        for (const quitter of quitters) {
          const id = games[people.indexOf(quitter)]!;
          await eventually(() => resign(id, quitter));
          await archivedGame(cluster, id);
        }
      });

      await canaryTab.next({ type: "presence", user: canary.ben.id, present: true });
      await match(await guests(stalled, "Later", "Last"), RANKED);
      expect(quitters).toHaveLength(4);
      for (const [number, person] of people.entries()) {
        await expectRatedOnce(via(stalled, person), games[number]!, quitters.includes(person) ? 1468 : 1532);
      }
    },
  );

  test("forgets the tickets and the presence of those whose node is killed", async (context) => {
    const cluster = await ownCluster(context, { args: PATIENT });
    const [doomed, survivor] = cluster.nodes;
    const [gone, friend] = await twoFriends(survivor);
    await via(doomed, gone).openLobby();
    for (const person of [via(doomed, gone), friend]) await enqueue(person, { seats: 3 });
    const seen = async () => [(await queueOf(friend)).ticket!.waiting, (await relationsOf(friend)).friends[0]!.status];
    await eventually(async () => expect(await seen()).toEqual([2, "online"]));

    await doomed.stop("SIGKILL");
    await eventually(async () => expect(await seen()).toEqual([1, "offline"]));
    await match([friend, ...(await guests(survivor, "Cy", "Dee"))]);
  });

  test("rates a game that ended while PostgreSQL was down, once", async (context) => {
    const cluster = await ownCluster(context, { args: PATIENT, ownPostgres: true });
    const { id, ann, ben } = await startMatch(await guests(cluster, "Ann", "Ben"), RANKED);
    await cluster.stores.postgres!.stop();
    await resign(id, ben);
    await cluster.stores.postgres!.start();
    await ratingsAfter(id, [ann, ben]);
    await eventually(async () =>
      expect(await cluster.stores.redis.primary.call("EXISTS", `sp:events:${id}`)).toBe("0"),
    );
    await eventually(() => expectRatedOnce(ann, id, 1532));
  });
});
