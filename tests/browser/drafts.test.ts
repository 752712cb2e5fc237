import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { button, eventually, pathOf, press, see, SHORT_BOARD } from "./actions";
import { PASSWORD, post } from "./lobby-actions";
import { useSite } from "./site";
import { field, jumps, openInEditor, save } from "./studio-actions";

const site = useSite();

const CONFLICT = "Another version of this board has been saved";

const title = (page: Page) => field(page, "Name of the board");
const listed = (page: Page, shelf: string) => page.getByRole("region", { name: shelf }).locator(".entry .name");
const get = (page: Page, path: string) => page.evaluate(async (to) => (await fetch(`/api/v1${to}`)).json(), path);
const signOut = (page: Page) => page.evaluate(() => fetch("/api/v1/session", { method: "DELETE" }).then(() => null));

async function savedNames(page: Page): Promise<string[]> {
  return (await get(page, "/me/boards")).boards.map(({ name }: { name: string }) => name).sort();
}

async function visitAsGuest(name: string): Promise<Page> {
  const page = await site.visit("/studio");
  await post(page, "/guests", { name });
  await page.reload();
  return page;
}

/** A saved board called "First", open in the editor. */
async function editSavedBoard(page: Page): Promise<string> {
  const { id } = await post<{ id: string }>(page, "/boards", { board: { ...SHORT_BOARD, name: "First" } });
  await page.goto(`/studio/${id}`);
  await see(page, /^Saved$/);
  return id;
}

test.each([
  { choice: "Save mine as a copy", atLink: "Newer", saved: ["Copy of Older", "Newer"], drafts: [] },
  { choice: "Save mine here, and the other as a copy", atLink: "Older", saved: ["Copy of Newer", "Older"], drafts: [] },
  { choice: "Open the other, and keep mine as a draft", atLink: "Newer", saved: ["Newer"], drafts: ["Copy of Older"] },
])("an old draft meets newer work, and $choice keeps both", async ({ choice, atLink, saved, drafts }) => {
  site.expectConsoleError(/status of 409/);
  const laptop = await visitAsGuest("Ann");
  const id = await editSavedBoard(laptop);
  const cookies = await laptop.context().cookies();
  const phone = await site.visit(pathOf(laptop), { ...PHONE, storageState: { cookies, origins: [] } });
  await title(phone).fill("Older");
  await title(laptop).fill("Newer");
  await save(laptop);

  await press(phone, "Save");
  await see(phone, CONFLICT);
  await phone.reload();
  await see(phone, CONFLICT);
  expect([await title(phone).inputValue(), await savedNames(phone)]).toEqual(["Older", ["Newer"]]);

  await button(phone, choice).click();
  await see(phone, /^Saved$/);
  expect((await get(phone, `/boards/${id}`)).board.name).toBe(atLink);
  await phone.goto("/studio");
  await eventually(async () => (await listed(phone, "Your boards").allTextContents()).sort()).toEqual(saved);
  await eventually(() => listed(phone, "Unsaved drafts").allTextContents()).toEqual(drafts);
});

test("saves whose replies are lost make one board and no conflict, whatever is edited or reloaded meanwhile", async () => {
  site.expectConsoleError(/net::ERR_/);
  const page = await site.visit("/studio");
  await openInEditor(page, SHORT_BOARD);
  for (const name of ["Created", "Replaced"]) {
    await page.route(/\/api\/v1\/boards/, async (route) => {
      const request = route.request();
      const url = request.url().replace("serpentine.test", "127.0.0.1");
      const headers = { ...(await request.allHeaders()), origin: new URL(url).origin, host: new URL(url).host };
      await route.fetch({ url, headers });
      await route.abort();
    });
    await title(page).fill(name);
    await press(page, "Save");
    await page.locator(".studio-bar .error").waitFor();
    await page.unrouteAll();
    expect(await savedNames(page)).toEqual([name]);

    await page.reload();
    await title(page).fill(`${name} again`);
    await save(page);
    expect(await savedNames(page)).toEqual([`${name} again`]);
  }
});

test("two tabs on one draft save one board, in turn", async () => {
  const page = await visitAsGuest("Ann");
  await openInEditor(page, SHORT_BOARD);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await title(other).fill("Shared");
  await save(other);
  await see(page, /^Saved$/);
  await title(page).fill("Shared again");
  await save(page);
  expect([pathOf(page), await savedNames(page)]).toEqual([pathOf(other), ["Shared again"]]);
});

test("after a sign-out the editor closes, and its draft waits for its owner alone", async () => {
  site.expectConsoleError(/WebSocket connection|status of 401/);
  const page = await visitAsGuest("Ann");
  await post(page, "/account", { username: "Drafter", password: PASSWORD });
  await openInEditor(page, { ...SHORT_BOARD, name: "Secret plan" });
  const draft = pathOf(page);
  await signOut(page);
  await see(page, "Whoever had this page open is no longer signed in");
  await see(page, "This board was not found");

  await post(page, "/guests", { name: "Ben" });
  await page.goto("/studio");
  await openInEditor(page, { ...SHORT_BOARD, name: "Ben's own" });
  await page.goBack();
  await eventually(() => listed(page, "Unsaved drafts").allTextContents()).toEqual(["Ben's own"]);

  await post(page, "/sessions", { username: "Drafter", password: PASSWORD });
  await page.goto(draft);
  expect(await title(page).inputValue()).toBe("Secret plan");

  await page.goto("/account");
  await page.getByText("Delete your account").click();
  await field(page, "Current password").filter({ visible: true }).fill(PASSWORD);
  await page.getByRole("checkbox").check();
  await page.locator(".button-danger").click();
  await eventually(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Secret plan");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain("Ben's own");
});

test("a page that has not heard that its user has gone does nothing for a new guest, or for the next user", async () => {
  site.expectConsoleError(/status of 401/);
  const page = await site.visit("about:blank");
  await page.routeWebSocket(/socket/, () => undefined);
  await page.goto("/studio");
  await post(page, "/guests", { name: "Ann" });
  await editSavedBoard(page);
  await title(page).fill("Unsaved");
  await signOut(page);
  await press(page, "Save");
  await see(page, "Whoever had this page open is no longer signed in");
  await see(page, "A board by");
  expect(await get(page, "/me")).toMatchObject({ error: { code: "unauthorized" } });

  await post(page, "/guests", { name: "Ben" });
  await page.goto("/account");
  await page.locator(".fold").last().locator("summary").click();
  await page.getByRole("checkbox").check();
  await post(page, "/guests", { name: "Cy" });
  await page.locator(".button-danger").click();
  await see(page, "Whoever had this page open is no longer signed in");
  expect(await get(page, "/me")).toMatchObject({ user: { name: "Cy" } });
});

test("a recovery code that is left on show goes with its owner", async () => {
  site.expectConsoleError(/WebSocket connection|status of 401/);
  const page = await visitAsGuest("Ann");
  const account = await post<{ recovery_code: string }>(page, "/account", {
    username: "Forgetful",
    password: PASSWORD,
  });
  await page.goto("/recover");
  await field(page, "User name").fill("Forgetful");
  await field(page, "Recovery code").fill(account.recovery_code);
  await field(page, "New password").fill(PASSWORD);
  await field(page, "New password").press("Enter");
  await see(page, "Save your recovery code");
  await signOut(page);
  await page.getByText("Save your recovery code").waitFor({ state: "hidden" });
});

/** As version 0.1.0 stored it. */
const OLD_DESIGN = {
  name: "From before",
  size: 20,
  columns: 5,
  numbering: "zigzag",
  jumps: [{ kind: "portal", from: 2, to: 16 }],
  cells: { 7: "skip_turn" },
  labels: { 5: "3 x 4" },
  rules: {
    dice: { count: 1, faces: 6 },
    finish: "exact",
    extra_turn: "six",
    max_streak: 3,
    six_to_start: false,
    chain_jumps: true,
    bump: false,
    rank_all: false,
    power_ups: false,
  },
  weights: "",
};

test("drafts of version 0.1.0 open whole, replace nothing unasked, and become their user's", async () => {
  site.expectConsoleError(/WebSocket connection|status of 401/);
  const page = await visitAsGuest("Ann");
  const id = await editSavedBoard(page);
  const stored = JSON.stringify({ present: OLD_DESIGN, past: [{ ...OLD_DESIGN, name: "Earlier still" }] });
  for (const key of [id, "draft-0123abcd"]) {
    await page.evaluate((item) => localStorage.setItem(`serpentine.draft.${item.key}`, item.stored), { key, stored });
    await page.goto(`/studio/${key}`);
    expect([await title(page).inputValue(), await jumps(page)]).toEqual(["From before", ["portal 2 16"]]);
    expect(await page.locator(".canvas .cell-labels").textContent()).toContain("3");
    expect(await page.getByText(CONFLICT).count()).toBe(key === id ? 1 : 0);
    await press(page, "Undo");
    expect(await title(page).inputValue()).toBe("Earlier still");
  }

  await signOut(page);
  await page.goto("/studio");
  await openInEditor(page, { ...SHORT_BOARD, name: "A visitor's" });
  await page.goBack();
  await eventually(() => listed(page, "Unsaved drafts").allTextContents()).toEqual(["A visitor's"]);
});
