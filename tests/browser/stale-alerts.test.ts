import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { User } from "../../web/src/api/types";
import { postFrom } from "../support/table";
import { button, eventually, LONG_BOARD, pathOf, plain, press, see } from "./actions";
import { goTo, link } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite();

const OFFER = "A rematch is waiting for you";
const OFFER_GONE = "The rematch has started or closed";
const INVITATION = "invites you to a room";

const gone = (page: Page, text: string) => page.getByText(text).waitFor({ state: "detached" });

/** A guest, on a page that only calls the API until it is sent somewhere. */
async function person(name: string, given?: Page) {
  const page = given ?? (await site.visit("/version.json"));
  const { user } = await postFrom<{ user: User }>(page, "/guests", { name });
  const post = (path: string, body?: object) => postFrom(page, path, body);
  return { page, post, ...user };
}

type Person = Awaited<ReturnType<typeof person>>;

async function befriend(first: Person, second: Person): Promise<void> {
  await first.post("/friends", { user: second.id });
  await second.post("/friends", { user: first.id });
}

async function twoFriends(): Promise<[Person, Person]> {
  const friends = await Promise.all([person("Ann"), person("Ben")]);
  await befriend(...friends);
  return friends;
}

/** Ends a game between the two. Returns its id. */
async function endedGame(ann: Person, ben: Person): Promise<string> {
  const { id } = await ben.post("/games", { board: LONG_BOARD, seats: 2 });
  await ann.post(`/games/${id}/join`);
  await ben.post(`/games/${id}/start`);
  await ben.post(`/games/${id}/resign`, { seat: 0 });
  return id;
}

async function startWithBot(host: Person, room: string): Promise<void> {
  await host.post(`/games/${room}/seats`, { bot: "easy" });
  await host.post(`/games/${room}/start`);
}

test("the offer of a rematch goes when its room closes, and when the next one starts", async () => {
  const [ann, ben] = await twoFriends();
  const ended = await endedGame(ann, ben);
  await ann.page.goto(`/g/${ended}`);
  await button(ann.page, "Play again").waitFor();

  for (const end of [(room: string) => ben.post(`/games/${room}/leave`), (room: string) => startWithBot(ben, room)]) {
    const { id } = await ben.post(`/games/${ended}/rematch`);
    await see(ann.page, OFFER);
    await end(id);
    await see(ann.page, OFFER_GONE);
    expect(await ann.page.getByText(OFFER).count()).toBe(0);
  }
});

test("a player who joins a rematch just as it starts is told so, and is not left in an empty room", async () => {
  const [ann, ben] = await twoFriends();
  const ended = await endedGame(ann, ben);
  const { id } = await ben.post(`/games/${ended}/rematch`);
  await ann.page.route("**/rematch", async (route) => {
    if (route.request().method() === "POST") await startWithBot(ben, id);
    await route.continue();
  });
  await ann.page.goto(`/g/${ended}`);
  const answered = ann.page.waitForResponse((reply) => reply.request().method() === "POST");
  await press(ann.page, "Join the rematch");
  expect((await answered).status()).toBe(404);
  await see(ann.page, OFFER_GONE);
  const games = await ann.page.evaluate(async () => (await (await fetch("/api/v1/me")).json()).games);
  expect([pathOf(ann.page), games]).toEqual([`/g/${ended}`, []]);
});

test("an invitation waits for a friend who is away, and goes when its room closes, fills or starts", async () => {
  const [ann, ben] = await twoFriends();
  const endings = {
    closes: (room: string) => ben.post(`/games/${room}/leave`),
    fills: (room: string) => ben.post(`/games/${room}/seats`, { bot: "easy" }),
    starts: (room: string) => startWithBot(ben, room),
  };
  for (const [name, end] of Object.entries(endings)) {
    const { id } = await ben.post("/games", { seats: name === "fills" ? 2 : 4 });
    await ben.post(`/games/${id}/invite`, { user: ann.id });
    if (name === "closes") await ann.page.goto("/");
    await see(ann.page, INVITATION);
    await end(id);
    await gone(ann.page, INVITATION);
  }
});

test("the home page stops listing a game as unfinished when it ends", async () => {
  const [ann, ben] = await twoFriends();
  const { id } = await ben.post("/games", { board: LONG_BOARD, seats: 2 });
  await ann.post(`/games/${id}/join`);
  await ben.post(`/games/${id}/start`);
  await ann.page.goto("/");
  await see(ann.page, "Your unfinished games");
  await ben.post(`/games/${id}/resign`, { seat: 0 });
  await gone(ann.page, "Your unfinished games");
});

test("a party's page says who has yet to accept and who has left, and a cancelled invitation goes", async () => {
  const [ann, ben] = await twoFriends();
  const party = () => ann.page.locator(".queue-party").innerText().then(plain);
  await ben.page.goto("/");
  await ann.page.goto(`/queue/classic/4/${ben.id}`);
  await eventually(party).toContain(`${ben.name} must accept first`);

  await press(ben.page, "Accept");
  await eventually(party).toBe(`Together with ${ben.name}.`);
  await press(ben.page, "Cancel");
  await eventually(party).toContain(`${ben.name} has left the queue`);

  await press(ann.page, "Cancel");
  await ann.page.goto(`/queue/classic/3/${ben.id}`);
  await see(ben.page, "wants to find a game for 3");
  await press(ann.page, "Cancel");
  await gone(ben.page, "wants to find a game");
});

test("a message that came while the socket was down gets its badge on any page, until it is read", async () => {
  const { page, network } = await site.visitThroughProxy("/version.json");
  const [ann, ben] = await Promise.all([person("Ann", page), person("Ben")]);
  await befriend(ann, ben);
  await Promise.all([page.waitForResponse(/me\/agenda/), page.goto("/")]);
  network.cut();
  await ben.post(`/friends/${ann.id}/chat`, { text: "Where are you?" });
  network.restore();
  await link(page, "Friends 1 new").waitFor();

  await goTo(page, "Friends");
  await link(page, /new messages$/).click();
  await see(page, "Where are you?");
  await link(page, "Friends").waitFor();
});

test("a page whose session ended before its socket opened is told so, whichever request finds out", async () => {
  site.expectConsoleError(/status of 401/);
  const ann = await person("Ann");
  await ann.page.routeWebSocket(/socket/, () => undefined);
  await ann.page.goto("/leaderboard");
  await link(ann.page, "Profile").waitFor();
  // A reply to GET /me that is still on its way would set the cookie again.
  await ann.page.waitForLoadState("networkidle");
  await ann.page.context().clearCookies();
  await goTo(ann.page, "Friends");
  await see(ann.page, "You have been signed out");
});
