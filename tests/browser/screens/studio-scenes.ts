import { signIn, type Player } from "../../server/support/client";
import type { Scene, Stage } from "./scene";

const ANALYSED = ".analysis[data-state=analysed]";
const PANELS = ["jumps", "cells", "board", "rules", "files"];

const BOARD = {
  name: "Monsoon",
  size: 64,
  ladders: [
    [3, 20],
    [15, 34],
    [27, 53],
  ],
  snakes: [
    [29, 7],
    [47, 18],
    [62, 39],
  ],
  portals: [[9, 41]],
  cells: { 12: "bonus_roll", 50: "skip_turn" },
  labels: { 24: "3 x 8" },
};

const saveBoard = async (owner: Player) => (await owner.post("/boards", { board: BOARD })).id;

async function openEditor({ site, visit }: Stage): Promise<void> {
  const asha = await signIn(site, "Asha");
  await visit(`/studio/${await saveBoard(asha)}`, ANALYSED, asha);
}

export const studioScenes: Scene[] = [
  { name: "studio-empty", route: "studio", setUp: ({ visit }) => visit("/studio", ".board-choice:nth-child(3)") },
  {
    name: "studio",
    route: "studio",
    async setUp({ site, visit, see }) {
      const asha = await signIn(site, "Asha");
      await saveBoard(asha);
      await visit("/studio", ".entry", asha);
      await see(".board-choice:nth-child(3)");
    },
  },
  ...PANELS.map((panel, index): Scene => ({
    name: `editor-${panel}`,
    route: "board",
    async setUp(stage) {
      await openEditor(stage);
      await stage.page.locator(".studio-panel .tabs button").nth(index).click();
      if (panel === "board") await stage.page.locator(".board-footer input").check();
    },
  })),
  {
    name: "editor-mistakes",
    route: "board",
    async setUp(stage) {
      await openEditor(stage);
      await stage.page.locator(".jump-table input").nth(1).fill("2");
      await stage.see(".mistakes");
    },
  },
  {
    name: "editor-conflict",
    route: "board",
    async setUp({ site, page, visit, see }) {
      const asha = await signIn(site, "Asha");
      const id = await saveBoard(asha);
      await visit(`/studio/${id}`, ANALYSED, asha);
      await page.locator(".studio-title input").fill("Monsoon II");
      await asha.succeed("PUT", `/boards/${id}`, { board: { ...BOARD, portals: [] } });
      await page.reload();
      await see(".conflict");
      await see(ANALYSED);
    },
  },
  {
    name: "shared-board",
    route: "board",
    setUp: async ({ site, visit }) => visit(`/studio/${await saveBoard(await signIn(site, "Ben"))}`, ANALYSED),
  },
];
