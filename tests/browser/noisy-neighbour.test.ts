import { expect, test } from "vitest";
import { Client, signIn } from "../server/support/client";
import { ownServer } from "../server/support/deployment";
import { untilLimited } from "../server/support/noise";
import { launchBrowser, newDevice } from "../support/browser";

test("a code opens its room while a script at the same address has used up its guesses", async (context) => {
  const site = await ownServer(context);
  const { id, code } = await (await signIn(site, "Teacher")).post("/games");
  const browser = await launchBrowser();
  context.onTestFinished(() => browser.close());
  const problems: string[] = [];
  const page = await newDevice(browser, { baseURL: site.url() }, problems);
  await page.goto("/");
  await page.locator(".code-input").fill(code!);

  await untilLimited(800, () => new Client(site).call("GET", "/codes/OOOOOO"));
  const [lookUp, socket] = [page.waitForRequest(/\/codes\//), page.waitForEvent("websocket")];
  await page.keyboard.press("Enter");
  await page.waitForURL(new RegExp(id));
  await page.getByText("Teacher").first().waitFor();

  const visit = (await lookUp).headers()["serpentine-visit"];
  expect(new URL((await socket).url()).searchParams.get("visit")).toBe(visit);
  expect(problems).toEqual([]);
});
