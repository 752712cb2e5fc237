import { expect, test, type TestContext } from "vitest";
import { damage } from "../server/support/damage";
import { startSingleServer } from "../server/support/deployment";
import { ENDLESS, NO_STAND_INS, play, startGame } from "../server/support/games";
import { WallClock } from "../server/support/wall-clock";
import { eventually } from "./actions";
import { useSite } from "./site";

const site = useSite();

async function gameOnOwnServer(context: TestContext, env?: Record<string, string>) {
  const server = await startSingleServer({ args: NO_STAND_INS, env });
  context.onTestFinished(() => server.stop());
  site.expectConsoleError(/status of 401/);
  return { server, game: await play(await startGame(server, { ...ENDLESS, turn_seconds: 600 }), 2) };
}

test("the countdown stays true in a busy game when the server's clock is set back", async (context) => {
  const clock = new WallClock(context);
  const { server, game } = await gameOnOwnServer(context, clock.env);
  const page = await site.visit(`/g/${game.id}`, {}, server.process().port);
  const secondsShown = async () => Number(await page.getByRole("timer").textContent());
  await eventually(secondsShown).toBeGreaterThan(500);

  clock.step(-3600);
  await game.ann.tab.next({ type: "clocks_reset" });
  await play(game, 3);
  await eventually(() => page.locator(".moves li").count()).toBe(3);
  // Moves keep coming, so the page never falls quiet for long enough to ask the time of its own accord.
  await eventually(async () => {
    await play(game, game.ann.tab.table.turn + 1);
    return secondsShown();
  }).toBeGreaterThan(500);
});

test("a damaged game's page says so", async (context) => {
  const { server, game } = await gameOnOwnServer(context);
  await damage(server, game.id, "moved");
  await server.restart("SIGKILL");
  const page = await site.visit(`/g/${game.id}`, { viewport: { width: 360, height: 640 } }, server.process().port);
  expect(await page.getByRole("alert").textContent()).toContain("The server's copy of it is damaged.");
});
