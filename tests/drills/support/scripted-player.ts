import { randomUUID } from "node:crypto";
import WebSocket from "ws";
import { Link, type Network, type Socket } from "../../../web/src/live/link";
import { RESEND_MS } from "../../../web/src/live/shared-socket";
import type { Player } from "../../server/support/client";
import { isTurnOf } from "../../server/support/games";
import { isMove, type Message, type Moved, type Table } from "../../server/support/protocol";
import { afterMove } from "../../server/support/tab";

export interface Pace {
  thinkMs: number;
}

function openSocket({ site, headers }: Player): Socket {
  const socket = new WebSocket(`${site.url().replace(/^http/, "ws")}/api/v1/socket`, { headers });
  // An error is followed by a close, which the link acts on.
  return socket.on("error", () => {}) as unknown as Socket;
}

export const networkOf = (player: Player): Network => ({
  openSocket: () => openSocket(player),
  probe: (signal) =>
    fetch(`${player.site.url()}/healthz`, { signal }).then(
      ({ ok }) => ok,
      () => false,
    ),
});

/** Plays one game to its end through any outage, with the web client's own time-outs, back-off and resending. */
export class ScriptedPlayer {
  table?: Table;
  /** Every move that was announced. */
  readonly moves: { move: Moved; heardAt: number }[] = [];
  /** Whatever the server did that it never should. */
  readonly complaints: string[] = [];
  reconnections = 0;
  private roll?: { expected_turn: number; request_id: string };
  private timer?: NodeJS.Timeout;
  private readonly link: Link;

  constructor(
    readonly player: Player,
    private readonly game: string,
    private readonly pace: Pace,
  ) {
    this.link = new Link(networkOf(player), {
      opened: () => this.watch(),
      received: (message) => this.takeIn(message as unknown as Message),
      lost: () => ++this.reconnections,
    });
    this.link.start();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.link.stop();
  }

  private after(delayMs: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delayMs);
  }

  private watch(): void {
    this.link.send({ type: "watch", game: this.game });
    this.after(RESEND_MS, () => this.watch());
  }

  private takeIn(message: Message): void {
    if (message.type === "snapshot") this.takeSnapshot(message);
    else if (message.at !== undefined) this.takeEvent(message);
    else if (message.type === "error") this.takeRefusal(message);
  }

  private takeSnapshot({ state, version }: Message): void {
    if (this.table && version! < this.table.version) {
      this.complaints.push(`version ${this.table.version} went back to ${version}`);
    }
    this.table = state as Table;
    this.act();
  }

  private takeEvent(event: Message): void {
    if (isMove(event)) this.moves.push({ move: event, heardAt: Date.now() });
    if (!this.table || event.version! <= this.table.version) return;
    if (event.version !== this.table.version + 1) {
      this.complaints.push(`version ${event.version} came after ${this.table.version}`);
      return this.watch();
    }
    this.table = isMove(event) ? afterMove(this.table, event) : event.table!;
    this.act();
  }

  private takeRefusal(refusal: Message): void {
    // An outage, or a clock or a stand-in that got there first.
    if (["unavailable", "stale_turn", "not_playing"].includes(refusal.code as string)) return;
    this.complaints.push(JSON.stringify(refusal));
  }

  private act(): void {
    const table = this.table!;
    clearTimeout(this.timer);
    if (!isTurnOf(this.player, table)) return;
    if (this.roll?.expected_turn !== table.turn) this.roll = { expected_turn: table.turn, request_id: randomUUID() };
    this.after(this.pace.thinkMs, () => this.sendRoll());
  }

  private sendRoll(): void {
    this.link.send({ type: "roll", game: this.game, ...this.roll! });
    this.after(RESEND_MS, () => this.sendRoll());
  }
}
