import { describe, expect, test } from "vitest";
import { newMember, PASSWORD } from "../server/support/accounts";
import { archivedGame } from "../server/support/archive";
import { guests, type Player } from "../server/support/client";
import { relationsOf, say, twoFriends } from "../server/support/friends";
import { BRISK, ENDLESS, startGame } from "../server/support/games";
import { via } from "../server/support/nodes";
import { expectRatedOnce, ratingsAfter } from "../server/support/profiles";
import { enqueue, match, matchOf, PATIENT, queueOf, RANKED, resign, startMatch } from "../server/support/quick-play";
import { eventually, range } from "../server/support/waiting";
import { ownCluster, type Cluster } from "./support/cluster";

/** Waits for Redis to let go of an archived game. */
const untilReleased = ({ stores }: Cluster, id: string) =>
  eventually(async () => expect(await stores.redis.primary.call("EXISTS", `sp:events:${id}`)).toBe("0"));

describe.concurrent("the lobby of a cluster", () => {
  test("makes no twin game, and one rating change, when a node stalls and carries on", async (context) => {
    const cluster = await ownCluster(context, { args: [...BRISK, "--start-after-ms", "200"] });
    const [stalled, healthy] = cluster.nodes;
    const canary = await startGame(stalled, ENDLESS);
    const canaryTab = await via(healthy, canary.ann).watch(canary.id);
    const people = await guests(healthy, ...range(8).map((number) => `Guest ${number}`));
    await Promise.all(people.map((person) => enqueue(via(stalled, person), RANKED)));

    const outcomes: { person: Player; id: string; quits: boolean }[] = [];
    await stalled.whileFrozen(async () => {
      // Its players are absent once its lease has run out.
      await canaryTab.next({ type: "presence", present: false });
      for (const person of people) {
        const id = await matchOf(person);
        // Only someone who came can win points.
        await person.watch(id);
        outcomes.push({ person, id, quits: outcomes.some((other) => other.id === id) });
      }
      for (const { person, id } of outcomes.filter(({ quits }) => quits)) {
        await eventually(() => resign(id, person));
        await archivedGame(cluster, id);
      }
    });

    await canaryTab.next({ type: "presence", user: canary.ben.id, present: true });
    await match(await guests(stalled, "Later", "Last"), RANKED);
    for (const { person, id, quits } of outcomes) await expectRatedOnce(via(stalled, person), id, quits ? 1468 : 1532);
  });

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

  test("erases with an account the messages of a guest who was brought into it", async (context) => {
    const cluster = await ownCluster(context, { nodes: 1 });
    const [account, [guest, friend]] = [await newMember(cluster, "Heir"), await twoFriends(cluster)];
    await say(guest, `/friends/${friend.id}`, "I live in Elm Street");
    const key = `sp:chat:friends:${[guest.id, friend.id].sort().join(":")}`;
    const linesKept = () => cluster.stores.redis.primary.call("LLEN", key);
    expect(await linesKept()).toBe("1");

    await account.post("/account/merge", { user: guest.id, token: guest.token });
    await account.post("/account/delete", { password: PASSWORD });
    expect(await linesKept()).toBe("0");
  });

  test("rates a game once, though its node dies between archiving it and telling Redis so", async (context) => {
    const cluster = await ownCluster(context, { args: PATIENT });
    const redis = cluster.stores.redis.primary;
    const { id, ann, ben } = await startMatch(await guests(cluster, "Ann", "Ben"), RANKED);
    await redis.call("ACL", "SETUSER", "default", "-xack");
    await resign(id, ben);
    await ratingsAfter(id, [ann, ben]);
    await Promise.all(cluster.nodes.map((node) => node.stop("SIGKILL")));
    expect(await redis.call("EXISTS", `sp:events:${id}`)).toBe("1");

    await redis.call("ACL", "SETUSER", "default", "+@all");
    await Promise.all(cluster.nodes.map((node) => node.start()));
    await untilReleased(cluster, id);
    await expectRatedOnce(ann, id, 1532);
  });

  test("rates a game that ended while PostgreSQL was down, once", async (context) => {
    const cluster = await ownCluster(context, { args: PATIENT, ownPostgres: true });
    const { id, ann, ben } = await startMatch(await guests(cluster, "Ann", "Ben"), RANKED);
    await cluster.stores.postgres!.stop();
    await resign(id, ben);
    await cluster.stores.postgres!.start();
    await ratingsAfter(id, [ann, ben]);
    await untilReleased(cluster, id);
    await eventually(() => expectRatedOnce(ann, id, 1532));
  });
});
