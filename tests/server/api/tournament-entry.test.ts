import { describe, expect, test } from "vitest";
import { admin } from "../support/admin";
import { Client, guests, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import type { ReplyTo } from "../support/protocol";
import { decideMatch, PATIENT, RANKED } from "../support/quick-play";
import { namesIn, openCup, startCup } from "../support/tournaments";
import { atOnce, eventually, range } from "../support/waiting";

const site = sharedDeployment(PATIENT);
const anyone = new Client(site);

const DAY_MS = 86_400_000;

describe.concurrent("settings", () => {
  test("only a name is needed, and the organiser has not entered", async () => {
    const ann = await signIn(site, "Ann");
    expect(await ann.post("/tournaments", { name: "Class 4B" })).toMatchObject({
      name: "Class 4B",
      code: expect.stringMatching(/^[A-Z0-9]{7}$/),
      status: "open",
      organiser: ann.user,
      format: "knockout",
      table_size: 4,
      advance: 1,
      board: { size: 100 },
      round_seconds: 900,
      break_seconds: 5,
      seeding: "lot",
      public: false,
      starts_at: null,
      entrants: 0,
      round: 0,
      rounds: [],
      standings: [],
      podium: [],
      you: null,
    });
  });

  test("each is kept, and reaches the games", async () => {
    const game = { board: { size: 42 }, rules: { bump: true }, turn_seconds: 15, public: true };
    const event = { format: "swiss", table_size: 3, round_seconds: 77, break_seconds: 9, seeding: "rating" };
    const cup = await startCup(site, 2, { ...game, ...event, rounds: 7 });
    const tournament = await cup.read(anyone);
    expect(tournament).toMatchObject({ ...game, ...event, total_rounds: 7, code: null });
    expect(await anyone.snapshot(tournament.rounds[0]!.games[0]!)).toMatchObject({
      ...game,
      matched: true,
      host: null,
    });
  });

  test.for<[object, RegExp]>([
    [{ name: undefined }, /name/i],
    [{ name: " " }, /name/i],
    [{ name: "x".repeat(61) }, /name/i],
    [{ name: "two\nlines" }, /name/i],
    [{ format: "league" }, /format/],
    [{ table_size: 1 }, /table/],
    [{ table_size: 5 }, /table/],
    [{ table_size: "4" }, /table/],
    [{ advance: 3 }, /advance/],
    [{ table_size: 2, advance: 2 }, /advance|go on/],
    [{ format: "swiss", rounds: 0 }, /rounds/],
    [{ format: "swiss", rounds: 21 }, /rounds/],
    [{ round_seconds: 0 }, /round_seconds/],
    [{ round_seconds: 86_401 }, /round_seconds/],
    [{ break_seconds: -1 }, /break_seconds/],
    [{ break_seconds: 1.5 }, /break_seconds/],
    [{ seeding: "age" }, /seeding/],
    [{ public: "yes" }, /public/],
    [{ starts_at: "soon" }, /start/],
    [{ starts_at: Date.now() + 31 * DAY_MS }, /start/],
    [{ starts_at: Date.now() - DAY_MS }, /start/],
    [{ turn_seconds: -1 }, /turn/],
    [{ board: "no such board" }, /board/],
    [{ rules: { finish: "never" } }, /finish/],
  ])("%j is refused, with the cause", async ([settings, cause]) => {
    const ann = await signIn(site, "Ann");
    const refusal = await ann.refusal("POST", "/tournaments", { name: "Cup", ...settings });
    expect(refusal).toMatchObject({ status: 400, message: expect.stringMatching(cause) });
    expect(await ann.get("/tournaments")).toMatchObject({ mine: [] });
  });

  test("a public one may have no filtered word in its name or on its board", async () => {
    const ann = await signIn(site, "Ann");
    const [word] = (await admin<{ words: string[] }>(site, "words")).words.filter((word) => /^[a-z]+$/.test(word));
    for (const rude of [
      { name: word },
      { board: { size: 20, name: word } },
      { board: { size: 20, labels: { 5: word } } },
    ]) {
      const settings = { name: "Cup", ...rude };
      expect(await ann.refusal("POST", "/tournaments", { ...settings, public: true })).toMatchObject({
        code: "not_allowed",
      });
      await ann.post("/tournaments", settings);
    }
  });

  test("nobody organises more than ten at a time", async () => {
    const ann = await signIn(site, "Ann");
    const ids: string[] = [];
    for (const number of range(10)) ids.push((await ann.post("/tournaments", { name: `Cup ${number}` })).id);
    expect(await ann.refusal("POST", "/tournaments", { name: "More" })).toMatchObject({ code: "too_many_rooms" });
    await ann.post(`/tournaments/${ids[0]}/cancel`);
    await eventually(() => ann.post("/tournaments", { name: "More" }));
  });
});

describe.concurrent("finding and entering", () => {
  test("a public one is listed for everyone, and a private one for its own people", async () => {
    const [open, closed] = [await openCup(site, 0, { public: true }), await openCup(site, 1)];
    const listed = async (reader: Client, list: "public" | "mine") =>
      (await reader.get<ReplyTo<"GET /tournaments">>("/tournaments"))[list].map(({ id }) => id);

    await eventually(async () => {
      expect(await listed(anyone, "public")).toContain(open.id);
      expect(await listed(closed.organiser, "mine")).toEqual([closed.id]);
      expect(await listed(closed.people[0]!, "mine")).toEqual([closed.id]);
    });
    expect(await listed(closed.organiser, "public")).not.toContain(closed.id);
    expect(await listed(anyone, "mine")).toEqual([]);
    await open.command("cancel");
    await eventually(async () => expect(await listed(anyone, "public")).not.toContain(open.id));
  });

  test("its code finds it in any case, until it starts", async () => {
    const cup = await openCup(site, 2);
    const path = `/tournament-codes/${(await cup.read()).code!.toLowerCase()}`;
    expect(await anyone.get(path)).toMatchObject({ id: cup.id });
    await cup.command("start");
    expect(await anyone.refusal("GET", path)).toMatchObject({ status: 404 });
  });

  test("a tournament is no game, and a game no tournament", async () => {
    const cup = await openCup(site, 0);
    const room = await cup.organiser.post("/games", {});
    for (const path of [`/games/${cup.id}`, `/tournaments/${room.id}`, "/tournaments/nothing"]) {
      expect(await anyone.refusal("GET", path), path).toMatchObject({ status: 404 });
    }
  });

  test("entering twice is harmless, leaving frees the place, and the start closes the door", async () => {
    const cup = await openCup(site, 0);
    const [ann, ben, late] = await guests(site, "Ann", "Ben", "Late");
    await atOnce(3, () => cup.command("join", undefined, ann));
    expect(await cup.read(ann)).toMatchObject({ entrants: 1, you: { rank: 1, seed: null, state: "waiting" } });
    expect(await cup.refusal("start")).toBe("too_few_players");
    expect(await cup.refusal("pause")).toBe("not_playing");
    expect(await cup.refusal("leave", undefined, ben)).toBe("not_seated");

    await cup.command("join", undefined, ben);
    expect(await cup.command("leave", undefined, ann)).toMatchObject({ entrants: 1, you: null });
    expect(namesIn((await cup.command("join", undefined, ann)).standings)).toEqual(["Ben", "Ann"]);
    await cup.command("start");
    expect(await cup.refusal("join", undefined, late)).toBe("already_started");
    expect(await cup.refusal("bots", {})).toBe("already_started");
  });

  test("a crowd that enters at once is all taken in", async () => {
    const cup = await openCup(site, 0);
    await atOnce(24, async (index) => cup.command("join", undefined, await signIn(site, `P${index}`)));
    expect(new Set(namesIn((await cup.read()).standings)).size).toBe(24);
  });

  test("someone removed cannot come back, and a bot can be taken out", async () => {
    const cup = await openCup(site, 2);
    const { standings } = await cup.command("bots", { level: "hard" });
    expect(standings.map(({ bot }) => bot)).toEqual([null, null, "hard"]);
    for (const index of [0, 2]) await cup.command("remove", { user: standings[index]!.user.id });
    expect(await cup.refusal("join", undefined, cup.people[0])).toBe("not_allowed");
    expect(namesIn((await cup.read()).standings)).toEqual(["P1"]);
  });

  test("there are at most 64 bots, and long lists come in pages", async () => {
    const cup = await openCup(site, 1);
    for (const body of [{ count: 0 }, { level: "genius" }]) expect(await cup.refusal("bots", body)).toBe("bad_request");
    const { standings } = await cup.command("bots", { count: 64 });
    expect(await cup.refusal("bots", {})).toBe("room_full");
    expect(new Set(namesIn(standings)).size).toBe(65);

    const page = (query: string) =>
      anyone.get<ReplyTo<"GET /tournaments/{tournament}/standings">>(`${cup.path}/standings${query}`);
    expect(await page("")).toMatchObject({ total: 65, standings: standings.slice(0, 64) });
    expect((await page("?from=60&count=3")).standings).toEqual(standings.slice(60, 63));
    expect((await page("?from=65")).standings).toEqual([]);
    for (const query of ["count=0", "count=257", "from=-1", "from=x"]) {
      expect(await anyone.refusal("GET", `${cup.path}/standings?${query}`), query).toMatchObject({ status: 400 });
    }
    expect(await anyone.refusal("GET", `${cup.path}/rounds/1`)).toMatchObject({ status: 404 });
    expect(await anyone.get(`${cup.path}?brief=1`)).not.toHaveProperty("standings");
  });
});

describe.concurrent("starting", () => {
  test("a start sent several times at once pairs one round", async () => {
    const cup = await openCup(site, 4, { table_size: 2 });
    const replies = await atOnce(4, () => cup.organiser.call("POST", `${cup.path}/start`));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect(await cup.read()).toMatchObject({ round: 1, rounds: [{ tables: 2 }] });
    for (const person of cup.people) {
      const { game } = await cup.standingOf(person);
      await eventually(async () => expect(await person.unfinishedGames()).toEqual([game]));
    }
  });

  test("a scheduled event starts by itself, and calls people to their table", async () => {
    const people = await guests(site, "Ann", "Ben");
    const lobby = await people[0].openLobby();
    const starts_at = Date.now() + 2000;
    const cup = await openCup(site, people, { starts_at });

    const { game } = await lobby.next({ type: "matched", tournament: cup.id });
    expect(Date.now()).toBeGreaterThanOrEqual(starts_at);
    expect(await cup.standingOf(people[0])).toMatchObject({ state: "playing", game });
  });

  test("seeding by rating keeps the best two apart", async () => {
    const [loser, newcomer, another, winner] = await guests(site, "Loser", "New", "Another", "Winner");
    const { path } = await decideMatch([winner, loser], RANKED);
    await eventually(async () => expect((await anyone.call("GET", `${path}/ratings`)).text).toContain(winner.id));

    const cup = await startCup(site, [loser, newcomer, another, winner], { seeding: "rating", table_size: 2 });
    expect([(await cup.standingOf(winner)).seed, (await cup.standingOf(loser)).seed]).toEqual([1, 4]);
    const { tables } = await cup.round(1);
    expect(tables.map(({ seats }) => seats.map(({ seed }) => seed).sort())).toEqual([
      [1, 4],
      [2, 3],
    ]);
  });
});
