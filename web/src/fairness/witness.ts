import type { GameEvent } from "../api/messages";
import { randomToken } from "../api/random";
import { hasEnded } from "../api/table";
import type { Opening, Snapshot, Spend, Throw } from "../api/types";
import { summariseOpening, summariseThrow, summariseTurn, type Evidence } from "./evidence";
import { EvidenceStore } from "./store";

/** Notes what the server says during a game. The first word stands, so the server cannot revise it later. */
export class Witness {
  constructor(private readonly store: EvidenceStore) {}

  evidence(game: string): Evidence | null {
    return this.store.load(game);
  }

  sawSnapshot(game: Snapshot): void {
    // Once the seed is out, a commitment proves nothing.
    if (hasEnded(game)) return;
    if (!this.evidence(game.id)) {
      this.store.save(game.id, { commitment: game.commitment, savedAtTurn: game.turn, turns: {} });
    }
    if (game.status === "playing") {
      this.sawOpening(game.id, { ...game, client_seeds: game.seats.map((seat) => seat.client_seed) });
    }
    if (game.thrown) this.sawThrow(game.id, game.thrown);
  }

  sawEvent(game: string, event: GameEvent): void {
    if (event.type === "started") this.sawOpening(game, event);
    if (event.type === "thrown") this.sawThrow(game, event);
    if (event.type === "moved") this.amend(game, ({ turns }) => (turns[event.turn] ??= summariseTurn(event)));
  }

  madeChoice(game: string, turn: number, item: Spend): void {
    this.amend(game, (evidence) => (evidence.choices = { [turn]: item, ...evidence.choices }));
  }

  /** This device's seed for a room. The commitment is saved first, so the server cannot choose it to suit the seed. */
  seedFor(room: Snapshot): string {
    this.sawSnapshot(room);
    const seed = this.evidence(room.id)?.seed ?? randomToken();
    this.amend(room.id, (evidence) => (evidence.seed = seed));
    return seed;
  }

  setSeedAccepted(game: string, accepted: boolean): void {
    this.amend(game, (evidence) => (evidence.seedAccepted = accepted));
  }

  private sawOpening(game: string, opening: Opening): void {
    this.amend(game, (evidence) => (evidence.opening ??= summariseOpening(opening)));
  }

  private sawThrow(game: string, thrown: Throw): void {
    this.amend(game, (evidence) => (evidence.throws = { [thrown.turn]: summariseThrow(thrown), ...evidence.throws }));
  }

  private amend(game: string, change: (evidence: Evidence) => void): void {
    const evidence = this.evidence(game);
    if (!evidence) return;
    change(evidence);
    this.store.save(game, evidence);
  }
}

export const witness = new Witness(new EvidenceStore(() => localStorage));
