import { Refusal } from "../api/http";
import type { queueApi, QueueState, Ticket, Wish } from "../api/queue";

export type Progress =
  /** `left` are those of the party who accepted, and have since left the queue. */
  | { kind: "waiting"; ticket: Ticket; left: string[]; skewMs: number }
  /** `matched` is a game found by this wait, and `occupied` one that the user already had. */
  | { kind: "matched" | "occupied"; game: string }
  | { kind: "refused"; message: string }
  | { kind: "failed"; failure: unknown };

/** Asking again would change nothing. */
const FINAL_REFUSALS = ["bad_request", "not_friends", "not_found"];

// Calls go one at a time, across pages too, so that a cancellation never overtakes a request to queue or the reverse.
let lastCall: Promise<unknown> = Promise.resolve();

function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const result = lastCall.then(work);
  lastCall = result.catch(() => undefined);
  return result;
}

/** Holds a place in the queue, and takes another if the server drops the ticket. */
export class Waiting {
  private entered = false;
  private over = false;
  private checks = 0;
  private readonly accepted = new Set<string>();

  constructor(
    private readonly wish: Wish,
    private readonly server: typeof queueApi,
    private readonly report: (progress: Progress) => void,
  ) {}

  /** Reads the queue. Without `mayRequeue` a lost ticket stays lost: the user may have cancelled in another tab. */
  async check(mayRequeue: boolean): Promise<void> {
    // One check under way and one behind it are enough, however slow the network.
    if (this.checks >= 2) return;
    this.checks++;
    try {
      await inTurn(() => this.catchUp(mayRequeue));
    } catch (failure) {
      this.fail(failure);
    } finally {
      this.checks--;
    }
  }

  /** Gives up the ticket. Returns the game if a match came first. */
  cancel(): Promise<string | null> {
    return inTurn(async () => {
      if (this.over) return null;
      try {
        return (await this.server.leave()).game;
      } finally {
        this.over = true;
      }
    });
  }

  playBots(): Promise<void> {
    return inTurn(async () => {
      if (!this.over) this.finish({ kind: "matched", game: (await this.server.playBots()).id });
    });
  }

  private async catchUp(mayRequeue: boolean): Promise<void> {
    if (this.over) return;
    let state = await this.server.read();
    // A ticket from before this wait may be for another kind of game.
    if (!state.game && (!this.entered || (!state.ticket && mayRequeue))) {
      this.entered = true;
      state = await this.server.enter(this.wish);
    }
    this.show(state);
  }

  private show({ ticket, game, time }: QueueState): void {
    if (game) this.finish({ kind: this.entered ? "matched" : "occupied", game });
    else if (ticket) this.report({ kind: "waiting", ticket, left: this.leavers(ticket), skewMs: time - Date.now() });
  }

  private leavers({ with: party, awaiting }: Ticket): string[] {
    for (const friend of party) if (!awaiting.includes(friend)) this.accepted.add(friend);
    return awaiting.filter((friend) => this.accepted.has(friend));
  }

  private fail(failure: unknown): void {
    if (this.over) return;
    if (failure instanceof Refusal && FINAL_REFUSALS.includes(failure.code)) {
      this.finish({ kind: "refused", message: failure.message });
    } else {
      this.report({ kind: "failed", failure });
    }
  }

  private finish(outcome: Progress): void {
    this.over = true;
    this.report(outcome);
  }
}
