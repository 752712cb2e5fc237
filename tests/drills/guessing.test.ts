import { expect, test } from "vitest";
import { newMember, PASSWORD } from "../server/support/accounts";
import { Player, signIn } from "../server/support/client";
import { CookieJar } from "../server/support/cookie-jar";
import { ownServer } from "../server/support/deployment";
import type { ReplyTo } from "../server/support/protocol";
import { atOnce } from "../server/support/waiting";

// Hundreds of passwords are hashed, which is too slow for every run. The test stands in for a proxy.
test("guesses from many addresses, at many names or all at once, stop and do not keep the owner out", async (context) => {
  const site = await ownServer(context, ["--trusted-proxy", "127.0.0.1"]);
  const from = (host: number) => ({ "X-Forwarded-For": `203.0.113.${host}` });
  const guess = async (host: number, name: string) =>
    (await new CookieJar(site, from(host)).logIn(name, "wrong")).status;
  const owner = await newMember(site, "Target");
  const laptop = new CookieJar(site, from(1));
  await laptop.logIn("Target");
  await laptop.delete("/session");

  const untilLimited = async (attempt: (count: number) => Promise<number>) => {
    let count = 0;
    while (count < 400 && (await attempt(count)) !== 429) ++count;
    return count;
  };
  const atOneName = await untilLimited((count) => guess(10 + (count % 50), "Target"));
  expect(atOneName).toBeGreaterThanOrEqual(100);
  expect(atOneName).toBeLessThan(110);
  expect(await untilLimited((count) => guess(1, `Pupil ${count}`))).toBeLessThan(400);

  const flood = atOnce(120, (index) => guess(100 + index, `Other ${index}`));
  expect((await laptop.logIn("Target")).status).toBe(200);
  expect(await flood).toContain(503);

  const session = new Player(site, owner.user, owner.token, from(1));
  const { recovery_code } = await session.post<ReplyTo<"POST /account/recovery-code">>("/account/recovery-code", {
    password: PASSWORD,
  });
  await new CookieJar(site, from(1)).post("/account/recover", {
    username: "Target",
    recovery_code,
    new_password: PASSWORD,
  });
  await (await signIn(site, "Newcomer", from(1))).post("/account", { username: "Newcomer", password: PASSWORD });
});
