import { say } from "../../server/support/friends";
import { keepRolling, playGame } from "../../server/support/games";
import type { Table } from "../../server/support/protocol";
import { gameUnderWay, NAMES, POWER_UPS } from "./cast";
import type { Scene } from "./scene";

const MY_TURN = ".roll[aria-disabled=false]";

export const tableScenes: Scene[] = [
  {
    name: "game",
    route: "game",
    async setUp({ site, visit, see }) {
      const { id, path, ann, ben } = await gameUnderWay(site);
      await say(ben, path, "Good luck!");
      await visit(`/g/${id}`, MY_TURN, ann);
      await see(".token");
    },
  },
  ...(["ocean", "heritage"] as const).map((boardTheme): Scene => ({
    name: `game-${boardTheme}`,
    route: "game",
    async setUp({ site, page, choose, visit }) {
      await choose({ boardTheme });
      const { id, ann } = await gameUnderWay(site);
      await visit(`/g/${id}`, MY_TURN, ann);
      await page.keyboard.press("a");
    },
  })),
  {
    name: "game-keys",
    route: "game",
    async setUp({ site, page, visit, see }) {
      const { id, ann } = await gameUnderWay(site);
      await visit(`/g/${id}`, MY_TURN, ann);
      await page.keyboard.press("?");
      await see(".key-list");
    },
  },
  {
    name: "game-of-eight",
    route: "game",
    async setUp({ site, visit }) {
      const names = [...NAMES, "Maximiliano Wolfenbüttel"];
      const { id, ann } = await gameUnderWay(site, { names, bots: 4, turn_seconds: 600, ...POWER_UPS }, 8);
      await visit(`/g/${id}`, MY_TURN, ann);
    },
  },
  {
    name: "game-watched",
    route: "game",
    setUp: async ({ site, visit }) => visit(`/g/${(await gameUnderWay(site)).id}`, ".token"),
  },
  {
    name: "choice",
    route: "game",
    async setUp({ site, visit }) {
      const { id, ann, ben } = await gameUnderWay(site, { ...POWER_UPS, names: ["Asha", "Ben"] }, 0);
      // She keeps her items, so that her fourth throw or the next brings every choice.
      const isOffered = ({ thrown, turn }: Table) => turn >= 6 && thrown?.seat === 0;
      const bensPlay = keepRolling(ben, isOffered);
      while (!isOffered(await ann.tab.until(({ next_seat }) => next_seat === 0))) {
        await (ann.tab.table.thrown ? ann.tab.choose(null) : ann.tab.tryRoll());
      }
      await bensPlay;
      await visit(`/g/${id}`, ".option", ann);
    },
  },
  {
    name: "large-board",
    route: "game",
    async setUp({ site, visit }) {
      const board = { size: 2500, ladders: [[4, 160]], snakes: [[212, 9]] };
      const { id, ann } = await gameUnderWay(site, { board });
      await visit(`/g/${id}`, MY_TURN, ann);
    },
  },
  {
    name: "result",
    route: "game",
    async setUp({ site, visit }) {
      const { id, players } = await playGame(site, { names: NAMES, board: "little" });
      const winner = players[players[0]!.tab.table.seats.findIndex(({ rank }) => rank === 1)];
      await visit(`/g/${id}`, ".result", winner);
    },
  },
  {
    name: "review",
    route: "replay",
    async setUp({ site, visit }) {
      const { id, ann } = await playGame(site, { names: ["Asha", "Ben"], ...POWER_UPS });
      await visit(`/replay/${id}#review`, ".review .split", ann);
    },
  },
];
