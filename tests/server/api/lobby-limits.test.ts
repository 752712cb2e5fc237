import { describe, expect, test } from "vitest";
import { logIn, newMember, PASSWORD } from "../support/accounts";
import { Client, guests, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { say, textsRead, twoFriends } from "../support/friends";
import { fillRoom } from "../support/games";
import { refusalIn, type Reply } from "../support/http";
import { atOnce, eventually } from "../support/waiting";

// The tests stand in for a proxy, so that one machine can be several addresses.
const site = sharedDeployment(["--trusted-proxy", "127.0.0.1"]);
const from = (address: string) => new Client(site, { "X-Forwarded-For": address });

/** Repeats the call until it is rate limited, and gives the number that were let through. */
async function allowance(most: number, call: (attempt: number) => Promise<Reply>): Promise<number> {
  for (let attempt = 0; attempt <= most; ++attempt) {
    const reply = await call(attempt);
    if (reply.status !== 429) continue;
    expect(refusalIn(reply).code).toBe("rate_limited");
    expect(Number(reply.headers["retry-after"])).toBeGreaterThan(0);
    return attempt;
  }
  throw new Error(`${most} calls were not limited`);
}

describe.concurrent("guesses at an account", () => {
  test("stop after ten, however they are spelt or sent, and do not lock out its owner or a neighbour", async () => {
    await Promise.all([newMember(site, "Target"), newMember(site, "Neighbour")]);
    const guesser = from("203.0.113.1");
    const attempt = (username: string, password: string) => guesser.call("POST", "/sessions", { username, password });
    for (let right = 0; right < 2; ++right) expect((await attempt("Target", PASSWORD)).status).toBe(200);

    // One alone first. Each node stamps its own guesses, and one stamped before the first to arrive would count as early.
    expect((await attempt("Target", "wrong guess")).status).toBe(401);
    const replies = await atOnce(12, (index) =>
      attempt(["Target", "TARGET", " target"][index % 3]!, `wrong guess ${index}`),
    );
    expect(replies.filter(({ status }) => status === 401)).toHaveLength(9);
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(3);
    expect(refusalIn(await attempt("Target", PASSWORD))).toMatchObject({ code: "rate_limited" });
    expect((await attempt("Neighbour", PASSWORD)).status).toBe(200);
    await logIn(site, "Target");
  });

  test("are limited for recovery codes, whether or not the name exists", async () => {
    const body = { username: "Nobody", recovery_code: "AAAA-AAAA-AAAA-AAAA", new_password: PASSWORD };
    expect(
      await allowance(12, () => from("203.0.113.2").call("POST", "/account/recover", body)),
    ).toBeGreaterThanOrEqual(10);
  });

  test("are limited for someone who finds a device signed in", async () => {
    const owner = await newMember(site, "Absent");
    const paths = ["/account/recovery-code", "/account/delete"];
    const guess = (attempt: number) => owner.call("POST", paths[attempt % 2]!, { password: "wrong guess" });
    expect(await allowance(12, guess)).toBeGreaterThanOrEqual(10);
    const change = { password: PASSWORD, new_password: PASSWORD };
    expect(await owner.refusal("POST", "/account/password", change)).toMatchObject({ code: "rate_limited" });
  });
});

describe.concurrent("one user", () => {
  test("can send eight messages at once, in rooms and to friends together, and more after a wait", async () => {
    const [ann, ben] = await twoFriends(site);
    const { path } = await fillRoom(site, { people: [ann, ben] });
    const places = [path, `/friends/${ben.id}`];
    const replies = await atOnce(14, (index) => ann.call("POST", `${places[index % 2]}/chat`, { text: "Spam" }));
    const sent = replies.filter(({ status }) => status === 200).length;
    expect(sent).toBeGreaterThanOrEqual(8);
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(14 - sent);
    expect(sent).toBeLessThan(14);
    expect([...(await textsRead(ben, path)), ...(await textsRead(ben, `/friends/${ann.id}`))]).toHaveLength(sent);
    await say(ben, path, "Unaffected");
    await eventually(() => say(ann, path, "Patient"));
  });

  test("cannot pester another with friend requests", async () => {
    const [pest, ann] = await guests(site, "Pest", "Ann");
    const askAgain = async () => {
      await pest.call("DELETE", `/friends/${ann.id}`);
      return pest.call("POST", "/friends", { user: ann.id });
    };
    expect(await allowance(60, askAgain)).toBeGreaterThan(4);
  });

  test("cannot pester a friend with invitations to a room", async () => {
    const [pest, ann] = await twoFriends(site);
    const { id } = await pest.post("/games");
    expect(await allowance(60, () => pest.call("POST", `/games/${id}/invite`, { user: ann.id }))).toBeGreaterThan(4);
  });

  test("cannot pester a friend with invitations to the queue", async () => {
    const [pest, ann] = await twoFriends(site);
    const invite = (attempt: number) => pest.call("POST", "/queue", { seats: 3 + (attempt % 2), with: [ann.id] });
    expect(await allowance(100, invite)).toBeGreaterThan(4);
  });

  test("cannot bury the operator in reports", async () => {
    const [pest, ann] = [await signIn(site, "Pest"), await signIn(site, "Ann")];
    expect(await allowance(60, () => pest.call("POST", "/reports", { user: ann.id, reason: "Again" }))).toBeGreaterThan(
      1,
    );
  });
});
