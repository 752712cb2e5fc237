import { expect } from "vitest";
import { Client, Player } from "../../server/support/client";
import { request, type Reply, type RequestOptions, type Site } from "../../server/support/http";
import { asPage, overSixConnections } from "../../server/support/noise";
import type { User } from "../../server/support/protocol";
import type { Tournament } from "../../server/support/tournament-protocol";
import { readRound, type Cup } from "../../server/support/tournaments";
import { atOnce, eventually } from "../../server/support/waiting";
import { Entrant } from "./entrant";
import type { Pace } from "./scripted-player";

/** A browser repeats a request that met the closing of a connection which it had kept open. */
async function likeBrowser(send: () => Promise<Reply>): Promise<Reply> {
  for (let connectionsLeft = 6; ; --connectionsLeft) {
    try {
      return await send();
    } catch (error) {
      if (connectionsLeft === 0 || (error as NodeJS.ErrnoException).code !== "ECONNRESET") throw error;
    }
  }
}

/** The tournament's page, signed in. It notes every refusal, even one that trying again would hide. */
class Page extends Player {
  readonly refusals: string[] = [];

  override async call(method: string, path: string, body?: RequestOptions["body"]): Promise<Reply> {
    const reply = await likeBrowser(() => super.call(method, path, body));
    if (reply.status === 429 || reply.status >= 500) this.refusals.push(`${method} ${path}: ${reply.text}`);
    // The list of entrants is read again whenever the tournament has changed, which it keeps doing.
    if (path.endsWith("?brief=1") && method === "GET") await this.call("GET", path.replace("?brief=1", "/standings"));
    return reply;
  }
}

export interface Pupil {
  page: Page;
  entrant: Entrant;
  leave(): void;
}

/** Makes the connections and calls of a new browser in which a tournament's code is typed, and then a name. */
export async function arrive(site: Site, code: string, number: number, pace: Pace): Promise<Pupil> {
  const browser = overSixConnections(site);
  const stranger = new Client(browser, asPage());
  const ask = async <T>(status: number, method: string, path: string, body?: object): Promise<T> => {
    const reply = await likeBrowser(() => stranger.call(method, path, body));
    expect(reply.status, `${method} ${path}: ${reply.text}`).toBe(status);
    return JSON.parse(reply.text);
  };

  await atOnce(6, () => likeBrowser(() => request(browser, "/")));
  await ask(401, "GET", "/me");
  if (number % 4 === 0) await ask(404, "GET", "/tournament-codes/OOOOOOO");
  const path = `/tournaments/${(await ask<Tournament>(200, "GET", `/tournament-codes/${code}?brief=1`)).id}`;
  await Promise.all([ask(200, "GET", `${path}?brief=1`), ask(200, "GET", `${path}/standings`)]);
  await ask(401, "GET", "/me");
  const { user, token } = await ask<{ user: User; token: string }>(200, "POST", "/guests", { name: `Pupil ${number}` });

  const page = new Page(browser, user, token, stranger.headers);
  await page.post(`${path}/join?brief=1`);
  await Promise.all(["/me", "/friends", `${path}?brief=1`, "/friends", "/me"].map((target) => page.get(target)));
  const entrant = new Entrant(page, path, pace);
  const leave = () => {
    entrant.stop();
    browser.agent.destroy();
  };
  return { page, entrant, leave };
}

/** Starts the tournament. Every pupil must play the first round's game to its end, with nothing refused on the way. */
export async function expectAllToPlay(cup: Cup, pupils: Pupil[], patienceMs?: number): Promise<void> {
  await cup.command("start?brief=1");
  const tableOf = ({ entrant }: Pupil) => [...entrant.tables.values()][0];
  const unfinished = () => pupils.filter((pupil) => !tableOf(pupil)?.table?.end_reason);
  await eventually(() => expect(unfinished().length, "Pupils who have not finished").toBe(0), patienceMs);

  // As the page does, to check the dice.
  const readRecord = ({ page, entrant }: Pupil) => page.record([...entrant.tables.keys()][0]!);
  await Promise.all(pupils.map(readRecord));
  expect(pupils.flatMap(({ page }) => page.refusals)).toEqual([]);
  expect(pupils.flatMap((pupil) => tableOf(pupil)!.complaints)).toEqual([]);
  expect(pupils.filter((pupil) => tableOf(pupil)!.reconnections > 0).length, "Pupils who lost a socket").toBe(0);
  const movesForOthers = pupils.flatMap((pupil) => tableOf(pupil)!.moves.filter(({ move }) => move.by !== "player"));
  expect(movesForOthers).toEqual([]);

  await eventually(async () => {
    const seats = (await readRound(cup.organiser, cup.path, 1)).tables.flatMap((table) => table.seats);
    expect(seats.filter(({ place, no_show }) => place !== null && !no_show).length).toBe(pupils.length);
  });
}
