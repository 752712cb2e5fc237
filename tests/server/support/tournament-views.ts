import { expect } from "vitest";
import type { Client } from "./client";
import type { Schemas } from "./protocol";
import type { Socket } from "./socket";
import { eventually } from "./waiting";

export type View = Schemas["TournamentView"];
type Page<Of extends View> = Extract<Schemas["tournament"], Pick<Of, "view">>["page"];

export const OVERVIEW = { view: "overview" } as const;
export const YOU = { view: "you" } as const;
export const standingsView = (from = 0, count = 64) => ({ view: "standings", from, count }) as const;
export const roundView = (round: number, from = 0, count = 64) => ({ view: "round", round, from, count }) as const;

const NOT_IN_OVERVIEW = ["board", "rules", "you", "time"];

/** A socket that follows views of one tournament. */
export class Watcher {
  private constructor(
    readonly reader: Client,
    readonly socket: Socket,
    readonly tournament: string,
  ) {}

  static async open(reader: Client, tournament: string, ...views: View[]): Promise<Watcher> {
    const watcher = new Watcher(reader, await reader.connect(), tournament);
    for (const view of views) await watcher.watch(view);
    return watcher;
  }

  async watch(view: View): Promise<void> {
    const { tournament } = this;
    await this.socket.ask({ type: "watch_tournament", tournament, ...view }, { type: "tournament", ...view });
  }

  async unwatch(view: View): Promise<void> {
    this.socket.send({ type: "unwatch_tournament", tournament: this.tournament, ...view });
    await this.socket.flush();
  }

  /** Every message so far about that view. */
  messages(view: View): Schemas["tournament"][] {
    const keys = Object.entries({ type: "tournament", tournament: this.tournament, ...view });
    const found = this.socket.messages.filter((message) => keys.every(([key, value]) => message[key] === value));
    return found as Schemas["tournament"][];
  }

  pages<Of extends View>(view: Of): Page<Of>[] {
    return this.messages(view).map(({ page }) => page as Page<Of>);
  }

  /** Waits until the latest page has those keys. */
  async until(view: View, wanted: object): Promise<void> {
    await eventually(() => expect(this.pages(view).at(-1)).toMatchObject(wanted));
  }

  /** Waits until the latest page of each view is what the same caller reads over HTTP. */
  async untilSameAsGet(...views: View[]): Promise<void> {
    await eventually(async () => {
      for (const view of views) expect(this.pages(view).at(-1), view.view).toEqual(await this.get(view));
    });
  }

  private async get(view: View): Promise<unknown> {
    const path = `/tournaments/${this.tournament}`;
    if (view.view === "overview" || view.view === "you") {
      const brief = await this.reader.get<Schemas["Tournament"]>(`${path}?brief=1`);
      if (view.view === "you") return brief.you;
      return Object.fromEntries(Object.entries(brief).filter(([key]) => !NOT_IN_OVERVIEW.includes(key)));
    }
    const rows = `from=${view.from}&count=${view.count}`;
    if (view.view === "standings") return this.reader.get(`${path}/standings?${rows}`);
    const { status, text } = await this.reader.call("GET", `${path}/rounds/${view.round}?${rows}`);
    return status === 404 ? null : JSON.parse(text);
  }
}
