import { EventEmitter } from "node:events";
import WebSocket from "ws";
import { readReply, refusalIn, type Headers, type Site } from "./http";
import type { Message } from "./protocol";
import { PATIENCE_MS } from "./waiting";

/** The keys that a message must have, or a test of it. */
export type Wanted = Partial<Message> | ((message: Message) => boolean);

function matches(message: Message, wanted: Wanted): boolean {
  if (typeof wanted === "function") return wanted(message);
  return Object.entries(wanted).every(([key, value]) => message[key] === value);
}

export class SocketClosed extends Error {}

export class Socket {
  /** Everything received, in order. */
  readonly messages: Message[] = [];
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  private readonly unclaimed: Message[] = [];
  private readonly changes = new EventEmitter().setMaxListeners(0);

  private constructor(readonly raw: WebSocket) {
    raw.on("message", (data) => {
      const message: Message = JSON.parse(String(data));
      this.messages.push(message);
      this.unclaimed.push(message);
      this.changes.emit("message", message);
      this.changes.emit("change");
    });
    raw.on("close", () => this.changes.emit("change"));
    this.closed = new Promise((resolve) => raw.on("close", resolve));
  }

  /** A refused upgrade rejects with an error that has the refusal's status, code and message. */
  static open(site: Site, headers: Headers = {}, options: WebSocket.ClientOptions = {}): Promise<Socket> {
    const url = `${site.url().replace(/^http/, "ws")}/api/v1/socket`;
    const raw = new WebSocket(url, { headers, ca: site.ca, ...options });
    const socket = new Socket(raw);
    return new Promise((resolve, reject) => {
      raw.on("open", () => resolve(socket));
      raw.on("error", reject);
      raw.on("unexpected-response", (_, response) => {
        readReply(response)
          .then((reply) => Object.assign(new Error(), refusalIn(reply)))
          .then(reject, reject)
          .finally(() => raw.terminate());
      });
    });
  }

  get isOpen(): boolean {
    return this.raw.readyState === WebSocket.OPEN;
  }

  send(message: object): void {
    this.raw.send(JSON.stringify(message));
  }

  onMessage(listener: (message: Message) => void): void {
    this.changes.on("message", listener);
  }

  /** The earliest such message, past or to come, that no other call has returned. */
  next(wanted: Wanted): Promise<Message> {
    const claim = () => {
      const index = this.unclaimed.findIndex((message) => matches(message, wanted));
      return index >= 0 && this.unclaimed.splice(index, 1)[0];
    };
    return this.until(claim, typeof wanted === "function" ? String(wanted) : JSON.stringify(wanted));
  }

  /** Sends the frame, and gives the first such message that arrives afterwards. */
  ask(frame: object, wanted: Wanted): Promise<Message> {
    let unread = this.messages.length;
    this.send(frame);
    const findAnswer = () => {
      const answer = this.messages.slice(unread).find((message) => matches(message, wanted));
      unread = this.messages.length;
      return answer;
    };
    return this.until(findAnswer, `an answer to ${JSON.stringify(frame)}`);
  }

  /** Waits for all that the server has queued for this socket so far. */
  async flush(): Promise<void> {
    await this.ask({ type: "ping" }, { type: "heartbeat" });
  }

  /** The messages of that type that the server has sent so far. */
  async received(type: string): Promise<Message[]> {
    await this.flush();
    return this.messages.filter((message) => message.type === type);
  }

  /** Looks after each message until there is a truthy result. Rejects if the socket closes first. */
  until<T>(look: () => T | false | undefined, awaited = String(look)): Promise<T> {
    const timedOut = new Error(`Timed out waiting for ${awaited}`);
    let check: () => void;
    let timer: NodeJS.Timeout;
    return new Promise<T>((resolve, reject) => {
      timer = setTimeout(() => {
        timedOut.message += `. The last messages were ${JSON.stringify(this.messages.slice(-3))}`;
        reject(timedOut);
      }, PATIENCE_MS);
      check = () => {
        const found = look();
        if (found) {
          this.changes.off("change", check);
          resolve(found);
        } else if (this.raw.readyState === WebSocket.CLOSED) {
          reject(new SocketClosed(`The socket closed while waiting for ${awaited}`));
        }
      };
      this.changes.on("change", check);
      check();
    }).finally(() => {
      clearTimeout(timer);
      this.changes.off("change", check);
    });
  }

  async close(): Promise<void> {
    this.raw.close();
    await this.closed;
  }

  /** Vanishes with no closing handshake. */
  async drop(): Promise<void> {
    this.raw.terminate();
    await this.closed;
  }
}
