import type { ClientMessage, ServerMessage } from "../api/messages";

export const CONNECT_TIMEOUT_MS = 8000;
export const QUIET_MS = 5000;
export const PING_TIMEOUT_MS = 4000;
export const MAX_BACKOFF_MS = 5000;
const FIRST_BACKOFF_MS = 400;
/** Only a socket that lasted this long resets the back-off, so a server that accepts and drops is not hammered. */
const STEADY_MS = 10_000;
/** Firefox delays each new socket for longer after every failed one, up to a minute. HTTP has no such penalty. */
const FAILURES_BEFORE_PROBING = 2;
/**
 * After a silent loss of the network, a browser sends its next six requests down dead connections. So a probe that
 * hangs is soon joined by another, and the oldest is given up before they fill all six.
 */
export const PROBE_INTERVAL_MS = 1000;
const MAX_PROBES = 5;

export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

export interface Network {
  openSocket(): Socket;
  /** Whether the server answers over HTTP. It never rejects. */
  probe(signal: AbortSignal): Promise<boolean>;
}

export interface LinkListener {
  opened(): void;
  received(message: ServerMessage): void;
  lost(): void;
}

/** Keeps one socket open: notices when it closes or falls silent, and opens another. */
export class Link {
  private socket: Socket | null = null;
  private probes: AbortController[] = [];
  private state: "stopped" | "probing" | "connecting" | "open" | "pinged" | "backing_off" | "asleep" = "stopped";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private openedAt = Infinity;

  constructor(
    private readonly network: Network,
    private readonly listener: LinkListener,
  ) {}

  /** Opens a socket, in place of any that it has. */
  start(): void {
    this.stop();
    if (this.failures < FAILURES_BEFORE_PROBING) this.connect();
    else this.probe();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.state = "stopped";
    for (const probe of this.probes.splice(0)) probe.abort();
    if (Date.now() - this.openedAt >= STEADY_MS) this.failures = 0;
    this.openedAt = Infinity;
    if (!this.socket) return;
    // A silent socket may take minutes to report that it closed, so it is not waited for.
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** Closes the socket until the next check. */
  sleep(): void {
    if (this.state === "stopped") return;
    this.stop();
    this.state = "asleep";
    this.listener.lost();
  }

  /** Drops the message when there is no open socket; the sender repeats whatever goes unanswered. */
  send(message: ClientMessage): void {
    if (this.state === "open" || this.state === "pinged") this.socket?.send(JSON.stringify(message));
  }

  /** Tests the link now instead of at the next time-out, because the tab or the network has changed. */
  check(): void {
    if (this.state === "backing_off" || this.state === "probing" || this.state === "asleep") this.start();
    else if (this.state === "open") this.ping();
  }

  private probe(): void {
    this.enter("probing", PROBE_INTERVAL_MS, () => this.probe());
    const probe = new AbortController();
    if (this.probes.push(probe) > MAX_PROBES) this.probes.shift()?.abort();
    void this.network.probe(probe.signal).then((answered) => {
      if (probe.signal.aborted) return;
      if (!answered) return this.reconnect();
      this.stop();
      this.connect();
    });
  }

  private connect(): void {
    this.enter("connecting", CONNECT_TIMEOUT_MS, () => this.reconnect());
    this.socket = this.network.openSocket();
    this.socket.onclose = () => this.reconnect();
    this.socket.onopen = () => {
      this.openedAt = Date.now();
      this.heard();
      this.listener.opened();
    };
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.heard();
      this.listener.received(JSON.parse(data) as ServerMessage);
    };
  }

  private heard(): void {
    this.enter("open", QUIET_MS, () => this.ping());
  }

  // Asking first matters after a frozen tab, when a long silence says nothing about the socket.
  private ping(): void {
    this.enter("pinged", PING_TIMEOUT_MS, () => this.reconnect());
    this.send({ type: "ping" });
  }

  private reconnect(): void {
    this.stop();
    const ceiling = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** this.failures++);
    this.enter("backing_off", (ceiling * (1 + Math.random())) / 2, () => this.start());
    this.listener.lost();
  }

  private enter(state: Link["state"], timeoutMs: number, onTimeout: () => void): void {
    clearTimeout(this.timer);
    this.state = state;
    this.timer = setTimeout(onTimeout, timeoutMs);
  }
}
