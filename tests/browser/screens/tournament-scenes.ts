import { expect } from "vitest";
import { play } from "../../server/support/games";
import type { Site } from "../../server/support/http";
import { takeSeats } from "../../server/support/quick-play";
import { openCup, type Cup } from "../../server/support/tournaments";
import { everyone } from "./cast";
import type { Scene } from "./scene";

const CLASS = { name: "Class 4B Cup", public: true, board: "classic", rules: {}, turn_seconds: 120 };
const SWISS = { format: "swiss", board: "little" };

/** The first person is the organiser, and plays too. */
async function gathered(site: Site, bots: number, settings: object = {}): Promise<Cup> {
  const people = await everyone(site);
  const cup = await openCup(site, people, { ...CLASS, ...settings }, people[0]);
  await cup.command("bots", { count: bots });
  return cup;
}

/** Plays that many turns at each table with people. Bots alone need no help. */
async function playTables(cup: Cup, round: number, turns: number): Promise<void> {
  const tables = (await cup.round(round)).tables.filter((table) => cup.peopleAt(table).length > 0);
  await Promise.all(tables.map(async (table) => play(await takeSeats(table.game, cup.peopleAt(table)), turns)));
}

async function inSecondRound(site: Site, bots: number, settings: object): Promise<Cup> {
  const cup = await gathered(site, bots, settings);
  await cup.command("start");
  await playTables(cup, 1, Infinity);
  await playTables(cup, 2, 4);
  return cup;
}

/** Nobody knows who will be left in the second round, so a pause keeps the bots from finishing the event. */
async function knockoutUnderWay(site: Site): Promise<Cup> {
  const cup = await gathered(site, 6, { table_size: 2, board: "little", break_seconds: 1 });
  await cup.command("start");
  await playTables(cup, 1, Infinity);
  await cup.round(2);
  await cup.command("pause");
  return cup;
}

async function finished(site: Site): Promise<Cup> {
  const cup = await openCup(site, 0, { ...CLASS, board: "little", advance: 2 });
  await cup.command("bots", { count: 14 });
  await cup.command("start");
  await cup.until({ status: "finished" });
  return cup;
}

function projectorScene(name: string, arrange: (site: Site) => Promise<Cup>, awaited: string): Scene {
  return {
    name: `projector-${name}`,
    route: "projector",
    setUp: async ({ site, visit }) => visit(`/t/${(await arrange(site)).id}/screen`, awaited),
  };
}

export const tournamentScenes: Scene[] = [
  { name: "tournaments-empty", route: "tournaments", setUp: ({ visit }) => visit("/tournaments", ".empty-state") },
  {
    name: "tournaments",
    route: "tournaments",
    async setUp({ site, visit }) {
      await gathered(site, 20, { name: "The Office Open", format: "swiss", starts_at: Date.now() + 86_400_000 });
      await visit("/tournaments", ".cup-list", (await gathered(site, 4)).organiser);
    },
  },
  {
    name: "tournament-new",
    route: "newTournament",
    async setUp({ page, visit, see }) {
      await visit("/tournaments/new", ".format-choices");
      await page.locator(".switch input").first().check();
      await page.locator(".cup-more").click();
      await see(".board-preview .board");
    },
  },
  {
    name: "tournament-entry",
    route: "tournament",
    async setUp({ site, visit }) {
      const { id } = await openCup(site, 0, { ...CLASS, starts_at: Date.now() + 600_000 });
      await visit(`/t/${id}?view=rules`, ".qr-code path[d]");
    },
  },
  {
    name: "tournament-open",
    route: "tournament",
    async setUp({ site, visit }) {
      const { id, organiser } = await gathered(site, 4);
      await visit(`/t/${id}`, ".cup-standings", organiser);
    },
  },
  {
    name: "tournament-bracket",
    route: "tournament",
    setUp: async ({ site, visit }) => visit(`/t/${(await knockoutUnderWay(site)).id}`, ".bracket"),
  },
  {
    name: "tournament-standings",
    route: "tournament",
    async setUp({ site, page, visit, see }) {
      const { id, organiser } = await inSecondRound(site, 6, SWISS);
      await visit(`/t/${id}`, ".cup-clock", organiser);
      await page.goBack();
      await see(".cup-standings");
    },
  },
  {
    name: "tournament-tables",
    route: "tournament",
    setUp: async ({ site, visit }) => visit(`/t/${(await inSecondRound(site, 14, SWISS)).id}?view=tables`, ".matches"),
  },
  {
    name: "tournament-game",
    route: "game",
    async setUp({ site, visit }) {
      const { id, organiser } = await inSecondRound(site, 3, SWISS);
      await visit(`/t/${id}`, ".cup-clock", organiser);
    },
  },
  {
    name: "tournament-game-over",
    route: "game",
    async setUp({ site, visit }) {
      const cup = await gathered(site, 3, { ...SWISS, break_seconds: 300 });
      await cup.command("start");
      const { game } = await cup.standingOf(cup.organiser);
      await playTables(cup, 1, Infinity);
      await cup.until({ next_round_at: expect.any(Number) });
      await visit(`/g/${game}`, ".cup-next", cup.organiser);
    },
  },
  {
    name: "tournament-podium",
    route: "tournament",
    setUp: async ({ site, visit }) => visit(`/t/${(await finished(site)).id}`, ".bracket"),
  },
  projectorScene("open", (site) => gathered(site, 30), ".projector-names li"),
  projectorScene("bracket", knockoutUnderWay, ".bracket"),
  projectorScene("swiss", (site) => inSecondRound(site, 23, SWISS), ".matches"),
  {
    name: "projector-call",
    route: "projector",
    async setUp({ site, visit, see }) {
      const { id, organiser } = await inSecondRound(site, 3, SWISS);
      await visit(`/t/${id}/screen`, ".matches", organiser);
      await see(".alert");
    },
  },
  projectorScene("podium", finished, ".cup-standings"),
];
