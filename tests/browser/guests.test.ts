import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { eventually, expectNoSidewaysScroll, press, see } from "./actions";
import { field, goTo, region, register, resign, signIn } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite();

const nameField = (page: Page) => page.getByLabel("Your name");
const userOf = (page: Page) =>
  page.evaluate(async () => (await (await fetch("/api/v1/me")).json()).user as { id: string; name: string });

async function playAs(page: Page, name?: string): Promise<void> {
  if (name) await nameField(page).fill(name);
  await press(page, /^Play now/);
  await page.locator(".turn-card").waitFor();
}

test("a new name is the same guest's, and a page left open does not undo the operator's rename", async () => {
  site.expectConsoleError(/status of 403/);
  const page = await site.visit();
  await playAs(page, "Ann");
  const { id } = await userOf(page);
  await page.goBack();
  await playAs(page, "Smelly");
  expect(await userOf(page)).toEqual({ id, name: "Smelly" });

  await page.goBack();
  await nameField(page).waitFor();
  await site.admin("rename", id, "Calm Heron");
  await playAs(page);
  expect(await userOf(page)).toEqual({ id, name: "Calm Heron" });
  await page.goBack();
  await nameField(page).fill("Smelly");
  await press(page, /^Play now/);
  await see(page, "The operator has taken that name");

  await register(await site.visit("/account"), "Bea");
  await goTo(page, "Register");
  await page.getByText("Change your name").click();
  await field(page, "New name").fill("Bea");
  await press(page, "Use this name");
  await see(page, /You are now .Bea \(guest\)/);
  await page.goBack();
  await see(page, "An account has a name like this");
  expect(await nameField(page).inputValue()).toBe("Bea (guest)");
});

test("a guest is kept through a sign-in, and is brought along despite a reload and a lost reply", async () => {
  site.expectConsoleError(/status of 409|net::ERR_|WebSocket connection/);
  await register(await site.visit("/account"), "Cleo");
  const page = await site.visit("/", PHONE);
  await playAs(page, "Passing Fox");
  const game = page.url();
  await goTo(page, "Sign in");
  await signIn(page, "Cleo");
  await press(page, "Yes, bring everything along");
  await see(page, "still in a game");
  await expectNoSidewaysScroll(page);
  await press(page, "Sign out and go back to the guest");
  await eventually(() => nameField(page).inputValue()).toBe("Passing Fox");
  await page.goto(game);
  await resign(page);

  await goTo(page, "Sign in");
  await signIn(page, "Cleo");
  await see(page, "Were you playing as");
  await page.reload();
  await see(page, "Were you playing as");
  await page.evaluate(() => {
    const realFetch = fetch;
    window.fetch = async (path, request) => {
      const reply = await realFetch(path, request);
      if (path !== "/api/v1/account/merge") return reply;
      window.fetch = realFetch;
      throw new TypeError("Failed to fetch");
    };
  });
  await press(page, "Yes, bring everything along");
  await see(page, "You are signed in with this name");
  await goTo(page, "Profile");
  await region(page, "Past games").getByRole("link").waitFor();
});
