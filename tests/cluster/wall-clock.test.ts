import { describe, expect, test } from "vitest";
import { admin } from "../server/support/admin";
import { signIn } from "../server/support/client";
import { ENDLESS, play, startGame } from "../server/support/games";
import { via } from "../server/support/nodes";
import { eventually } from "../server/support/waiting";
import { WallClock } from "../server/support/wall-clock";
import { ownCluster } from "./support/cluster";

const HOUR = 3600;
const ARGS = ["--stand-in-ms", "600000"];

describe.concurrent("a cluster keeps Redis's time", () => {
  test("so a node's own clock does not matter, at its start or later", async (context) => {
    const clock = new WallClock(context);
    const cluster = await ownCluster(context, { args: ARGS });
    const [, odd] = cluster.nodes;
    await odd.stop();
    odd.env = clock.env;
    clock.step(HOUR);
    await odd.start();
    const people = await Promise.all(cluster.nodes.map((node) => signIn(node, "Player")));
    const game = await play(await startGame(cluster, { ...ENDLESS, people, turn_seconds: 60 }), 4);

    clock.step(-2 * HOUR);
    await play(game, 8);
    for (const move of game.ann.tab.moves) {
      expect(move.by).toBe("player");
      expect(Math.abs(move.at - Date.now())).toBeLessThan(600_000);
    }
  });

  test("and when that alone is set, a dead node's players are missed and a ban takes hold", async (context) => {
    const clock = new WallClock(context);
    const cluster = await ownCluster(context, { args: ARGS, redisEnv: clock.env });
    const [survivor, doomed] = cluster.nodes;
    const people = [await signIn(survivor, "Ann"), await signIn(doomed, "Ben")];
    const { ann, ben } = await play(await startGame(cluster, { ...ENDLESS, people, turn_seconds: 60 }), 2);

    await doomed.stop("SIGKILL");
    clock.step(-HOUR);
    await ann.tab.until(({ seats, deadline }) => !seats[1]!.present && deadline! < clock.now() + 61_000);

    // The operator's machine is now an hour behind the cluster.
    clock.step(2 * HOUR);
    await ann.tab.next(({ at }) => at! > Date.now() + 600_000);
    const socket = await via(survivor, ben).openLobby();
    await admin(cluster, "rename", ann.id, "Anna");
    await ann.tab.until(({ seats }) => seats[0]!.name === "Anna");
    await admin(cluster, "ban", ben.id);
    await socket.next({ type: "signed_out" });
    await eventually(async () => expect((await via(survivor, ben).refusal("GET", "/me")).code).toBe("banned"));
  });
});
