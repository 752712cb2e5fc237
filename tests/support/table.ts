// Games set up through the API, for tests and benchmarks that begin at the table.
import type { Page } from "playwright-core";

interface TableSetup {
  board: object | string;
  rules?: object;
  bots: number;
  /** Further players on the same device. */
  cousins?: number;
}

/** Rules under which every throw is the same, and passes the dice on. */
export const alwaysThrow = (face: number) => ({
  dice: { weights: [1, 2, 3, 4, 5, 6].map((side) => Number(side === face)) },
  extra_turn: "none",
});

/** Calls the API as the page's visitor. */
export function postFrom<Reply = { id: string }>(page: Page, path: string, body: object = {}): Promise<Reply> {
  return page.evaluate(
    async (call) => {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(`/api/v1${call.path}`, { method: "POST", headers, body: JSON.stringify(call.body) });
      if (!response.ok) throw new Error(`${call.path}: ${await response.text()}`);
      return (await response.json()) as Reply;
    },
    { path, body },
  );
}

/** Starts a game between the page's visitor, as Ann, and some bots, opens it and waits for Ann's turn. */
export async function sitWithBots(page: Page, { bots, cousins = 0, ...settings }: TableSetup): Promise<void> {
  const post = (path: string, body?: object) => postFrom(page, path, body);
  await post("/guests", { name: "Ann" });
  const { id } = await post("/games", { ...settings, seats: 1 + bots + cousins, turn_seconds: 0 });
  for (let bot = 0; bot < bots; bot++) await post(`/games/${id}/seats`, { bot: "easy" });
  for (let cousin = 1; cousin <= cousins; cousin++) await post(`/games/${id}/seats`, { name: `Cousin ${cousin}` });
  await post(`/games/${id}/start`);
  await page.goto(`/g/${id}`);
  await page.locator(".roll[aria-disabled=false]").waitFor();
}

/** Stores settings, which count from the next time that a page loads. */
export const storeSettings = (page: Page, settings: object) =>
  page.evaluate((chosen) => localStorage.setItem("serpentine.settings", JSON.stringify(chosen)), settings);
