import { expect } from "vitest";
import { logIn, newMember, PASSWORD, refusedLogIn, untilThrownOut } from "../support/accounts";
import { archivedGame } from "../support/archive";
import { Client, guests, signIn } from "../support/client";
import { CookieJar } from "../support/cookie-jar";
import type { Deployment } from "../support/deployment";
import { befriend, conversation, say, twoFriends } from "../support/friends";
import { fillRoom, play } from "../support/games";
import type { Site } from "../support/http";
import type { ReplyTo } from "../support/protocol";
import { enqueue, RANKED, resign, startMatch } from "../support/quick-play";
import { eventually } from "../support/waiting";

export async function keepAccount(site: Site): Promise<void> {
  const member = await newMember(site, "Keeper");
  await member.get("/me");
  const browser = new CookieJar(site);
  const guest = await browser.becomeGuest("Earlier");
  await browser.post("/account/name", { name: "Renamed" });
  await browser.logIn("Keeper");
  await browser.me();
  await member.post("/account/merge", { user: guest.id, token: guest.token });
  await refusedLogIn(site, "Keeper", "a wrong password");
  await (await logIn(site, "Keeper")).delete("/session");
  await member.post("/account/password", { password: PASSWORD, new_password: PASSWORD });
  const { recovery_code } = await member.post<ReplyTo<"POST /account/recovery-code">>("/account/recovery-code", {
    password: PASSWORD,
  });
  const socket = await member.openLobby();
  await member.delete("/sessions");
  await untilThrownOut(socket);
  await new Client(site).post("/account/recover", { username: "Keeper", recovery_code, new_password: PASSWORD });
  await (await signIn(site, "Admirer")).post("/friends", { username: "keeper" });
  await (await signIn(site, "Passer-by")).post("/account/delete");
}

export async function meetFriends(site: Site): Promise<void> {
  const [ann, ben, cat] = await guests(site, "Ann", "Ben", "Cat");
  const lobby = await ben.openLobby();
  await befriend(ann, ben);
  await lobby.next({ type: "friends" });
  await say(ann, `/friends/${ben.id}`, "Hello");
  await lobby.next({ type: "chat" });
  await conversation(ben, `/friends/${ann.id}`);

  const { path } = await fillRoom(site, { people: [ann, cat] });
  await ann.post(`${path}/invite`, { user: ben.id });
  await lobby.next({ type: "invite" });
  await say(cat, path, "Hello");
  await conversation(ann, path);

  await enqueue(ann, { seats: 3, with: [ben.id] });
  await lobby.next({ type: "queue_invite" });
  await lobby.next({ type: "agenda" });
  for (const person of [ann, ben]) await person.get("/me/agenda");
  await ann.delete("/queue");

  for (const list of ["/mutes", "/blocks"]) await ann.post(list, { user: cat.id });
  await ann.get("/friends");
  for (const list of ["/mutes", "/blocks"]) await ann.delete(`${list}/${cat.id}`);
  await ann.delete(`/friends/${ben.id}`);
}

/** Leaves one player with something in every list of their profile and their export. */
export async function playRanked(site: Site, deployment: Deployment): Promise<void> {
  const [ann, ben] = await twoFriends(site);
  const lobby = await ann.openLobby();
  const game = await play(await startMatch([ann, ben], RANKED), 4);
  await lobby.next({ type: "matched" });
  await eventually(async () => expect((await ann.get<ReplyTo<"GET /watch">>("/watch")).games).not.toEqual([]));
  await resign(game.id, ben);
  await archivedGame(deployment, game.id);

  await say(ann, `/friends/${ben.id}`, "Well played");
  await ann.post("/reports", { user: ben.id, reason: "Left early", game: game.id });
  await ann.post("/boards", { board: "little" });
  const own = [`/users/${ann.id}`, `/users/${ann.id}/games`, "/me/dice", "/account/export"];
  for (const path of [...own, `${game.path}/ratings`, "/leaderboard", "/dice"]) await ann.get(path);
  await new Client(site).get(`/users/${ann.id}/games?before=${Date.now()}-${game.id}`);

  await enqueue(ann, { seats: 4 });
  await ann.post("/queue/bots", { level: "easy" });
}

export async function designBoard(site: Site): Promise<void> {
  const ann = await signIn(site, "Ann");
  await ann.get("/boards");
  const request = { size: 30, difficulty: "easy", seed: 1, rules: "basic" };
  const { board } = await ann.post<ReplyTo<"POST /boards/generate">>("/boards/generate", request);
  const { id } = await ann.post("/boards", { board });
  await ann.succeed("PUT", `/boards/${id}`, { board: { ...board, labels: { 12: "3 x 4" } }, rules: { bump: true } });
  await ann.get(`/boards/${id}`);
  await ann.get("/me/boards");
  await ann.delete(`/boards/${id}`);

  for (const rules of ["classic", "power"]) await ann.post("/analysis", { board: "little", rules, players: 2 });
  for (const format of ["json", "svg", "csv"]) {
    const { status, text } = await ann.call("POST", "/boards/export", { board, format });
    expect(status).toBe(200);
    if (format === "csv") await ann.post("/boards/import", { base64: Buffer.from(text).toString("base64") });
  }
}
