import { join } from "node:path";
import { expect, test } from "vitest";
import { guests } from "../server/support/client";
import { serpentine } from "../server/support/commands";
import { ownServer } from "../server/support/deployment";
import { makeFolder } from "../server/support/folders";
import { match, PATIENT, RANKED, startMatch } from "../server/support/quick-play";
import { launchBrowser, newDevice, PHONE } from "../support/browser";

test("a ranked game that a restore has ended says so, whether or not it had started", async (context) => {
  const server = await ownServer(context, PATIENT);
  const started = await startMatch(await guests(server, "Ann", "Ben"), RANKED);
  const unstarted = await match(await guests(server, "Cat", "Dan"), RANKED);
  const folder = makeFolder();
  await serpentine(["backup", "--data", server.dataDir, join(folder, "serpentine.db")]);
  const restored = await ownServer(context, PATIENT, folder);

  const browser = await launchBrowser();
  context.onTestFinished(() => browser.close());
  const problems: string[] = [];
  const page = await newDevice(browser, { ...PHONE, baseURL: restored.url() }, problems);
  for (const id of [started.id, unstarted]) {
    await page.goto(`/g/${id}`);
    await page.getByText("The server was restored from a backup").waitFor();
  }
  expect(problems).toEqual([]);
});
