import type { ClientMessage, ServerMessage } from "../api/messages";
import { Link, type Network } from "./link";

export const RESEND_MS = 2500;
/** A visitor's socket outlasts its page by this long, in case the next page follows something too. */
export const LINGER_MS = 3000;

/** Something that the server can be asked to keep a socket told of. */
export interface Topic {
  watch: ClientMessage;
  /** Topics with the same `unwatch` are one to the server. */
  unwatch: ClientMessage;
  /** The type of the message that answers `watch` with the whole present state. */
  answer: ServerMessage["type"];
  concerns(message: ServerMessage): boolean;
}

export interface Listener {
  opened?(afterLoss: boolean): void;
  received?(message: ServerMessage): void;
  lost?(): void;
}

export interface Subscription {
  /** Whether the present state has been asked for, and has not come yet. */
  awaited(): boolean;
  /** Asks for the present state again, with other options if `topic` is given. */
  renew(topic?: Topic): void;
  close(): void;
}

export interface SocketStatus {
  /** Counts the times that a socket has opened. Whatever may have been missed is read again when this changes. */
  connections: number;
  /** A socket was lost or could not be opened, and no other has opened since. */
  offline: boolean;
}

interface Follower {
  topic: Topic;
  listener: Listener;
}

/** One topic on the socket, and everyone who follows it. */
interface Watch {
  followers: Set<Follower>;
  /** Runs until the watch is answered. */
  resender?: ReturnType<typeof setInterval>;
}

/**
 * One socket for everything that a tab follows. A topic is watched from its first follower to its last, and again on
 * every connection. The socket is open while a user is signed in or anything is followed.
 */
export class SharedSocket {
  status: SocketStatus = { connections: 0, offline: false };
  private readonly link: Link;
  private readonly watches = new Map<string, Watch>();
  private readonly listeners = new Set<Listener>();
  private signedIn = false;
  private running = false;
  private lingering: ReturnType<typeof setTimeout> | undefined;

  constructor(network: Network) {
    this.link = new Link(network, {
      opened: () => this.opened(),
      received: (message) => this.received(message),
      lost: () => this.lost(),
    });
  }

  /** A socket keeps the identity that it was opened with, so another is opened. */
  changeUser(signedIn: boolean): void {
    this.signedIn = signedIn;
    if (this.isNeeded()) this.start();
    else this.stop();
  }

  /** Hears every message, until the function returned is called. That alone opens no socket. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Hears the messages that concern `topic`, starting with its present state. */
  follow(topic: Topic, listener: Listener): Subscription {
    const key = JSON.stringify(topic.unwatch);
    const watch = this.watches.get(key) ?? { followers: new Set() };
    const follower = { topic, listener };
    watch.followers.add(follower);
    this.watches.set(key, watch);

    if (!this.running) this.start();
    this.ask(watch);
    if (this.status.offline) listener.lost?.();

    return {
      awaited: () => watch.resender !== undefined,
      renew: (changed = follower.topic) => {
        follower.topic = changed;
        if (watch.followers.has(follower)) this.ask(watch);
      },
      close: () => {
        if (!watch.followers.delete(follower) || watch.followers.size > 0) return;
        this.settle(watch);
        this.watches.delete(key);
        this.link.send(topic.unwatch);
        this.stopSoonUnlessNeeded();
      },
    };
  }

  /** Drops the message when there is no open socket. */
  send(message: ClientMessage): void {
    this.link.send(message);
  }

  check(): void {
    this.link.check();
  }

  sleep(): void {
    this.link.sleep();
  }

  private isNeeded(): boolean {
    return this.signedIn || this.watches.size > 0;
  }

  private start(): void {
    this.running = true;
    this.link.start();
  }

  private stop(): void {
    this.running = false;
    this.link.stop();
    this.status = { ...this.status, offline: false };
  }

  private stopSoonUnlessNeeded(): void {
    clearTimeout(this.lingering);
    if (!this.isNeeded()) this.lingering = setTimeout(() => this.isNeeded() || this.stop(), LINGER_MS);
  }

  private ask(watch: Watch): void {
    // The server goes by the last watch, so each carries the options of every follower.
    const merged = () => Object.assign({}, ...[...watch.followers].map(({ topic }) => topic.watch)) as ClientMessage;
    const send = () => this.link.send(merged());
    this.settle(watch);
    watch.resender = setInterval(send, RESEND_MS);
    send();
  }

  private settle(watch: Watch): void {
    clearInterval(watch.resender);
    watch.resender = undefined;
  }

  private opened(): void {
    const afterLoss = this.status.offline;
    this.status = { connections: this.status.connections + 1, offline: false };
    for (const watch of this.watches.values()) this.ask(watch);
    for (const listener of this.everyone()) listener.opened?.(afterLoss);
  }

  private lost(): void {
    if (!this.status.offline) this.status = { ...this.status, offline: true };
    for (const listener of this.everyone()) listener.lost?.();
  }

  private received(message: ServerMessage): void {
    for (const watch of [...this.watches.values()]) {
      const concerned = [...watch.followers].filter(({ topic }) => topic.concerns(message));
      if (concerned[0]?.topic.answer === message.type) this.settle(watch);
      for (const { listener } of concerned) listener.received?.(message);
    }
    for (const listener of [...this.listeners]) listener.received?.(message);
  }

  private everyone(): Listener[] {
    const followers = [...this.watches.values()].flatMap((watch) => [...watch.followers]);
    return [...followers.map(({ listener }) => listener), ...this.listeners];
  }
}
