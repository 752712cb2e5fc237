import { beforeAll, describe, expect, test } from "vitest";
import { operations, PATH_PARAMETER } from "../contract/documents";
import { expectSignedOut, newMember, PASSWORD } from "../support/accounts";
import { admin } from "../support/admin";
import { archivedGame } from "../support/archive";
import { Client, guests } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { befriend, relationsOf, say, textsRead } from "../support/friends";
import { BRISK, fillRoom, playGame, SHORT, startGame } from "../support/games";
import { openCup } from "../support/tournaments";
import { eventually } from "../support/waiting";

const site = sharedDeployment(BRISK);

/**
 * The host owns everything, and has a friend. The player is seated in each of the host's games. The outsider has
 * nothing to do with any of them, and is a guest.
 */
type Person = "host" | "player" | "outsider" | "anonymous";
type Thing =
  "room" | "live" | "ended" | "board" | "code" | "host" | "player" | "friend" | "cup" | "runningCup" | "cupCode";

interface Rule {
  /** What the first `{...}` in the path stands for. */
  on?: Thing;
  /** A value such as `{friend}` stands for that thing's id. */
  body?: Record<string, unknown>;
  /** Needs no token. Every other route refuses callers with none, with an ended session, and with a ban. */
  open?: true;
  /** Who else is refused, and with what code. Routes without this act only on the caller's own things. */
  refuses?: Partial<Record<Person, string>>;
}

const SEATED_ONLY = { outsider: "not_seated" };
const HOST_ONLY = { player: "not_host", outsider: "not_host" };
const FRIENDS_ONLY = { player: "not_friends", outsider: "not_friends" };
const PASSWORD_HOLDER_ONLY = { host: "wrong_password", outsider: "not_registered" };
const GUESS = "a wrong guess";

const RULES: Record<string, Rule> = {
  "POST /guests": { open: true, body: { name: "Guest" } },
  "GET /me": {},
  "DELETE /session": {},
  "GET /me/agenda": {},
  "GET /me/dice": {},
  "GET /dice": { open: true },
  "GET /boards": { open: true },
  "POST /games": {},
  "GET /games/{id}": { open: true, on: "live" },
  "GET /codes/{code}": { open: true, on: "code" },
  "POST /games/{id}/join": { on: "room", refuses: { outsider: "locked" } },
  "POST /games/{id}/seats": { on: "room", body: { bot: "easy" }, refuses: HOST_ONLY },
  "DELETE /games/{id}/seats/{seat}": { on: "room", refuses: { player: "not_seated", outsider: "not_seated" } },
  "POST /games/{id}/leave": { on: "room", refuses: SEATED_ONLY },
  "POST /games/{id}/start": { on: "room", refuses: HOST_ONLY },
  "POST /games/{id}/resign": {
    on: "live",
    body: { seat: 0 },
    refuses: { player: "not_seated", outsider: "not_seated" },
  },
  "POST /games/{id}/pause": { on: "live", refuses: HOST_ONLY },
  "POST /games/{id}/resume": { on: "live", refuses: HOST_ONLY },
  "POST /games/{id}/stand-in": { on: "live", body: { seat: 0 }, refuses: HOST_ONLY },
  "GET /games/{id}/record": { open: true, on: "live" },
  "GET /games/{id}/review": { open: true, on: "ended" },
  "POST /games/{id}/rematch": { on: "ended", refuses: SEATED_ONLY },
  "GET /games/{id}/rematch": { on: "ended", refuses: SEATED_ONLY },

  "POST /analysis": { open: true, body: SHORT },
  "POST /boards/generate": { open: true, body: { size: 30, seed: 1 } },
  "POST /boards/import": { open: true, body: { base64: btoa('{"size": 20}') } },
  "POST /boards/export": { open: true, body: { board: "little", format: "json" } },
  "POST /boards": { body: { board: "little" } },
  "GET /boards/{id}": { open: true, on: "board" },
  "PUT /boards/{id}": { on: "board", body: { board: "classic" }, refuses: { outsider: "not_owner" } },
  "DELETE /boards/{id}": { on: "board", refuses: { outsider: "not_owner" } },
  "GET /me/boards": {},

  "POST /account": { body: { username: "HOST", password: PASSWORD }, refuses: { outsider: "name_taken" } },
  "POST /account/name": { body: { name: "Renamed" }, refuses: { host: "already_registered" } },
  "POST /account/merge": { body: { user: "{player}" }, refuses: { host: "not_found", outsider: "not_registered" } },
  "POST /sessions": {
    open: true,
    body: { username: "Host", password: GUESS },
    refuses: { anonymous: "wrong_password", host: "wrong_password" },
  },
  "DELETE /sessions": { refuses: { outsider: "not_registered" } },
  "POST /account/password": { body: { password: GUESS, new_password: GUESS }, refuses: PASSWORD_HOLDER_ONLY },
  "POST /account/recovery-code": { body: { password: GUESS }, refuses: PASSWORD_HOLDER_ONLY },
  "POST /account/recover": {
    open: true,
    body: { username: "Host", recovery_code: "", new_password: GUESS },
    refuses: { anonymous: "wrong_password" },
  },
  "GET /account/export": {},
  "POST /account/delete": { body: { password: GUESS }, refuses: { host: "wrong_password" } },
  "POST /queue": { body: { with: ["{host}"] }, refuses: FRIENDS_ONLY },
  "GET /queue": {},
  "DELETE /queue": {},
  "POST /queue/bots": { refuses: { outsider: "not_queued" } },
  "GET /leaderboard": { open: true },
  "GET /users/{id}": { open: true, on: "host" },
  "GET /users/{id}/games": { open: true, on: "host" },
  "GET /games/{id}/ratings": { open: true, on: "ended" },
  "GET /watch": { open: true },
  "GET /friends": {},
  "POST /friends": { body: { user: "{host}" } },
  "DELETE /friends/{id}": { on: "host" },
  "POST /blocks": { body: { user: "{host}" } },
  "DELETE /blocks/{id}": { on: "host" },
  "POST /mutes": { body: { user: "{host}" } },
  "DELETE /mutes/{id}": { on: "host" },
  "POST /games/{id}/invite": {
    on: "room",
    body: { user: "{friend}" },
    refuses: { player: "not_friends", outsider: "not_seated" },
  },
  "GET /games/{id}/chat": { on: "live", refuses: SEATED_ONLY },
  "POST /games/{id}/chat": { on: "live", body: { text: "Intrusion" }, refuses: SEATED_ONLY },
  "GET /friends/{id}/chat": { on: "host", refuses: FRIENDS_ONLY },
  "POST /friends/{id}/chat": { on: "host", body: { text: "Intrusion" }, refuses: FRIENDS_ONLY },
  "POST /reports": { body: { user: "{host}", reason: "Rude" } },
  "POST /games/{id}/remove": { on: "room", body: { user: "{host}" }, refuses: HOST_ONLY },
  "POST /games/{id}/lock": { on: "room", refuses: HOST_ONLY },
  "POST /games/{id}/unlock": { on: "room", refuses: HOST_ONLY },

  "POST /tournaments": { body: { name: "Cup" } },
  "GET /tournaments": { open: true },
  "GET /tournaments/{id}": { open: true, on: "cup" },
  "GET /tournament-codes/{code}": { open: true, on: "cupCode" },
  "GET /tournaments/{id}/standings": { open: true, on: "runningCup" },
  "GET /tournaments/{id}/rounds/{number}": { open: true, on: "runningCup" },
  "GET /tournaments/{id}/results.csv": { open: true, on: "runningCup" },
  "POST /tournaments/{id}/join": { on: "runningCup", refuses: { outsider: "already_started" } },
  "POST /tournaments/{id}/leave": { on: "cup", refuses: SEATED_ONLY },
  "POST /tournaments/{id}/bots": { on: "cup", body: {}, refuses: HOST_ONLY },
  "POST /tournaments/{id}/remove": { on: "cup", body: { user: "{host}" }, refuses: HOST_ONLY },
  "POST /tournaments/{id}/start": { on: "cup", refuses: HOST_ONLY },
  "POST /tournaments/{id}/pause": { on: "runningCup", refuses: HOST_ONLY },
  "POST /tournaments/{id}/resume": { on: "runningCup", refuses: HOST_ONLY },
  "POST /tournaments/{id}/cancel": { on: "runningCup", refuses: HOST_ONLY },
};

test("the table has every route of the OpenAPI description, and no other", () => {
  const shape = (route: string) => route.replace("/api/v1", "").replace(PATH_PARAMETER, "{}");
  const calls = operations.filter(({ path }) => path.startsWith("/api/v1/") && path !== "/api/v1/socket");
  expect(Object.keys(RULES).map(shape).sort()).toEqual(calls.map(({ name }) => shape(name)).sort());
});

describe("the wrong person is refused", () => {
  let callers: Record<Person | "signedOut" | "banned", Client>;
  let ids: Record<Thing, string>;
  let readHostsThings: () => Promise<unknown>;
  let hostsThings: unknown;

  beforeAll(async () => {
    const host = await newMember(site, "Host");
    const [player, friend, outsider, signedOut, banned] = await guests(
      site,
      "Player",
      "Friend",
      "Outsider",
      "Gone",
      "Banned",
    );
    const people = [host, player];
    const [ended, live, room] = [
      await playGame(site, { ...SHORT, people }),
      await startGame(site, { people }),
      await fillRoom(site, { people }),
    ];
    const { code } = await host.post(`${room.path}/lock`);
    const board = await host.post("/boards", { board: "little" });
    await befriend(host, friend);
    await befriend(outsider, friend);
    await say(host, live.path, "Private");
    await signedOut.delete("/session");
    await admin(site, "ban", banned.id);
    await eventually(() => expectSignedOut(banned, { status: 403, code: "banned" }));
    await archivedGame(site, ended.id);
    const [cup, runningCup] = [await openCup(site, people, {}, host), await openCup(site, people, {}, host)];
    await runningCup.command("start");
    await runningCup.sitDown(1);

    callers = { host, player, outsider, signedOut, banned, anonymous: new Client(site) };
    ids = {
      room: room.id,
      live: live.id,
      ended: ended.id,
      board: board.id,
      code: code!,
      host: host.id,
      player: player.id,
      friend: friend.id,
      cup: cup.id,
      runningCup: runningCup.id,
      cupCode: (await cup.read()).code!,
    };
    readHostsThings = () =>
      Promise.all([
        ...["/me", room.path, live.path, `/boards/${board.id}`].map((path) => host.get(path)),
        ...[cup, runningCup].map(async (event) => (await event.read()).revision),
        relationsOf(host),
        textsRead(host, live.path),
      ]);
    hostsThings = await readHostsThings();
  });

  test.for(Object.entries(RULES))("%s", async ([route, { on, body, open, refuses }]) => {
    const [method, pattern] = route.split(" ") as [string, string];
    const path = pattern
      .replace("{seat}", "0")
      .replace("{number}", "1")
      .replace(/\{\w+\}/, () => ids[on!]);
    const json = body && JSON.stringify(body).replace(/\{(\w+)\}/g, (_, thing: Thing) => ids[thing]);
    const expected = {
      ...(open ? {} : { anonymous: "unauthorized", signedOut: "unauthorized", banned: "banned" }),
      ...refuses,
    };
    for (const [who, code] of Object.entries(expected)) {
      expect(await callers[who as Person].refusal(method, path, json), who).toMatchObject({ code });
    }
    if (open && !refuses) expect(await callers.anonymous.call(method, path, json)).toMatchObject({ status: 200 });
  });

  test("and none of those attempts has changed anything", async () => {
    expect(await readHostsThings()).toEqual(hostsThings);
  });
});
