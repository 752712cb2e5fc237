import { describe, expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK } from "../support/games";

const site = sharedDeployment(BRISK);
const stranger = new Client(site);

describe("a guest", () => {
  test("is known by their token", async () => {
    const ann = await signIn(site, "Ann");
    expect(await ann.get("/me")).toMatchObject({ user: { id: ann.user.id, name: "Ann" }, games: [] });
  });

  test("may share a name with another", async () => {
    const [first, second] = await Promise.all([signIn(site, "Ann"), signIn(site, "Ann")]);
    expect(first.user.id).not.toBe(second.user.id);
    expect(first.token).not.toBe(second.token);
  });

  test("can end their session, and nobody else's", async () => {
    const [ann, ben] = await Promise.all([signIn(site, "Ann"), signIn(site, "Ben")]);
    await ann.get("/me");
    await ann.succeed("DELETE", "/session");
    expect(await ann.refusal("GET", "/me")).toMatchObject({ status: 401, code: "unauthorized" });
    await expect(ann.connect()).rejects.toMatchObject({ status: 401 });
    expect(await ben.get("/me")).toMatchObject({ user: ben.user });
  });

  test.each([
    ["no token", {}],
    ["a token that was never issued", { Authorization: `Bearer ${"0".repeat(64)}` }],
    ["a malformed token", { Authorization: "Bearer ' OR 1=1 --" }],
  ])("is not let in with %s", async (_, headers) => {
    const caller = new Client(site, headers);
    expect(await caller.refusal("GET", "/me")).toMatchObject({ status: 401, code: "unauthorized" });
    expect(await caller.refusal("POST", "/games")).toMatchObject({ status: 401, code: "unauthorized" });
  });
});

describe("a name", () => {
  const names = ["Zoë", "李小龍", "محمد", "अर्जुन", "👩‍👩‍👧 family", "<b>&amp;</b>", `O'Neil "$1"; --`, "語".repeat(24)];

  test.each(names)("such as %s comes back unchanged everywhere", async (name) => {
    const guest = await signIn(site, name);
    const room = await guest.post("/games");
    const { seats } = await guest.post(`/games/${room.id}/seats`, { name });
    expect(seats.map((seat) => seat.name)).toEqual([name, name]);
    expect(await site.sql(`SELECT name FROM users WHERE id = '${guest.user.id}'`)).toEqual([{ name }]);
  });

  test("is trimmed and composed", async () => {
    expect((await signIn(site, "  Zoe\u0308 ")).user.name).toBe("Zo\u00eb");
  });

  test.each([
    ["empty", "", /visible/],
    ["invisible", " \u200b ", /visible|control/],
    ["too long", "a".repeat(25), /24 characters/],
    ["holding an escape sequence", "Ann\u001b[2J", /control character/],
    ["holding a null", "Ann\u0000", /control character/],
    ["holding a direction override", "Ann\u202e", /direction override/],
    ["a number", 7, /name/],
    ["missing", undefined, /name/],
  ])("that is %s is refused, and no user is made", async (_, name, cause) => {
    const countUsers = () => site.sql("SELECT COUNT(*) AS users FROM users");
    const before = await countUsers();
    const refusal = await stranger.refusal("POST", "/guests", { name });
    expect(refusal).toEqual({ status: 400, code: "bad_request", message: expect.stringMatching(cause) });
    expect(refusal.message).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(await countUsers()).toEqual(before);
  });
});
