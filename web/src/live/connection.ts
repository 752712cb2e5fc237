import type { ClientMessage, ErrorMessage, GameEvent, ServerMessage, SnapshotMessage } from "../api/messages";
import { randomToken } from "../api/random";
import { Link, type Socket } from "./link";

export const RESEND_MS = 2500;
const WORTH_REPEATING = ["unavailable", "rate_limited"];

/** What the connection reports. Events come in order, once each, and only after a snapshot. */
export type Update =
  | { kind: "snapshot"; message: SnapshotMessage }
  | { kind: "event"; event: GameEvent }
  | { kind: "clock"; skewMs: number }
  | { kind: "rolling"; rolling: boolean }
  | { kind: "refused"; error: ErrorMessage }
  | { kind: "rematch" | "offline" | "missing" };

/** A request that is sent again until it is settled. */
interface Pending<Message> {
  message: Message;
  timer: ReturnType<typeof setInterval>;
}

/** Follows one game over a link that may drop, repeat or lose messages. */
export class GameConnection {
  private readonly link: Link;
  private version = 0;
  private watching: Pending<ClientMessage> | null = null;
  private rolling: Pending<ClientMessage & { type: "roll" }> | null = null;

  constructor(
    private readonly game: string,
    openSocket: () => Socket,
    private readonly report: (update: Update) => void,
  ) {
    this.link = new Link(openSocket, {
      opened: () => this.watch(),
      received: (message) => this.receive(message),
      lost: () => report({ kind: "offline" }),
    });
    this.link.start();
  }

  close(): void {
    this.settleWatch();
    this.settleRoll();
    this.link.stop();
  }

  check(): void {
    this.link.check();
  }

  sleep(): void {
    this.link.sleep();
  }

  roll(turn: number): void {
    if (this.rolling) return;
    this.rolling = this.request({ type: "roll", game: this.game, expected_turn: turn, request_id: randomToken() });
    this.report({ kind: "rolling", rolling: true });
  }

  private request<Message extends ClientMessage>(message: Message): Pending<Message> {
    this.link.send(message);
    return { message, timer: setInterval(() => this.link.send(message), RESEND_MS) };
  }

  private watch(): void {
    this.settleWatch();
    this.watching = this.request({ type: "watch", game: this.game });
  }

  private settleWatch(): void {
    clearInterval(this.watching?.timer);
    this.watching = null;
  }

  private settleRoll(): void {
    if (!this.rolling) return;
    clearInterval(this.rolling.timer);
    this.rolling = null;
    this.report({ kind: "rolling", rolling: false });
  }

  private catchUpWith(version: number | undefined): void {
    if (!this.watching && version !== undefined && version !== this.version) this.watch();
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "snapshot":
        return this.receiveSnapshot(message);
      case "heartbeat":
        this.report({ kind: "clock", skewMs: message.time - Date.now() });
        return this.catchUpWith(message.version);
      case "error":
        return this.receiveError(message);
      case "rematch":
        if (message.game === this.game) this.report({ kind: "rematch" });
        return;
      default:
        // Of the types that a newer server may add, only events carry a version.
        if ("version" in message) this.receiveEvent(message);
    }
  }

  private receiveSnapshot(message: SnapshotMessage): void {
    this.settleWatch();
    this.version = message.version;
    this.report({ kind: "clock", skewMs: message.time - Date.now() });
    this.report({ kind: "snapshot", message });

    const { status, turn } = message.state;
    if (status === "playing" && turn === this.rolling?.message.expected_turn) this.link.send(this.rolling.message);
    else this.settleRoll();
  }

  private receiveEvent(event: GameEvent): void {
    if (this.watching || event.version <= this.version) return;
    if (event.version > this.version + 1) return this.watch();
    this.version = event.version;
    this.report({ kind: "event", event });
    // Whoever threw, be it this tab, another or the clock, the turn that was asked for is over.
    if (event.type === "moved") this.settleRoll();
  }

  private receiveError(error: ErrorMessage): void {
    if (error.code === "not_found") {
      this.close();
      return this.report({ kind: "missing" });
    }
    const concernsRoll = error.request_id === this.rolling?.message.request_id;
    if (concernsRoll && !WORTH_REPEATING.includes(error.code)) this.settleRoll();
    // A stale roll needs no message: the move that overtook it is about to be shown.
    if (concernsRoll && error.code !== "stale_turn") this.report({ kind: "refused", error });
    this.catchUpWith(error.version);
  }
}
