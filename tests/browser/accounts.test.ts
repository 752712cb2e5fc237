import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { eventually, expectNoSidewaysScroll, pathOf, press, see } from "./actions";
import { field, goTo, keepRecoveryCode, link, PASSWORD, region, register, resign, signIn } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite();

const NEW_PASSWORD = "four purple snakes";
const SIGNED_IN = "You are signed in with this name";

async function downloaded(page: Page, buttonName: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, buttonName)]);
  return readFile(await download.path(), "utf8");
}

async function signedInDevice(name: string, password = PASSWORD): Promise<Page> {
  const page = await site.visit("/sign-in");
  await signIn(page, name, password);
  await see(page, SIGNED_IN);
  return page;
}

test("a guest registers, and finds their history on another device", async () => {
  const laptop = await site.visit();
  await press(laptop, /^Play now/);
  await resign(laptop);
  const game = pathOf(laptop).split("/").at(-1);
  await goTo(laptop, "Register");
  await register(laptop, "Ann");

  const phone = await site.visit("/", PHONE);
  await press(phone, /^Play now/);
  await phone.locator(".turn-card").waitFor();
  await goTo(phone, "Sign in");
  await see(phone, "first finish or leave the guest’s game");
  await expectNoSidewaysScroll(phone);
  await signIn(phone, "ANN");
  await press(phone, "No, leave the guest here");
  await see(phone, SIGNED_IN);
  expect(await phone.getByLabel("Your name").inputValue()).toBe("Ann");
  expect(await phone.getByLabel("Your name").isEditable()).toBe(false);

  // Playing from the home page must not swap the account for a new guest.
  await press(phone, /^Play now/);
  await phone.locator(".turn-card").waitFor();
  await goTo(phone, "Profile");
  await region(phone, "Past games").getByRole("link").click();
  await see(phone, "Throw 0 of");
  expect(pathOf(phone)).toBe(`/replay/${game}`);
});

test("a long history comes in pages, and strangers see none of its private games", async () => {
  const page = await site.visit("/account");
  await register(page, "Gus");
  await page.evaluate(async () => {
    const post = async (path: string, body = {}) => {
      const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
      return (await (await fetch(`/api/v1/games${path}`, request)).json()) as { id: string };
    };
    for (let game = 0; game < 21; game++) {
      const { id } = await post("");
      await post(`/${id}/seats`, { bot: "easy" });
      await post(`/${id}/start`);
      await post(`/${id}/resign`);
    }
  });
  // Games are listed once they are archived, a moment after they end.
  const exported = () => page.evaluate(async () => (await (await fetch("/api/v1/account/export")).json()).games);
  await eventually(exported).toHaveLength(21);

  await goTo(page, "Profile");
  const games = region(page, "Past games").getByRole("link");
  await eventually(() => games.count()).toBe(20);
  await press(page, "Show older games");
  await eventually(() => games.count()).toBe(21);
  await region(await site.visit(pathOf(page)), "Past games")
    .getByText("None yet")
    .waitFor();
});

test("a wrong password is refused, and the recovery code sets a new one", async () => {
  site.expectConsoleError(/status of 401/);
  const first = await site.visit("/account");
  const code = await register(first, "Ben");

  const second = await site.visit("/sign-in");
  await signIn(second, "Ben", "not the password");
  await second.getByRole("alert").waitFor();
  await link(second, "Forgotten your password?").click();
  await field(second, "Recovery code").fill(code.toLowerCase());
  await field(second, "User name").fill("Ben");
  await field(second, "New password").fill(NEW_PASSWORD);
  await press(second, "Set the new password");
  const file = await downloaded(second, "Download it as a file");
  const nextCode = await keepRecoveryCode(second);
  expect(nextCode).not.toBe(code);
  expect(file).toContain(nextCode);

  await see(second, SIGNED_IN);
  await see(first, "You have been signed out");
});

test("the password and the code can be changed, and signing out everywhere reaches an open page", async () => {
  // The page that is signed out may have a request on its way.
  site.expectConsoleError(/status of 401/);
  const first = await site.visit("/account");
  const code = await register(first, "Cat");
  await first.getByText("Get a new recovery code").click();
  await field(first, "Current password").fill(PASSWORD);
  await press(first, "Make a new code");
  const renewed = await keepRecoveryCode(first);
  expect(renewed).not.toBe(code);

  await first.getByText("Change your password").click();
  await field(first, "Current password").fill(PASSWORD);
  await field(first, "New password").fill(NEW_PASSWORD);
  await press(first, "Change the password");
  await see(first, "Your password has been changed");
  expect([code, renewed]).not.toContain(await keepRecoveryCode(first));

  const second = await signedInDevice("Cat", NEW_PASSWORD);
  await press(first, "Sign out everywhere");
  await see(second, "You have been signed out");
  await eventually(() => first.getByLabel("Your name").isEditable()).toBe(true);
});

test("a user downloads their data and deletes the account, which frees its name", async () => {
  const page = await site.visit("/account");
  await register(page, "Dev");
  await page.getByText("Download your data").click();
  expect(JSON.parse(await downloaded(page, "Download the file"))).toHaveProperty("account");

  await page.getByText("Delete your account").click();
  await field(page, "Current password").fill(PASSWORD);
  await page.getByLabel("cannot be undone").check();
  await press(page, "Delete for good");
  await goTo(page, "Sign in");
  await link(page, "Create an account").click();
  await see(page, "An account keeps your games");
  await register(page, "Dev");
});

test("a banned user is told so, and someone else can sign in on their device", async () => {
  site.expectConsoleError(/status of 403|WebSocket connection/);
  const page = await site.visit("/account");
  await register(page, "Eve");
  await register(await site.visit("/account"), "Fay");
  await site.admin("ban", "Eve");
  await see(page, "You have been banned");
  await page.reload();
  await link(page, "Sign in as someone else").click();
  await signIn(page, "Fay");
  await see(page, SIGNED_IN);
});
