import { describe, expect, test } from "vitest";
import { Client, signIn } from "../server/support/client";
import { BRISK, ENDLESS, play, reconnect, startGame, turnsSeenBy, verifiedRecord } from "../server/support/games";
import { metric } from "../server/support/http";
import { via } from "../server/support/nodes";
import { atOnce, eventually, range } from "../server/support/waiting";
import { ownCluster } from "./support/cluster";
import { startSplitGame } from "./support/seating";

describe.concurrent("two nodes", () => {
  test("each take their own player's moves, and both players see one game", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const game = await play(await startSplitGame(cluster, { board: "little" }));
    const { turns } = await verifiedRecord(game);
    for (const [seat, { tab }] of game.players.entries()) {
      expect(turnsSeenBy(tab)).toEqual(turns);
      const ownMoves = turns.filter((turn) => turn.seat === seat);
      expect(await metric(cluster.nodes[seat]!, "serpentine_moves_total")).toBe(ownMoves.length);
    }
  });

  test("that get the same roll at once make one move of it", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const { id, ann } = await startGame(cluster, { board: { size: 1000 }, names: ["Ann"], extraSeats: 1 });
    const tabs = await Promise.all(cluster.nodes.map((node) => via(node, ann).watch(id)));
    for (const turn of range(20)) {
      const [first, second] = await Promise.all(tabs.map((tab) => tab.tryRoll(turn, `roll-${turn}`)));
      expect(first).toMatchObject({ type: "moved", turn });
      expect(second).toEqual(first);
    }
    expect((await ann.snapshot(id)).turn).toBe(20);
  });

  test("share one rate limit", async (context) => {
    const { nodes } = await ownCluster(context, {});
    const ann = await signIn(nodes[0], "Ann");
    const guess = (node: 0 | 1) => via(nodes[node], ann).call("GET", "/codes/OOOOOO");
    await eventually(async () => expect((await atOnce(5, () => guess(0))).map(({ status }) => status)).toContain(429));
    // One more guess may have been earned by now, but not a node's whole allowance.
    expect((await atOnce(5, () => guess(1))).map(({ status }) => status)).toContain(429);
  });
});

describe.concurrent("when a node is killed", () => {
  test("its deadlines fire on a node that has never seen the game", async (context) => {
    const cluster = await ownCluster(context, { args: [...BRISK, "--hold-seconds", "2"] });
    const [doomed, survivor] = cluster.nodes;
    await survivor.stop();
    const { id } = await startGame(doomed, { ...ENDLESS, names: ["Ann"], bots: 1, turn_seconds: 600 });
    await survivor.start();
    await doomed.stop("SIGKILL");

    // Only through SQL, since asking the survivor would make it look at the game.
    const departures = () => cluster.sql(`SELECT departure FROM players WHERE game_id = '${id}' AND seat = 0`);
    await eventually(async () => expect(await departures()).toEqual([{ departure: "absent" }]));
  });

  test("its players become absent, and take their seats back on another node", async (context) => {
    const cluster = await ownCluster(context, { args: [...BRISK, "--stand-in-ms", "0"] });
    const game = await startSplitGame(cluster, { ...ENDLESS, turn_seconds: 600 });
    await cluster.nodes[1].stop("SIGKILL");

    const { seats } = await game.ann.tab.until(({ seats }) => seats[1]!.control === "stand_in");
    expect(seats).toMatchObject([{ present: true }, { present: false }]);
    await reconnect(game.ben);
    expect(game.ben.tab.table.seats[1]).toMatchObject({ present: true, control: "human" });
    await play(game, game.ben.tab.table.turn + 4);
  });

  test("a player who is also on another node is never absent", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const [survivor, doomed] = cluster.nodes;
    const { id, ann, ben } = await startGame(doomed, ENDLESS);
    const tab = await via(survivor, ann).watch(id);
    await doomed.stop("SIGKILL");

    await tab.next({ type: "presence", user: ben.user.id, present: false });
    expect((await new Client(survivor).snapshot(id)).seats).toMatchObject([{ present: true }, { present: false }]);
    expect(tab.events.filter(({ user }) => user === ann.user.id)).toEqual([]);
  });
});

test("a frozen node's players are absent until it thaws, and then catch up", async (context) => {
  const cluster = await ownCluster(context, { args: [...BRISK, "--stand-in-ms", "0"] });
  const game = await startSplitGame(cluster, { ...ENDLESS, turn_seconds: 600 });
  const { ann, ben } = game;
  await cluster.nodes[1].whileFrozen(() => play({ ...game, players: [ann] }, 6));

  const table = await ben.tab.until(({ turn, seats }) => turn >= 6 && seats[1]!.present);
  expect(table.seats[1]!.control).toBe("human");
  expect(ben.tab.moves.slice(0, 6)).toEqual(ann.tab.moves.slice(0, 6));
});
