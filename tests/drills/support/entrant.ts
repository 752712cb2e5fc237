import { Link } from "../../../web/src/live/link";
import type { Player } from "../../server/support/client";
import type { Message } from "../../server/support/protocol";
import type { Tournament } from "../../server/support/tournament-protocol";
import { eventually } from "../../server/support/waiting";
import { networkOf, ScriptedPlayer, type Pace } from "./scripted-player";

const FIRST_POLL_MS = 1500;
const RECHECK_MS = 1000;

/**
 * Plays a tournament as a program would: goes to each table that the socket announces, and polls between
 * games in case an announcement was lost.
 */
export class Entrant {
  /** By game, in the order of being called. */
  readonly tables = new Map<string, ScriptedPlayer>();
  foundByPolling = 0;
  private readonly lobby: Link;
  private timer?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    readonly player: Player,
    private readonly path: string,
    private readonly pace: Pace,
  ) {
    this.lobby = new Link(networkOf(player), {
      opened: () => undefined,
      received: (message) => message.type === "matched" && this.goTo((message as Message).game!),
      lost: () => undefined,
    });
    this.lobby.start();
    this.pollAfter(FIRST_POLL_MS);
  }

  get isPlaying(): boolean {
    return [...this.tables.values()].some(({ table }) => !table?.end_reason);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
    this.lobby.stop();
    for (const table of this.tables.values()) table.stop();
  }

  private pollAfter(delayMs: number): void {
    if (this.stopped) return;
    // After a failure it asks again at the same pace.
    const poll = async () => this.pollAfter(this.isPlaying ? delayMs : await this.poll().catch(() => delayMs));
    this.timer = setTimeout(poll, delayMs);
  }

  private async poll(): Promise<number> {
    const { you, refresh_ms } = await this.player.get<Tournament>(`${this.path}?brief=1`);
    if (!you?.game || this.tables.has(you.game)) return refresh_ms;
    // A round is paired a moment before its games are made.
    if (!(await this.player.unfinishedGames()).includes(you.game)) return RECHECK_MS;
    if (this.goTo(you.game)) this.foundByPolling++;
    return refresh_ms;
  }

  /** False if it has been there already. */
  private goTo(game: string): boolean {
    if (this.stopped || this.tables.has(game)) return false;
    for (const earlier of this.tables.values()) if (earlier.table?.end_reason) earlier.stop();
    this.tables.set(game, new ScriptedPlayer(this.player, game, this.pace));

    const sendSeed = async () => {
      if (this.stopped) return;
      const { status } = await this.player.call("POST", `/games/${game}/join`, { client_seed: this.player.id });
      if (status >= 500) throw new Error(`The seed was answered with ${status}`);
    };
    // Without the seed the game still starts, only later.
    eventually(sendSeed).catch(() => undefined);
    return true;
  }
}
