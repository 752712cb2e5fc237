import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, eventually, pathOf, press, rollButton, see, SHORT_BOARD } from "./actions";
import { useSite } from "./site";
import { addJump, field, jumps, openInEditor, save } from "./studio-actions";

const site = useSite();

const LESSON = { ...SHORT_BOARD, name: "Sums", labels: { 5: "<b>3 x 4" } };

async function download(page: Page, format: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, `Download ${format}`)]);
  return readFile(await file.path(), "utf8");
}

test("a saved board is shared, copied and played, and editing it leaves the game alone", async () => {
  const ann = await site.visit("/studio");
  await ann.getByLabel("Your name").fill("Ann");
  await openInEditor(ann, LESSON);
  await save(ann);
  await press(ann, "Files");
  expect(await field(ann, "Link to this board").inputValue()).toBe(ann.url());

  const ben = await site.visit(pathOf(ann));
  await see(ben, /A board by .Ann/);
  await press(ben, "Play");
  await rollButton(ben).waitFor();
  expect((await ben.locator(".cell-labels text").allTextContents()).join(" ")).toBe(LESSON.labels[5]);

  await press(ann, "Jumps");
  await addJump(ann, "portal", 2, 16);
  await ann.reload();
  await see(ann, "Unsaved changes");
  await save(ann);
  expect((await site.record(ben)).board).toMatchObject({ ...LESSON, portals: [] });

  await ben.goto(pathOf(ann));
  await press(ben, "Make a copy");
  await save(ben);
  expect(await jumps(ben)).toEqual(await jumps(ann));
  expect(pathOf(ben)).not.toBe(pathOf(ann));
});

test("a saved board is offered for a room with its rules, stays its owner's under a new name, and can be deleted", async () => {
  const page = await site.visit("/studio");
  await openInEditor(page, LESSON);
  await press(page, "Rules");
  await page.getByLabel("Six to start").check();
  await save(page);

  await page.goto("/new");
  await page.getByLabel("Your name").fill("Renamed");
  await page.getByLabel("Sums").click();
  await page.locator(".board-sample").waitFor();
  await press(page, "Create the room");
  await see(page, "Waiting room");
  expect(await site.record(page)).toMatchObject({ board: LESSON, rules: { six_to_start: true } });

  await page.goto("/studio");
  await press(page, /^Delete .Sums/);
  await press(page, "Delete for good");
  await see(page, "The boards that you save will be here");
  expect(await page.getByText("Unsaved drafts").count()).toBe(0);
});

test("a room gets the surprise that its form showed, and the editor's can be undone", async () => {
  const page = await site.visit("/new");
  await page.getByLabel("Surprise me").check();
  await field(page, "Difficulty").selectOption("Hard");
  const snakes = (within: string) =>
    page
      .locator(`${within} .snake > .snake-outline`)
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  await see(page, "Four players take about");
  const shown = await snakes(".board-sample");
  expect(shown.length).toBeGreaterThan(0);
  await press(page, "Create the room");
  await see(page, "Waiting room");
  expect(await snakes(".room-board")).toEqual(shown);

  await page.goto("/studio");
  await press(page, /^Blank/);
  await press(page, "Board");
  await field(page, "Difficulty").selectOption("Easy");
  await press(page, "Surprise me");
  await eventually(() => snakes(".canvas")).not.toEqual([]);
  await press(page, "Undo");
  expect(await snakes(".canvas")).toEqual([]);
});

test("files come in with their notes or their cause, and go out in three formats", async () => {
  site.expectConsoleError(/status of 400/);
  const page = await site.visit("/studio");
  await press(page, /^Blank/);
  await press(page, "Files");
  await page.getByLabel("Paste a board").fill("4 -> 14\n17 -> ");
  expect(await page.locator(".studio-panel .error").innerText()).toMatch(/line 2/i);
  expect(await button(page, "Use this board").count()).toBe(0);

  const buffer = Buffer.from("\ufeffMy board\r\nstart\tend\r\n4\t14\r\n17\t7\r\n", "utf16le");
  await page.getByLabel("Or choose a file").setInputFiles({ name: "sheet.txt", mimeType: "text/plain", buffer });
  expect(await page.locator(".studio-panel .notes").innerText()).toContain("100 cells");
  await press(page, "Use this board");

  expect(JSON.parse(await download(page, "JSON"))).toMatchObject({ ladders: [[4, 14]], snakes: [[17, 7]] });
  expect(await download(page, "CSV")).toContain("17,7");
  expect(await download(page, "SVG")).toContain("<svg");
});

test.each([
  ["square", LESSON],
  ["tall", { size: 300, columns: 3, name: "A very long name ".repeat(4), labels: { 300: "Home" } }],
])("a %s board prints whole on one page of A4 or Letter", async (_, board) => {
  const page = await site.visit("/studio");
  await openInEditor(page, board);
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      const count = (part: string) => document.querySelectorAll(`.print-sheet ${part}`).length;
      document.body.dataset.printed = `${count(".cell-numbers text")} cells, ${count(".cell-labels g")} label`;
    }),
  );
  for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "A4", landscape: true }]) {
    const pdf = (await page.pdf(paper)).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  expect(await page.locator("body").getAttribute("data-printed")).toBe(`${board.size} cells, 1 label`);
});
