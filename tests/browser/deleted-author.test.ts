import { expect, test } from "vitest";
import { playToTheEnd, press, see, SHORT_BOARD, eventually } from "./actions";
import { post } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite();

test("a game on a shared board loses its text with its author, and is still verified", async () => {
  const ann = await site.visit("/licences.txt");
  site.expectConsoleError(/favicon/);
  await post(ann, "/guests", { name: "Ann" });
  const board = { ...SHORT_BOARD, name: "Ann Rao, class 4", labels: { 5: "Ann" } };
  const { id } = await post<{ id: string }>(ann, "/boards", { board, rules: { finish: "pass" } });
  const ben = await site.visit(`/studio/${id}`);
  await press(ben, "Play");
  await playToTheEnd(ben);
  const labels = () => ben.locator(".cell-labels text").allTextContents();
  expect(await labels()).toEqual(["Ann"]);

  await post(ann, "/account/delete");
  await eventually(labels).toEqual([]);
  await ben.reload();
  await see(ben, "Dice verified");
  expect(JSON.stringify(await site.record(ben))).not.toContain("Ann");
});
