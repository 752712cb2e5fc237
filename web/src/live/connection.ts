import type { ChatMessage } from "../api/chat";
import type {
  Chances,
  ErrorMessage,
  GameEvent,
  Heartbeat,
  Play,
  PlayMessage,
  ServerMessage,
  SnapshotMessage,
} from "../api/messages";
import { randomToken } from "../api/random";
import type { Snapshot, Spend } from "../api/types";
import { RESEND_MS, type SharedSocket, type Subscription } from "./shared-socket";
import { gameTopic, isFinal } from "./topics";

/** An event whose time is further than this from the present shows that a clock has been set, or the store is slow. */
const TIME_TOLERANCE_MS = 1000;
const WORTH_REPEATING = ["unavailable", "rate_limited"];
/** These need no message: whatever overtook the request is about to be shown. */
const OVERTAKEN = ["stale_turn", "must_choose", "nothing_to_choose"];

/** What the connection reports. Events come in order, once each, and only after a snapshot. */
export type Update =
  | { kind: "snapshot"; message: SnapshotMessage }
  | { kind: "event"; event: GameEvent }
  | { kind: "clock"; skewMs: number }
  /** A slow store has put back the end of the turn. */
  | { kind: "postponed"; deadline: number }
  | { kind: "chances"; chances: Chances }
  | { kind: "chat"; message: ChatMessage }
  /** Whether a roll or a choice awaits its answer. */
  | { kind: "rolling"; rolling: boolean }
  /** The server says that a move answers this choice of ours. */
  | { kind: "chosen"; turn: number; item: Spend }
  | { kind: "refused"; error: ErrorMessage }
  /** `next` is the room that has been opened for it. */
  | { kind: "rematch"; next: string }
  | { kind: "offline" | "missing" | "damaged" };

/** A request that is sent again until it is settled. */
interface PendingPlay {
  message: PlayMessage;
  timer: ReturnType<typeof setInterval>;
}

function isAwaited(play: PlayMessage, { status, turn, thrown }: Snapshot): boolean {
  return status === "playing" && turn === play.expected_turn && play.type === (thrown ? "choose" : "roll");
}

/** Follows one game over a link that may drop, repeat or lose messages. */
export class GameConnection {
  private readonly subscription: Subscription;
  private version = 0;
  private skewMs = 0;
  private playing: PendingPlay | null = null;

  constructor(
    private readonly game: string,
    private readonly socket: SharedSocket,
    private readonly report: (update: Update) => void,
    private wantsChances = false,
  ) {
    this.subscription = socket.follow(gameTopic(game, wantsChances), {
      received: (message) => this.receive(message),
      lost: () => report({ kind: "offline" }),
    });
  }

  close(): void {
    this.settlePlay();
    this.subscription.close();
  }

  roll(turn: number): void {
    this.play(turn, { type: "roll" });
  }

  choose(turn: number, item: Spend): void {
    this.play(turn, { type: "choose", item });
  }

  /** The server works chances out only for those who ask. */
  askForChances(wanted: boolean): void {
    if (wanted === this.wantsChances) return;
    this.wantsChances = wanted;
    this.subscription.renew(gameTopic(this.game, wanted));
  }

  private play(turn: number, play: Play): void {
    if (this.playing) return;
    const message = { ...play, game: this.game, expected_turn: turn, request_id: randomToken() };
    this.socket.send(message);
    this.playing = { message, timer: setInterval(() => this.socket.send(message), RESEND_MS) };
    this.report({ kind: "rolling", rolling: true });
  }

  private settlePlay(): void {
    if (!this.playing) return;
    clearInterval(this.playing.timer);
    this.playing = null;
    this.report({ kind: "rolling", rolling: false });
  }

  private catchUpWith(version: number | undefined): void {
    if (!this.subscription.awaited() && version !== undefined && version !== this.version) this.subscription.renew();
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "snapshot":
        return this.receiveSnapshot(message);
      case "heartbeat":
        return this.receiveHeartbeat(message);
      case "error":
        return this.receiveError(message);
      case "chances":
        return this.report({ kind: "chances", chances: message });
      case "rematch":
        return this.report({ kind: "rematch", next: message.next });
      default:
        // Of the types that a newer server may add, only events carry a version.
        if ("version" in message) this.receiveEvent(message);
        else if (message.type === "chat") this.report({ kind: "chat", message: message.message });
    }
  }

  private setClock(serverTime: number): void {
    this.skewMs = serverTime - Date.now();
    this.report({ kind: "clock", skewMs: this.skewMs });
  }

  private receiveHeartbeat({ time, version, deadline }: Heartbeat): void {
    this.setClock(time);
    if (deadline !== undefined && version === this.version) this.report({ kind: "postponed", deadline });
    this.catchUpWith(version);
  }

  private receiveSnapshot(message: SnapshotMessage): void {
    this.version = message.version;
    this.setClock(message.time);
    this.report({ kind: "snapshot", message });

    if (this.playing && isAwaited(this.playing.message, message.state)) this.socket.send(this.playing.message);
    else this.settlePlay();
  }

  private receiveEvent(event: GameEvent): void {
    if (this.subscription.awaited() || event.version <= this.version) return;
    if (event.version > this.version + 1) return this.subscription.renew();
    this.version = event.version;
    this.report({ kind: "event", event });
    // A busy game gets no heartbeats, so one is asked for.
    if (Math.abs(Date.now() + this.skewMs - event.at) > TIME_TOLERANCE_MS) this.socket.send({ type: "ping" });

    const play = this.playing?.message;
    if (event.type === "moved" && play?.type === "choose" && event.request_id === play.request_id) {
      this.report({ kind: "chosen", turn: play.expected_turn, item: play.item });
    }
    // Whoever acted, be it this tab, another or the clock, the step that was asked for is over.
    if (event.type === "moved" || event.type === "thrown") this.settlePlay();
  }

  private receiveError(error: ErrorMessage): void {
    if (isFinal(error)) {
      this.close();
      return this.report({ kind: error.code === "damaged" ? "damaged" : "missing" });
    }
    const concernsPlay = error.request_id === this.playing?.message.request_id;
    if (concernsPlay && !WORTH_REPEATING.includes(error.code)) this.settlePlay();
    if (concernsPlay && !OVERTAKEN.includes(error.code)) this.report({ kind: "refused", error });
    this.catchUpWith(error.version);
  }
}
