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

function checkNothingIsDoubled({ moves }: Archived): void {
  expect(moves.map(({ turn }) => turn)).toEqual(range(moves.length));
  const requests = moves.flatMap(({ request_id }) => request_id ?? []);
  expect(new Set(requests).size, "Distinct requests among the stored moves").toBe(requests.length);
}

function checkNothingIsLost({ players }: LoadedGame, { moves }: Archived): void {
  for (const { move } of players.flatMap((player) => player.moves)) {
    expect(move, "A move that was announced").toMatchObject(moves[move.turn]!);
  }
}

/** Checks what must hold after any failure, and counts the throws that were made for players. */
export async function audit(site: Deployment, games: LoadedGame[]): Promise<number> {
  const archiveOf = await readArchive(site, games);
  let thrownFor = 0;
  for (const game of games) {
    const archived = archiveOf(game.id);
    await checkRecord(game, archived);
    checkFinalTables(game, archived);
    checkNothingIsDoubled(archived);
    checkNothingIsLost(game, archived);
    thrownFor += archived.moves.filter(({ by }) => by === "clock" || by === "stand_in").length;
  }
  return thrownFor;
}
