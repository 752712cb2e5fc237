import { expect } from "vitest";
import { signIn } from "../../server/support/client";
import type { Site } from "../../server/support/http";
import { atOnce, eventually } from "../../server/support/waiting";
import { ScriptedPlayer, type Pace } from "./scripted-player";

const GAMES = 60;
const THINK_MS = 200;
const TURN_SECONDS = 5;
const FINISH_MS = 180_000;

// The shortest games end as a failure begins, and the longest outlast it by half a minute or more.
const boardSize = (index: number) => 20 + 8 * index;
// Bots cannot be hurried, so only short games have one.
const hasBot = (index: number) => index < GAMES / 3;

export interface LoadedGame {
  id: string;
  commitment: string;
  hostSeed: string;
  players: ScriptedPlayer[];
}

const isOver = ({ table }: ScriptedPlayer) => Boolean(table?.end_reason);

/** Games with turn clocks, each between two scripted players. */
export class Load {
  readonly games: LoadedGame[] = [];
  readonly players: ScriptedPlayer[] = [];
  private readonly pace: Pace = { thinkMs: THINK_MS };

  async start(site: Site): Promise<void> {
    await atOnce(GAMES, (index) => this.addGame(site, index));
    await this.untilEveryoneRolls();
  }

  /** Waits until each player whose game is not over has made a move of their own from now on. */
  async untilEveryoneRolls(): Promise<void> {
    const from = Date.now();
    const hasRolled = ({ moves, table, player }: ScriptedPlayer) =>
      moves.some(
        ({ move }) => move.at > from && move.by === "player" && table!.seats[move.seat]!.user?.id === player.user.id,
      );
    await eventually(() => {
      const stuck = this.players.filter((player) => !isOver(player) && !hasRolled(player));
      expect(stuck.length, `Players who cannot roll, the first at ${JSON.stringify(stuck[0]?.table)}`).toBe(0);
    });
  }

  get gamesInPlay(): number {
    return this.games.filter(({ players }) => !players.every(isOver)).length;
  }

  /** Has everyone play as fast as they can, to the end. */
  async finish(): Promise<void> {
    this.pace.thinkMs = 0;
    await eventually(() => expect(this.gamesInPlay, "Games in play").toBe(0), FINISH_MS);
  }

  stop(): void {
    for (const player of this.players) player.stop();
  }

  private async addGame(site: Site, index: number): Promise<void> {
    const [host, guest] = await Promise.all([signIn(site, `Host ${index}`), signIn(site, `Guest ${index}`)]);
    const settings = { board: { size: boardSize(index) }, rules: { finish: "pass" }, turn_seconds: TURN_SECONDS };
    const { id, commitment } = await host.post("/games", settings);
    const hostSeed = `seed-${host.user.id}`;
    await host.post(`/games/${id}/join`, { client_seed: hostSeed });
    await guest.post(`/games/${id}/join`);
    if (hasBot(index)) await host.post(`/games/${id}/seats`, { bot: "easy" });

    const players = [host, guest].map((player) => new ScriptedPlayer(player, id, this.pace));
    this.players.push(...players);
    this.games.push({ id, commitment, hostSeed, players });
    await eventually(() => expect(players.every(({ table }) => table)).toBe(true));
    await host.post(`/games/${id}/start`);
  }
}
