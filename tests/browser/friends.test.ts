import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { eventually, expectNoSidewaysScroll, pathOf, press, see, startGame } from "./actions";
import { field, goTo, link, messages, openOptions, region, register, say } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite();

/** Leaves both on the friends' page. The second is on a phone. */
async function twoFriends(firstName: string, secondName: string): Promise<[Page, Page]> {
  const [first, second] = [await site.visit("/account"), await site.visit("/account", PHONE)];
  await Promise.all([register(first, firstName), register(second, secondName)]);
  await goTo(first, "Friends");
  await field(first, "Their user name").fill(secondName);
  await press(first, "Send a request");

  await second.getByRole("button", { name: "Menu 1 new" }).waitFor();
  await goTo(second, "Friends");
  await press(second, /^Accept/);
  for (const page of [first, second]) await region(page, "Your friends").getByText("online").waitFor();
  return [first, second];
}

test("two friends invite and chat, and markup in a name or a message stays text", async () => {
  const name = "<img src=x onerror=f()>";
  const markup = "<script>alert(1)</script> <b>hi</b> &amp;";
  const [ann, ben] = await twoFriends(name, "Ben");
  await link(ben, name).waitFor();
  await expectNoSidewaysScroll(ben);

  await press(ann, /^Invite/);
  await see(ben, `${name}\u2069 invites you to a room`);
  await press(ben, "Accept");
  await see(ben, "You have a seat");
  await say(ann, markup);
  await say(ben, "Ready!");
  for (const page of [ann, ben]) await eventually(() => messages(page)).toEqual([markup, "Ready!"]);

  await startGame(ann, ben);
  await ben.reload();
  await eventually(() => messages(ben)).toEqual([markup, "Ready!"]);
  await say(ann, "Good luck");
  await ben.locator(".remark", { hasText: "Good luck" }).waitFor();
  expect(await messages(ben)).toEqual([markup, "Ready!", "Good luck"]);
  expect(await ben.locator(".message .name").first().innerText()).toBe(name);
  for (const page of [ann, ben]) expect(await page.locator("main :is(img, script, b)").count()).toBe(0);
  await expectNoSidewaysScroll(ben);
});

test("a friend's message is marked until it is read, even one sent while the site was closed", async () => {
  const [cat, dev] = await twoFriends("Cat", "Dev");
  await link(cat, /^Chat with/).click();
  await say(cat, "Are you there?");
  await link(dev, /new messages$/).click();
  await say(dev, "Yes");
  await eventually(() => messages(cat)).toEqual(["Are you there?", "Yes"]);
  await dev.getByRole("button", { name: "Menu", exact: true }).waitFor();

  await dev.goto("about:blank");
  await say(cat, "Where did you go?");
  await dev.goto("/friends");
  await link(dev, /new messages$/).waitFor();

  await field(cat, "Your message").fill("a".repeat(283));
  await see(cat, "That is 3 characters too long");
});

test("a set phrase is sent in English, and each friend reads it in their own language", async () => {
  const [ida, jon] = await twoFriends("Ida", "Jon");
  await link(ida, /^Chat with/).click();
  await link(jon, /^Chat with/).click();
  await jon.evaluate(() => localStorage.setItem("serpentine.settings", JSON.stringify({ language: "es" })));
  await jon.reload();
  await press(jon, "Frases");
  await press(jon, "¡Buena suerte!");
  await eventually(() => messages(ida)).toEqual(["Good luck!"]);
  await eventually(() => messages(jon)).toEqual(["¡Buena suerte!"]);
});

test("two friends queue together", async () => {
  const [eve, fay] = await twoFriends("Eve", "Fay");
  await field(eve, "Fay").check();
  await field(eve, "Players").selectOption("2");
  await press(eve, "Queue together");
  await see(fay, "wants to find a game for 2 with you");
  await press(fay, "Accept");
  await Promise.all([eve, fay].map((page) => page.locator(".turn-card").waitFor()));
  expect(pathOf(fay)).toBe(pathOf(eve));
});

test("blocking ends a friendship, which can be asked for again from a profile", async () => {
  const [gus, hal] = await twoFriends("Gus", "Hal");
  await openOptions(gus, "Hal");
  await press(gus, "Block");
  await see(hal, "Nobody yet");
  await region(gus, "Blocked").getByRole("button", { name: "Unblock" }).click();
  await region(gus, "Blocked").waitFor({ state: "hidden" });

  await hal.goto(await field(gus, "Link to your profile").inputValue());
  await press(hal, "Add friend");
  await press(gus, /^Decline/);
  await hal.getByRole("button", { name: "Add friend" }).waitFor();
});
