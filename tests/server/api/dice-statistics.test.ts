import { expect, test } from "vitest";
import { archivedGame } from "../support/archive";
import { Client } from "../support/client";
import { ownDeployment } from "../support/deployment";
import { always, BRISK, play, playGame, startGame } from "../support/games";
import type { DiceStatistics, Turn } from "../support/protocol";
import { range } from "../support/waiting";

function tally(turns: Turn[], faces: number): DiceStatistics["dice"][number] {
  const thrown = turns.flatMap((turn) => turn.faces);
  const counts = range(faces, 1).map((face) => thrown.filter((shown) => shown === face).length);
  return { faces, throws: thrown.length, counts, expected: expect.closeTo(thrown.length / faces) };
}

const diceAt = async (client: Client, path: string) => (await client.get<DiceStatistics>(path)).dice;

test("statistics equal the faces in the records of ended games with fair dice", async (context) => {
  const site = await ownDeployment(context, BRISK);
  const cubes = await playGame(site, { board: { size: 40 }, rules: "basic", extraSeats: 1, bots: 1 });
  const pyramids = await playGame(site, {
    board: { size: 40 },
    rules: { preset: "basic", dice: { count: 2, faces: 4 } },
  });
  const crooked = await playGame(site, { board: { size: 10 }, rules: { dice: always(5) } });
  const unfinished = await play(await startGame(site, { board: { size: 500 } }), 6);
  for (const { id } of [cubes, pyramids, crooked]) await archivedGame(site, id);

  const stranger = new Client(site);
  const cubeTurns = (await stranger.record(cubes.id)).turns;
  const pyramidTurns = (await stranger.record(pyramids.id)).turns;
  const annsTurns = cubeTurns.filter(({ seat }) => seat === 0 || seat === 2);
  const bensTurns = pyramidTurns.filter(({ seat }) => seat === 1);

  // Counting is not done again when a server starts.
  await site.restart("SIGKILL");
  expect(await diceAt(stranger, "/dice")).toEqual([tally(pyramidTurns, 4), tally(cubeTurns, 6)]);
  expect(await diceAt(cubes.ann, "/me/dice")).toEqual([tally(annsTurns, 6)]);
  expect(await diceAt(pyramids.ben, "/me/dice")).toEqual([tally(bensTurns, 4)]);
  expect(await diceAt(crooked.ann, "/me/dice")).toEqual([]);
  expect(await diceAt(unfinished.ann, "/me/dice")).toEqual([]);
});
