import { expect } from "vitest";
import type { Player } from "../../server/support/client";
import type { Site } from "../../server/support/http";
import { eventually } from "../../server/support/waiting";
import { everyone } from "./cast";
import type { Scene } from "./scene";

const LOADED = "main .card:not(.notice)";

interface Event {
  id: string;
  path: string;
  organiser: Player;
  entrants: Player[];
}

async function openEvent(site: Site, settings: object, bots: number): Promise<Event> {
  const [organiser, ...entrants] = await everyone(site);
  const { id } = await organiser.post("/tournaments", { name: "Class 4B Cup", public: true, ...settings });
  const path = `/tournaments/${id}`;
  await organiser.post(`${path}/bots`, { count: bots });
  return { id, path, organiser, entrants };
}

async function eventWithEntrants(site: Site): Promise<Event> {
  const event = await openEvent(site, {}, 4);
  for (const entrant of event.entrants) await entrant.post(`${event.path}/join`);
  return event;
}

interface Progress {
  status: string;
  next_round_at: number | null;
}

/** Bots play an event until it has got that far. */
async function playedEvent(site: Site, settings: object, isFarEnough: (progress: Progress) => boolean) {
  const event = await openEvent(site, { board: "little", ...settings }, 16);
  await event.organiser.post(`${event.path}/start`);
  await eventually(async () => expect(await event.organiser.get<Progress>(event.path)).toSatisfy(isFarEnough));
  return event;
}

const inFirstBreak = (site: Site, settings: object) =>
  playedEvent(site, { break_seconds: 3600, ...settings }, ({ next_round_at }) => next_round_at !== null);

export const tournamentScenes: Scene[] = [
  { name: "tournaments-empty", route: "/tournaments", setUp: ({ visit }) => visit("/tournaments", LOADED) },
  {
    name: "tournaments",
    route: "/tournaments",
    async setUp({ site, visit }) {
      const { id, organiser } = await eventWithEntrants(site);
      await visit("/tournaments", `main a[href="/t/${id}"]`, organiser);
    },
  },
  { name: "tournament-new", route: "/tournaments/*", setUp: ({ visit }) => visit("/tournaments/new", LOADED) },
  {
    name: "tournament-open",
    route: "/t/*",
    async setUp({ site, visit }) {
      const { id, organiser } = await eventWithEntrants(site);
      await visit(`/t/${id}`, ".qr-code", organiser);
    },
  },
  {
    name: "tournament-bracket",
    route: "/t/*",
    async setUp({ site, visit }) {
      const { id, organiser } = await inFirstBreak(site, { table_size: 2 });
      await visit(`/t/${id}`, LOADED, organiser);
    },
  },
  {
    name: "tournament-standings",
    route: "/t/*",
    setUp: async ({ site, visit }) => visit(`/t/${(await inFirstBreak(site, { format: "swiss" })).id}`, LOADED),
  },
  {
    name: "tournament-podium",
    route: "/t/*",
    async setUp({ site, visit }) {
      const { id } = await playedEvent(site, { break_seconds: 0 }, ({ status }) => status === "finished");
      await visit(`/t/${id}`, LOADED);
    },
  },
];
