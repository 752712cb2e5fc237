import { expect } from "vitest";
import { serpentine, type Row } from "../../server/support/commands";
import type { Deployment } from "../../server/support/deployment";
import { turnOf, type Moved } from "../../server/support/protocol";
import { eventually, range } from "../../server/support/waiting";
import type { LoadedGame } from "./load";

interface Archived {
  game: Row;
  seats: Row[];
  moves: Moved[];
}

/** Waits for all the games to be archived, and reads them in three queries. */
async function readArchive(site: Deployment, games: LoadedGame[]): Promise<(id: string) => Archived> {
  const ids = games.map(({ id }) => `'${id}'`).join();
  const rows = await eventually(async () => {
    const found = await site.sql(`SELECT * FROM games WHERE id IN (${ids})`);
    expect(found.length, "Games in the archive").toBe(games.length);
    return found;
  });
  const seats = await site.sql(`SELECT * FROM players WHERE game_id IN (${ids}) ORDER BY seat`);
  const moves = await site.sql(`SELECT game_id, version, event FROM moves WHERE game_id IN (${ids}) ORDER BY version`);
  return (id) => ({
    game: rows.find((row) => row.id === id)!,
    seats: seats.filter(({ game_id }) => game_id === id),
    moves: moves
      .filter(({ game_id }) => game_id === id)
      .map(({ event, version }) => ({ ...JSON.parse(event as string), version })),
  });
}

async function checkRecord({ id, commitment, hostSeed, players }: LoadedGame, archived: Archived): Promise<void> {
  const record = await players[0]!.player.record(id);
  const saved = ["--commitment", commitment, "--client-seed", hostSeed];
  const { code, stdout, stderr } = await serpentine(["verify", "-", ...saved], { input: JSON.stringify(record) });
  expect(code, stdout + stderr).toBe(0);
  expect(record.departures, "Forfeits").toEqual([]);
  expect(archived.moves.map(turnOf)).toEqual(record.turns);
}

function checkFinalTables({ players }: LoadedGame, { game, seats }: Archived): void {
  for (const { table, complaints } of players) {
    expect(complaints).toEqual([]);
    expect(table).toMatchObject({
      status: "finished",
      end_reason: "completed",
      version: game.version,
      turn: game.turns,
    });
    expect(seats).toMatchObject(
      table!.seats.map(({ user, position, rank }) => ({ user_id: user?.id ?? null, position, rank, departure: null })),
    );
  }
}

function checkNothingIsDoubled({ players }: LoadedGame, { moves }: Archived): void {
  expect(moves.map(({ turn }) => turn)).toEqual(range(moves.length));
  const requests = moves.flatMap(({ request_id }) => request_id ?? []);
  expect(new Set(requests).size, "Distinct requests among the stored moves").toBe(requests.length);

  const firstTold = new Map<string, Moved>();
  for (const { move, epoch } of players.flatMap((player) => player.moves)) {
    // A move that was lost is thrown again, and must fall as it did.
    expect(turnOf(move)).toEqual(turnOf(moves[move.turn]!));
    const key = `${epoch} ${move.turn}`;
    if (firstTold.has(key)) expect(move, "A turn, as told twice in one epoch").toEqual(firstTold.get(key));
    else firstTold.set(key, move);
  }
}

function countLostMoves({ players }: LoadedGame, { moves }: Archived): number {
  const isKept = ({ turn, at, version }: Moved) => moves[turn]!.at === at && moves[turn]!.version === version;
  const announced = players.flatMap((player) => player.moves.map(({ move }) => move));
  return new Set(announced.filter((move) => !isKept(move)).map(({ turn }) => turn)).size;
}

/** Checks what must hold after any failure, and counts what a failure may cost. */
export async function audit(site: Deployment, games: LoadedGame[]): Promise<{ lost: number; thrownFor: number }> {
  const archiveOf = await readArchive(site, games);
  const cost = { lost: 0, thrownFor: 0 };
  for (const game of games) {
    const archived = archiveOf(game.id);
    await checkRecord(game, archived);
    checkFinalTables(game, archived);
    checkNothingIsDoubled(game, archived);
    cost.lost += countLostMoves(game, archived);
    cost.thrownFor += archived.moves.filter(({ by }) => by === "clock" || by === "stand_in").length;
  }
  return cost;
}
