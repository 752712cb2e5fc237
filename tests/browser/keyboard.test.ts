import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { alwaysThrow, sitWithBots } from "../support/table";
import { button, eventually, LONG_BOARD, plain, press, rollButton, see, shownTurns } from "./actions";
import { useSite } from "./site";

const site = useSite();

const MOST_TABS = 40;

async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${String(target)}`);
}

/** Every line that the page gives a screen reader from now on. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.locator(".table > [role=log]").evaluateHandle((log) => {
    const lines: string[] = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) lines.push(...[...addedNodes].map((line) => line.textContent ?? ""));
    }).observe(log, { childList: true });
    return lines;
  });
  return async () => (await heard.jsonValue()).map(plain);
}

const namesOn = (page: Page) => page.locator(".player .name").allInnerTexts();
const answer = async (page: Page) => plain(await page.locator(".survey").getByRole("status").innerText());

test("a power-up game is played by keyboard alone, from the home page to the result, and every move is read out", async () => {
  const page = await site.visit();
  for (const name of [/^Practise/, "Start the game"]) {
    await tabTo(page, button(page, name));
    await page.keyboard.press("Enter");
  }
  await tabTo(page, rollButton(page));
  const heard = await listen(page);
  const firstTurn = await shownTurns(page);

  // The first choice is made with Tab and Enter, the second by its number, and the rest are free.
  const ways = [["Tab", "Enter"], ["2"]];
  const focused = page.locator(":is(.roll, .option)[aria-disabled=false]:focus, .result h2:focus");
  for (;;) {
    const [kind, turn] = await focused.evaluate(({ className }) => [
      className,
      document.querySelector<HTMLElement>(".turn-card")?.dataset.turn,
    ]);
    if (turn === undefined) break;
    const choosing = kind!.includes("option");
    for (const key of (choosing && ways.shift()) || ["Enter"]) await page.keyboard.press(key);
    await page
      .locator(`.turn-card[data-turn="${turn}"] ${choosing ? ".options" : ".roll"}`)
      .waitFor({ state: "detached" });
  }

  await see(page, /Dice verified/);
  const { turns } = await site.record(page);
  expect(turns.at(-1)!.outcome).toBe("won");
  expect(turns.filter(({ seat, item }) => seat === 0 && item)).toHaveLength(2);
  const moves = (await heard()).filter((line) => / rolled /.test(line) && !/Pick a move|is choosing/.test(line));
  const expected = turns
    .slice(firstTurn)
    .map(({ faces, to }) => new RegExp(` rolled ${faces[0]}\\b.* (${to}|the start)\\.`));
  expect(moves).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));

  await tabTo(page, button(page, "Play again"));
  await page.keyboard.press("Enter");
  await tabTo(page, rollButton(page));
});

test.each(["reduce", "no-preference"] as const)(
  "three quick bots are announced one by one, in order, and the focus stays put (motion: %s)",
  async (reducedMotion) => {
    const page = await site.visit("/", { reducedMotion });
    await sitWithBots(page, { board: LONG_BOARD, rules: { extra_turn: "none" }, bots: 3 });
    await tabTo(page, rollButton(page));
    const heard = await listen(page);
    const focusMoves = await page.evaluateHandle(() => {
      const seen = { count: 0 };
      addEventListener("focusout", () => seen.count++);
      return seen;
    });

    const before = await shownTurns(page);
    await page.keyboard.press("Enter");
    await eventually(() => shownTurns(page)).toBe(before + 4);

    const names = await namesOn(page);
    const turns = (await site.record(page)).turns.slice(before);
    const lines = turns.map(({ seat, faces, to }) => `${names[seat]} rolled ${faces[0]} and moved to ${to}.`);
    await eventually(heard).toEqual([...lines.slice(0, 3), `${lines[3]} Your turn.`]);
    expect(await page.locator(":focus").innerText()).toBe("Roll");
    expect(await focusMoves.jsonValue()).toEqual({ count: 0 });
  },
);

test("buttons and keys tell where everyone is and what lies ahead, and the keys can be turned off", async () => {
  const page = await site.visit();
  const board = {
    size: 50,
    ladders: [
      [6, 30],
      [16, 40],
    ],
    snakes: [[14, 1]],
    portals: [[45, 9]],
  };
  await sitWithBots(page, { board, rules: alwaysThrow(2), bots: 1 });
  const before = await shownTurns(page);
  await page.keyboard.press("r");
  await eventually(() => shownTurns(page)).toBe(before + 2);

  // A bot that went first has had two throws.
  const bot = (await namesOn(page))[1];
  const where = before === 0 ? `You are on 2. ${bot} is on 2.` : `${bot} is on 4. You are on 2.`;
  const ahead =
    "You are on 2. A ladder is 4 cells ahead, from 6 up to 30. A portal is 7 cells ahead, from 9 to 45. " +
    "A snake is 12 cells ahead, from 14 down to 1. The finish is 48 cells away.";
  await page.keyboard.press("w");
  expect(await answer(page)).toBe(where);
  await page.keyboard.press("a");
  expect(await answer(page)).toBe(ahead);

  await page.keyboard.press("?");
  await page.getByLabel("Use single-key shortcuts").uncheck();
  await page.keyboard.press("Escape");
  await page.reload();
  await press(page, "Where is everyone?");
  await page.keyboard.press("a");
  expect(await answer(page)).toBe(where);
  await press(page, "What lies ahead?");
  expect(await answer(page)).toBe(ahead);
});

test("at 200% zoom nothing that takes the focus is hidden, and nothing scrolls sideways", async () => {
  const page = await site.visit();
  await sitWithBots(page, { board: LONG_BOARD, rules: { power_ups: true }, bots: 3 });
  // Half of a window of 1280 by 720, and of a tablet held upright.
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 384, height: 512 },
  ]) {
    await page.setViewportSize(viewport);
    await page.locator("h1").focus();
    const stops = await page.locator(".table :is(button, [tabindex='0'])").filter({ visible: true }).count();
    for (let stop = 0; stop < stops; stop++) {
      await page.keyboard.press("Tab");
      const covered = await page.locator(":focus").evaluate((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(left + width / 2, top + height / 2))
          ? null
          : element.outerHTML;
      });
      expect(covered).toBeNull();
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  }
});
