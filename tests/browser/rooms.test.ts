import { expect, test } from "vitest";
import {
  addLocalPlayer,
  button,
  createRoom,
  eventually,
  fillRoomForm,
  joinRoom,
  pathOf,
  playToTheEnd,
  press,
  see,
  SHORT_BOARD,
  startGame,
} from "./actions";
import { useSite } from "./site";

const site = useSite();

test("every house rule in the form reaches the game", async () => {
  const page = await site.visit("/new");
  await fillRoomForm(
    page,
    "Ann",
    {},
    {
      Dice: "2",
      "Faces on a die": "4",
      "A throw past the finish": "Bounces back",
      "Throw again on": "Doubles",
      "Lose a lucky streak after": "5 in a row",
      Seats: "7",
    },
  );
  const file = { name: "board.json", mimeType: "application/json", buffer: Buffer.from('{"size": 42}') };
  await page.getByLabel("Or choose a file").setInputFiles(file);
  for (const rule of ["Six to start", "Bumping", "Chain jumps", "Play for every place"])
    await page.getByLabel(rule).click();
  await page.getByLabel("Crooked dice").fill("1 2 3 4");
  await press(page, "Create the room");

  await see(page, "Players (1 of 7)");
  await see(page, "The dice are crooked");
  const { board, rules } = await site.record(page);
  expect(board.size).toBe(42);
  expect(rules).toMatchObject({
    dice: { count: 2, faces: 4, weights: [1, 2, 3, 4] },
    finish: "bounce",
    extra_turn: "doubles",
    max_streak: 5,
    six_to_start: true,
    bump: true,
    chain_jumps: false,
    rank_all: true,
  });
});

test("a bad board is refused with its cause, and a built-in one can be chosen instead", async () => {
  site.expectConsoleError(/status of 400/);
  const page = await site.visit("/new");
  await fillRoomForm(page, "Ann", { size: 30, snakes: [[7, 21]] });
  await press(page, "Create the room");
  expect(await page.getByRole("alert").innerText()).toMatch(/7.*21/);

  await page.getByLabel("Little").check();
  await press(page, "Create the room");
  await see(page, "Waiting room");
  expect((await site.record(page)).board.name).toBe("Little");
});

test("a room is found by its code, and passes to the next player when the host leaves", async () => {
  const ann = await site.visit("/new");
  await createRoom(ann, "Ann", SHORT_BOARD);
  const code = await ann.locator(".room-code strong").innerText();

  const ben = await site.visit();
  await ben.getByLabel("Have a code?").fill(code.toLowerCase());
  await press(ben, "Join");
  await see(ben, "Waiting room");
  await joinRoom(ben, "Ben");
  await ben.goto(`/c/${code}`);
  await eventually(async () => pathOf(ben)).toBe(pathOf(ann));

  await press(ann, "Add a bot");
  await press(ann, "Leave the room");
  await button(ben, "Start the game").waitFor();
  await press(ben, /^Remove/);
  await eventually(() => ben.locator(".seats .name").allInnerTexts()).toEqual(["Ben"]);
});

test("wrong addresses say so", async () => {
  site.expectConsoleError(/status of 404/);
  const page = await site.visit(`/g/${"0".repeat(32)}`);
  await see(page, "This game was not found");
  await page.goto("/nowhere");
  await see(page, "There is nothing here");
  await page.goto("/c/AAAAAA");
  await button(page, "Try again").waitFor();
});

test("names in any script, and names that look like markup, stay text", async () => {
  const names = ["<img src=x onerror=f()>", "محمد", "किरण", "👩‍👩‍👧 &amp; co"];
  const page = await site.visit("/new");
  await createRoom(page, names[0]!, { ...SHORT_BOARD, name: "<script>f()</script>" });
  for (const name of names.slice(1)) await addLocalPlayer(page, name);
  await startGame(page);
  expect(await page.locator(".player bdi").allTextContents()).toEqual(names);
  expect(await page.locator(".token text").allTextContents()).toEqual(["I", "م", "कि", "👩‍👩‍👧"]);

  await playToTheEnd(page);
  expect((await page.locator(".standings bdi").allTextContents()).sort()).toEqual([...names].sort());
  expect(await page.locator(".moves").innerText()).toContain(names[0]);
  expect(await page.locator("main :is(img, script)").count()).toBe(0);
});
