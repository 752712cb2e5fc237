import { expect, test } from "vitest";
import { button, createRoom, eventually, joinRoom, LONG_BOARD, pathOf, player, press, see, startGame } from "./actions";
import { field, messages, openOptions, region, resign, say } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite();

/** Ann hosts. Ben has joined through a network that the test can break. */
async function roomOfTwo() {
  const ann = await site.visit("/new");
  await createRoom(ann, "Ann", LONG_BOARD);
  const { page: ben, network } = await site.visitThroughProxy(pathOf(ann));
  await joinRoom(ben, "Ben");
  return { ann, ben, network };
}

test("the host removes a player and locks the room, and those concerned are told", async () => {
  const { ann, ben } = await roomOfTwo();
  await openOptions(ben, "Ann");
  expect(await button(ben, "Remove from the room").count()).toBe(0);
  await openOptions(ann, "Ben");
  await press(ann, "Remove from the room");
  await see(ben, "The host has removed you from this room");
  await see(ann, "Players (1 of");

  await ann.getByLabel("Lock the room").click();
  const cat = await site.visit(pathOf(ann));
  await see(cat, "The host has locked this room");
  expect(await button(cat, "Join the game").count()).toBe(0);
  await ann.getByLabel("Lock the room").click();
  await joinRoom(cat, "Cat");
});

test("a player removed during play is out, and loses the chat", async () => {
  const { ann, ben } = await roomOfTwo();
  await press(ann, "Add a bot");
  await startGame(ann, ben);
  await openOptions(ann, "Ben");
  await press(ann, "Remove from the room");
  await player(ann, "Ben").getByText("removed").waitFor();
  await see(ben, "The host has removed you from this game");
  expect(await region(ben, "Chat").count()).toBe(0);
});

test("messages missed in a lost connection arrive once", async () => {
  const { ann, ben, network } = await roomOfTwo();
  await say(ann, "One");
  await eventually(() => messages(ben)).toEqual(["One"]);
  network.cut();
  await see(ben, "You are offline");
  await say(ann, "Two");
  network.restore();
  await eventually(() => messages(ben)).toEqual(["One", "Two"]);
});

test("muting hides what someone wrote, and a report takes it to the operator", async () => {
  const { ann, ben } = await roomOfTwo();
  await say(ben, "You smell");
  await eventually(() => messages(ann)).toEqual(["You smell"]);
  await openOptions(ann, "Ben");
  await press(ann, "Mute");
  await eventually(() => messages(ann)).toEqual([]);

  await press(ann, "Report");
  await press(ann, "Send the report");
  await see(ann, "Your report has been sent");
  expect(await site.admin("reports")).toMatch(/Unkind messages[^]*You smell/);

  await press(ann, "Unmute");
  await ann.keyboard.press("Escape");
  await eventually(() => messages(ann)).toEqual(["You smell"]);
  expect(await ann.locator(":focus").getAttribute("aria-label")).toContain("Options for");
});

test("a message that comes too quickly is explained, and kept to send again", async () => {
  site.expectConsoleError(/status of 429/);
  const { ann } = await roomOfTwo();
  await say(ann, "One");
  // This server has its rate limits off, so its refusal is staged.
  const json = { error: { code: "rate_limited", message: "Too many requests." } };
  await ann.route("**/chat", (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await field(ann, "Your message").fill("Two");
  await press(ann, "Send");
  await see(ann, "You are sending messages too quickly");
  await press(ann, "Send");
  await eventually(() => messages(ann)).toEqual(["One", "Two"]);
});

test("blocking someone takes their rematch offer off the page, and their room offers no seat", async () => {
  const { ann, ben } = await roomOfTwo();
  await startGame(ann, ben);
  await resign(ben);
  await press(ben, "Play again");
  await see(ann, "A rematch is waiting for you");
  await see(ben, "Waiting room");
  await openOptions(ann, "Ben");
  await press(ann, "Block");
  await ann.getByText("A rematch is waiting for you").waitFor({ state: "detached" });

  await ann.goto(new URL(pathOf(ben), ann.url()).href);
  await see(ann, "Someone you have blocked is in this room");
  expect(await button(ann, "Join the game").count()).toBe(0);
});
