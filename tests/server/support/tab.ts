import { randomUUID } from "node:crypto";
import { isMove, type Message, type Moved, type Offer, type Table } from "./protocol";
import type { Socket, Wanted } from "./socket";

export function afterMove(table: Table, move: Moved): Table {
  const seats = table.seats.map((seat, index) => ({
    ...seat,
    position: move.positions[index]!,
    misses: index === move.seat ? move.misses : seat.misses,
    hand: index === move.seat ? (move.hand ?? []) : seat.hand,
  }));
  const { version, next_seat, deadline } = move;
  return { ...table, version, next_seat, deadline, seats, turn: move.turn + 1, thrown: null };
}

function afterEvent(table: Table, event: Message): Table {
  if (isMove(event)) return afterMove(table, event);
  if (event.type !== "thrown") return event.table!;
  const { turn, seat, faces, options, version, deadline } = event as unknown as Offer & Table;
  return { ...table, version, deadline, thrown: { turn, seat, faces, options } };
}

/** One game as a browser tab sees it: a snapshot, kept up to date by events. */
export class Tab {
  table!: Table;
  /** Each event since the first snapshot, without repeats. */
  readonly events: Message[] = [];
  private gap?: string;

  private constructor(
    readonly socket: Socket,
    readonly game: string,
  ) {
    socket.onMessage((message) => this.takeIn(message));
  }

  static async open(socket: Socket, game: string): Promise<Tab> {
    const tab = new Tab(socket, game);
    const isAnswer = (message: Message) => message.game === game && ["snapshot", "error"].includes(message.type);
    const answer = await socket.ask({ type: "watch", game }, isAnswer);
    if (answer.type === "error") throw new Error(`Watching was refused: ${JSON.stringify(answer)}`);
    return tab;
  }

  get moves(): Moved[] {
    return this.events.filter(isMove);
  }

  get ended(): boolean {
    return this.table.end_reason !== null;
  }

  next(wanted: Wanted): Promise<Message> {
    return this.socket.next(wanted);
  }

  /** Waits for the table to be so. Every wait also checks that no version has been skipped. */
  async until(condition: (table: Table) => boolean): Promise<Table> {
    const table = await this.socket.until(() => condition(this.table) && this.table, String(condition));
    if (this.gap) throw new Error(this.gap);
    return table;
  }

  untilEnded(): Promise<Table> {
    return this.until(() => this.ended);
  }

  /** Gives the answer, be it a move, a throw or an error. */
  tryRoll(expectedTurn = this.table.turn, requestId: string = randomUUID()): Promise<Message> {
    const frame = { type: "roll", game: this.game, expected_turn: expectedTurn, request_id: requestId };
    return this.socket.ask(frame, { request_id: requestId });
  }

  async roll(requestId?: string): Promise<Moved> {
    const answer = await this.tryRoll(this.table.turn, requestId);
    if (!isMove(answer)) throw new Error(`The roll was refused: ${JSON.stringify(answer)}`);
    return answer;
  }

  /** Gives the answer, be it a move or an error. */
  choose(item: unknown, requestId: string = randomUUID()): Promise<Message> {
    const frame = { type: "choose", game: this.game, expected_turn: this.table.turn, request_id: requestId, item };
    return this.socket.ask(frame, { request_id: requestId });
  }

  private takeIn(message: Message): void {
    if (message.game !== this.game) return;
    if (message.type === "snapshot") this.table = message.state as Table;
    if (message.at === undefined || !this.table || message.version! <= this.table.version) return;
    if (message.version !== this.table.version + 1) {
      this.gap ??= `Version ${message.version} came after ${this.table.version}`;
    }
    this.events.push(message);
    this.table = afterEvent(this.table, message);
  }
}
