import { expect } from "vitest";
import { Client, Player, signIn } from "./client";
import type { Site } from "./http";
import type { ReplyTo } from "./protocol";
import type { Socket } from "./socket";
import { eventually } from "./waiting";

export const PASSWORD = "correct horse ladder";
export const WRONG_PASSWORD = { status: 401, code: "wrong_password" };

export type Member = Player & { recoveryCode: string };

export type NewSession = ReplyTo<"POST /sessions">;

/** Gives the guest an account. Hashing a password is slow, so tests use guests where they can. */
export async function register(guest: Player, username = guest.user.name, password = PASSWORD): Promise<Member> {
  const reply = await guest.post<ReplyTo<"POST /account">>("/account", { username, password });
  return Object.assign(new Player(guest.site, reply.user, guest.token), { recoveryCode: reply.recovery_code });
}

export const newMember = async (site: Site, username: string) => register(await signIn(site, username));

/** A new session of an account, as on another device. */
export async function logIn(site: Site, username: string, password = PASSWORD): Promise<Player> {
  const { user, token } = await new Client(site).post<NewSession>("/sessions", { username, password });
  return new Player(site, user, token);
}

export const refusedLogIn = (site: Site, username: string, password = PASSWORD) =>
  new Client(site).refusal("POST", "/sessions", { username, password });

/** Asks twice, so as to reach both nodes of a cluster. */
export async function expectSignedOut(player: Player, refusal = { status: 401, code: "unauthorized" }): Promise<void> {
  expect(await player.refusal("GET", "/me")).toMatchObject(refusal);
  await expect(player.connect()).rejects.toMatchObject(refusal);
}

export async function untilThrownOut(socket: Socket): Promise<void> {
  await socket.next({ type: "signed_out" });
  await eventually(() => expect(socket.isOpen).toBe(false));
}
