import { describe, expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { ownDeployment } from "../support/deployment";
import { keepRolling, SHORT, startGame } from "../support/games";
import { refusalIn } from "../support/http";
import { untilLimited } from "../support/noise";
import { atOnce, eventually, range } from "../support/waiting";

describe.concurrent("from one address", () => {
  test("a class of 35 mistypes codes, plays and checks its games untroubled", async (context) => {
    const site = await ownDeployment(context);
    await atOnce(7, async (table) => {
      const game = await startGame(site, { board: "little", names: range(5).map((seat) => `Pupil ${table}${seat}`) });
      const pupilsDay = game.players.map(async (pupil) => {
        await pupil.get("/boards");
        for (const typo of ["OOOOOO", "IIIIII"]) expect((await pupil.call("GET", `/codes/${typo}`)).status).toBe(404);
        await pupil.watch(game.id);
        await keepRolling(pupil);
        await pupil.record(game.id);
        await pupil.get("/me/dice");
        await pupil.post(`${game.path}/rematch`);
      });
      await Promise.all(pupilsDay);
    });
  });

  test("a guesser of codes is stopped, even on a right one, while a neighbour is not", async (context) => {
    const site = await ownDeployment(context);
    const [guesser, neighbour] = await Promise.all([signIn(site, "Guesser"), signIn(site, "Neighbour")]);
    const { code } = await neighbour.post("/games");
    const { allowed, reply } = await untilLimited(40, () => guesser.call("GET", "/codes/OOOOOO"));
    expect(allowed).toBeGreaterThanOrEqual(15);
    expect(refusalIn(reply)).toMatchObject({ code: "rate_limited", message: expect.stringMatching(/wrong codes/) });
    expect(Number(reply.headers["retry-after"])).toBeGreaterThan(0);
    expect(await guesser.refusal("GET", `/codes/${code}`)).toMatchObject({ code: "rate_limited" });

    for (let lookUp = 0; lookUp < 30; ++lookUp) await neighbour.get(`/codes/${code}`);
  });

  test("guessing without signing in is stopped too, at no cost to players", async (context) => {
    const site = await ownDeployment(context);
    const [stranger, ann] = [new Client(site), await signIn(site, "Ann")];
    const { code } = await ann.post("/games");
    const { allowed } = await untilLimited(700, () => stranger.call("GET", "/codes/OOOOOO"));
    expect(allowed).toBeGreaterThanOrEqual(600);
    await ann.get(`/codes/${code}`);
  });

  test("snapshots of a huge board use up the allowance for frames by their size", async (context) => {
    const ann = await signIn(await ownDeployment(context), "Ann");
    const cells = Object.fromEntries(range(9000, 1).map((cell) => [cell, "bonus_roll"]));
    const { id } = await ann.post("/games", { board: { size: 10_000, cells } });
    const socket = await ann.connect();
    const answers = new Set<string>();
    // Far fewer frames than the 400 that a user may send at once.
    for (let asked = 0; asked < 100 && !answers.has("rate_limited"); ++asked) {
      const answer = await socket.ask({ type: "watch", game: id }, ({ type }) => type !== "heartbeat");
      answers.add(String(answer.code ?? answer.type));
    }
    expect([...answers]).toEqual(["snapshot", "rate_limited"]);
  });

  test("new guests are limited, and those already in are not affected", async (context) => {
    const site = await ownDeployment(context);
    const ann = await signIn(site, "Ann");
    // A try with no name counts too, and spares the test from storing thousands of guests.
    const { allowed } = await untilLimited(2100, () => new Client(site).call("POST", "/guests", {}));
    expect(allowed).toBeGreaterThanOrEqual(1999);
    await ann.post("/games");
  });
});

describe.concurrent("one user", () => {
  test("can be in 30 unfinished games, and in another after leaving one", async (context) => {
    const site = await ownDeployment(context);
    const [ann, ben] = await Promise.all([signIn(site, "Ann"), signIn(site, "Ben")]);
    const rooms = [];
    while (rooms.length < 30) rooms.push(await ann.post("/games", SHORT));
    const bensRoom = await ben.post("/games");
    const refused = { status: 429, code: "too_many_rooms" };
    expect(await ann.refusal("POST", "/games")).toMatchObject(refused);
    expect(await ann.refusal("POST", `/games/${bensRoom.id}/join`)).toMatchObject(refused);

    await ann.post(`/games/${rooms[0]!.id}/join`, { client_seed: "already-seated" });
    await ann.post(`/games/${rooms[0]!.id}/leave`);
    await ann.post(`/games/${bensRoom.id}/join`);
  });

  test("cannot open and leave rooms without end", async (context) => {
    const ann = await signIn(await ownDeployment(context), "Ann");
    const { allowed, reply } = await untilLimited(60, async () => {
      const opened = await ann.call("POST", "/games", SHORT);
      if (opened.status === 200) await ann.post(`/games/${JSON.parse(opened.text).id}/leave`);
      return opened;
    });
    expect(allowed).toBeGreaterThanOrEqual(40);
    expect(refusalIn(reply)).toMatchObject({ code: "rate_limited", message: expect.stringMatching(/new rooms/) });
  });

  test("can hold 16 sockets on a node, and another after closing one", async (context) => {
    const deployment = await ownDeployment(context);
    const url = deployment.url();
    const node = { url: () => url };
    const ann = await signIn(node, "Ann");
    const sockets = await atOnce(16, () => ann.connect());
    await expect(ann.connect()).rejects.toMatchObject({ status: 429, code: "too_many_sockets" });
    await (await signIn(node, "Ben")).connect();
    await sockets[0]!.drop();
    await eventually(() => ann.connect());
  });

  test("who floods the API is told to wait, and is then served", async (context) => {
    const site = await ownDeployment(context);
    const [ann, ben] = await Promise.all([signIn(site, "Ann"), signIn(site, "Ben")]);
    const { allowed, reply } = await untilLimited(500, () => ann.call("GET", "/me"));
    expect(allowed).toBeGreaterThanOrEqual(150);
    expect(refusalIn(reply).code).toBe("rate_limited");
    await ben.get("/me");
    await eventually(() => ann.get("/me"));
  });

  test("who floods a socket is told to wait, and can then roll", async (context) => {
    const site = await ownDeployment(context);
    const { ann } = await startGame(site, { names: ["Ann"], extraSeats: 1 });
    for (let sent = 0; sent < 700; ++sent) ann.tab.socket.send({ type: "ping" });
    await ann.tab.next({ type: "error", code: "rate_limited" });
    await eventually(() => ann.tab.roll("patient"));
  });

  test("who floods a socket can still leave a table", async (context) => {
    const ann = await signIn(await ownDeployment(context), "Ann");
    const { id } = await ann.post("/games");
    const socket = await ann.connect();
    await socket.ask({ type: "watch", game: id }, ({ type }) => type === "snapshot");
    for (let sent = 0; sent < 700; ++sent) socket.send({ type: "ping" });
    const answer = await socket.ask(
      { type: "unwatch", game: id },
      ({ type, game }) => game === id && (type === "unwatched" || type === "error"),
    );
    expect(answer.type).toBe("unwatched");
  });
});
