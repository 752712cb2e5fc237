// What a player does with accounts, quick play, friends and chat, in the words on the page.
import type { Page } from "playwright-core";
import { press, see } from "./actions";

export const PASSWORD = "three green ladders";

export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true }).filter({ visible: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const messages = (page: Page) => page.locator(".message-text").allTextContents();

/** Follows a link in the masthead, which a phone keeps in a menu. */
export async function goTo(page: Page, name: string): Promise<void> {
  const menu = page.getByRole("button", { name: "Menu" });
  await page.getByRole("banner").waitFor();
  if (await menu.isVisible()) await menu.click();
  await page.getByRole("navigation").getByRole("link", { name }).click();
}

/** Reads the recovery code on show, and goes on. */
export async function keepRecoveryCode(page: Page): Promise<string> {
  await see(page, "Save your recovery code");
  const code = await field(page, "Recovery code").inputValue();
  await press(page, "I have saved it");
  return code;
}

/** Fills in the form at /account, and returns the recovery code. */
export async function register(page: Page, name: string): Promise<string> {
  await field(page, "User name").fill(name);
  await field(page, "Password").fill(PASSWORD);
  await press(page, "Create the account");
  const code = await keepRecoveryCode(page);
  await see(page, "You are signed in as");
  return code;
}

/** Fills in the form at /sign-in. */
export async function signIn(page: Page, name: string, password = PASSWORD): Promise<void> {
  await field(page, "User name").fill(name);
  await field(page, "Password").fill(password);
  await press(page, "Sign in");
}

/** Queues from the home page. */
export async function quickPlay(page: Page, name: string, mode: "Classic" | "Ranked"): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: mode }).click();
}

export async function resign(page: Page): Promise<void> {
  await press(page, "Resign");
  await press(page, "Really give up?");
  await page.locator(".result").waitFor();
}

export async function say(page: Page, text: string): Promise<void> {
  await field(page, "Your message").fill(text);
  await press(page, "Send");
  await page.locator(".message-own", { hasText: text }).waitFor();
}

export async function openOptions(page: Page, name: string): Promise<void> {
  await page
    .getByRole("button", { name: `Options for \u2068${name}` })
    .first()
    .click();
}

/** Calls the API as the page's user, to arrange what a test is not about. */
export function post<Reply>(page: Page, path: string, body: object = {}): Promise<Reply> {
  return page.evaluate(
    async ({ path, body }) => {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(`/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    { path, body },
  );
}
