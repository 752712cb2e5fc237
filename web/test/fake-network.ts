import type { ClientMessage } from "../src/api/messages";
import type { Network, Socket } from "../src/live/link";

type Handler = ((event: never) => void) | null;

export class FakeSocket {
  onopen: Handler = null;
  onmessage: Handler = null;
  onclose: Handler = null;
  closed = false;
  readonly createdAt = Date.now();
  private readonly messages: ClientMessage[] = [];

  send(text: string): void {
    this.messages.push(JSON.parse(text) as ClientMessage);
  }

  close(): void {
    this.closed = true;
  }

  sent(type: ClientMessage["type"]): ClientMessage[] {
    return this.messages.filter((message) => message.type === type);
  }

  accept(): void {
    this.onopen?.({} as never);
  }

  deliver(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) } as never);
  }

  drop(): void {
    this.onclose?.({} as never);
  }
}

export class FakeNetwork implements Network {
  readonly sockets: FakeSocket[] = [];
  /** What the server does with a probe over HTTP. */
  http: "answers" | "refuses" | "hangs" = "answers";
  probes = 0;

  openSocket(): Socket {
    this.sockets.push(new FakeSocket());
    return this.latest as Socket;
  }

  probe(signal: AbortSignal): Promise<boolean> {
    this.probes++;
    if (this.http !== "hangs") return Promise.resolve(this.http === "answers");
    return new Promise((resolve) => signal.addEventListener("abort", () => resolve(false)));
  }

  get latest(): FakeSocket {
    return this.sockets.at(-1)!;
  }
}
