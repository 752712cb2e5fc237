import { expect, test } from "vitest";
import { archivedEvents } from "../support/archive";
import { ownServer } from "../support/deployment";
import {
  NO_STAND_INS,
  isTurnOf,
  reconnect,
  startGame,
  verifiedRecord,
  type Game,
  type Participant,
} from "../support/games";
import { isMove, type Message } from "../support/protocol";
import { SocketClosed } from "../support/socket";
import { atOnce, eventually, range } from "../support/waiting";

const [GAMES, CRASHES] = [12, 5];

/** Plays as the web client does: a roll that went unanswered is sent again, under the same id. */
class PersistentPlayer {
  readonly heard: Message[] = [];
  readonly answered = new Map<string, Message>();
  private pending?: { turn: number; id: string };
  private rolls = 0;

  constructor(private readonly player: Participant) {}

  /** Returns when the game ends or the connection does. */
  async play(): Promise<void> {
    const { tab } = this.player;
    try {
      await this.rollUntilEnded();
    } catch (error) {
      if (!(error instanceof SocketClosed)) throw error;
    }
    this.heard.push(...tab.events);
  }

  private async rollUntilEnded(): Promise<void> {
    const { tab, user } = this.player;
    for (;;) {
      if (this.pending) {
        const answer = await tab.tryRoll(this.pending.turn, this.pending.id);
        this.answered.set(this.pending.id, answer);
        this.pending = undefined;
      }
      const table = await tab.until((table) => tab.ended || isTurnOf(this.player, table));
      if (table.next_seat === null) return;
      this.pending = { turn: table.turn, id: `${user.id}-${this.rolls++}` };
    }
  }
}

const turnsPlayed = (games: Game[]) => games.reduce((sum, { ann }) => sum + ann.tab.table.turn, 0);

test("kill -9 under load loses no announced move and doubles none", { timeout: 180_000 }, async (context) => {
  const server = await ownServer(context, NO_STAND_INS);
  // Games of different lengths, so that some end and are archived between crashes and some outlast them all.
  const games = await atOnce(GAMES, (index) => {
    const rules = { preset: "basic", finish: "pass" };
    return startGame(server, { board: { size: 20 + 30 * index }, rules, turn_seconds: 600 });
  });
  const clients = games.map(({ players }) => players.map((player) => new PersistentPlayer(player)));
  const playAll = () => Promise.all(clients.flat().map((client) => client.play()));

  for (let crash = 0; crash < CRASHES; ++crash) {
    const longest = games.at(-1)!.ann.tab;
    const crashAtTurn = longest.table.turn + 12;
    const playing = playAll();
    await longest.until(({ turn }) => turn >= crashAtTurn);
    await server.restart("SIGKILL");
    await playing;
    await reconnect(...games.flatMap(({ players }) => players));
  }
  await playAll();
  await Promise.all(games.map(({ ann }) => ann.tab.untilEnded()));

  for (const [index, game] of games.entries()) {
    const stored = await archivedEvents(server, game.id);
    const moves = stored.filter(isMove);
    expect(stored.map(({ version }) => version)).toEqual(range(stored.length, 1));
    expect((await verifiedRecord(game)).departures).toEqual([]);

    const tablemates = clients[index]!;
    for (const event of tablemates.flatMap(({ heard }) => heard))
      expect(event).toMatchObject(stored[event.version! - 1]!);
    const answers = tablemates.flatMap(({ answered }) => [...answered.values()]);
    expect(answers.sort((left, right) => left.version! - right.version!)).toEqual(moves);
  }

  expect(await server.sql("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
  expect(await server.sql("SELECT SUM(throws) AS throws FROM dice_counts WHERE subject = 'server'")).toEqual([
    { throws: turnsPlayed(games) },
  ]);
  await eventually(async () => expect(await server.sql("SELECT entry FROM journal LIMIT 1")).toEqual([]));
});
