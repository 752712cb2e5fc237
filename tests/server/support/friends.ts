import { guests, type Client, type Player } from "./client";
import type { Site } from "./http";
import type { ChatMessage, Conversation, Relations } from "./lobby-protocol";

export const NOBODY: Relations = { friends: [], asking: [], asked: [], blocked: [], muted: [] };

export const relationsOf = (player: Player) => player.get<Relations>("/friends");

export async function befriend(one: Player, other: Player): Promise<void> {
  await one.post("/friends", { user: other.id });
  await other.post("/friends", { user: one.id });
}

export async function twoFriends(site: Site, names: [string, string] = ["Ann", "Ben"]): Promise<[Player, Player]> {
  const pair = await guests(site, ...names);
  await befriend(...pair);
  return pair;
}

/** `place` is the path of a game or of a friend. */
export const say = (player: Player, place: string, text: string) => player.post<ChatMessage>(`${place}/chat`, { text });

export const conversation = (reader: Client, place: string) => reader.get<Conversation>(`${place}/chat`);

export async function textsRead(reader: Client, place: string): Promise<string[]> {
  return (await conversation(reader, place)).messages.map(({ text }) => text);
}
