import { expect, test } from "vitest";
import { newMember, PASSWORD } from "../support/accounts";
import { Client, Player } from "../support/client";
import { CookieJar } from "../support/cookie-jar";
import { sharedDeployment } from "../support/deployment";
import type { Reply } from "../support/http";
import type { ReplyTo } from "../support/protocol";
import { atOnce } from "../support/waiting";

// The tests stand in for a proxy, so that one machine can be several addresses.
const site = sharedDeployment(["--trusted-proxy", "127.0.0.1"]);
const from = (address: string) => ({ "X-Forwarded-For": address });

/** Repeats the call until it is limited, and gives the number of wrong tries that were let through. */
async function wrongTries(most: number, call: (attempt: number) => Promise<Reply>): Promise<number> {
  for (let attempt = 0; attempt <= most; ++attempt) {
    const { status } = await call(attempt);
    if (status === 429) return attempt;
    expect(status).toBe(401);
  }
  throw new Error(`${most} wrong tries were not limited`);
}

async function formerDevice(username: string, address: string): Promise<CookieJar> {
  const device = new CookieJar(site, from(address));
  expect((await device.logIn(username)).status).toBe(200);
  await device.delete("/session");
  return device;
}

test.concurrent("a classmate's guesses stop, and keep out no session, known device or recovery code", async () => {
  const school = from("203.0.113.1");
  const [owner] = await Promise.all([newMember(site, "Target"), newMember(site, "Classmate")]);
  const [laptop, classmate] = await Promise.all(
    ["Target", "Classmate"].map((name) => formerDevice(name, "203.0.113.1")),
  );
  const recover = (recovery_code: string) =>
    new Client(site, school).call("POST", "/account/recover", {
      username: "Target",
      recovery_code,
      new_password: PASSWORD,
    });
  expect(await wrongTries(11, () => classmate!.logIn("Target", "a wrong guess"))).toBe(10);
  expect(await wrongTries(11, () => recover("AAAAA"))).toBe(10);
  // Tries that are refused must not use up what the address shares.
  for (let batch = 0; batch < 16; ++batch) await atOnce(10, () => classmate!.logIn("Target", "a wrong guess"));
  expect((await classmate!.logIn("Target")).status).toBe(429);
  expect((await new CookieJar(site, school).logIn("Classmate")).status).toBe(200);

  const session = new Player(site, owner.user, owner.token, school);
  await session.post("/sessions", { username: "Target", password: PASSWORD });
  const change = { password: PASSWORD, new_password: PASSWORD };
  const { recovery_code } = await session.post<ReplyTo<"POST /account/password">>("/account/password", change);
  expect((await laptop!.logIn("Target")).status).toBe(200);
  expect((await recover(recovery_code)).status).toBe(200);
});

test.concurrent("guesses on one known device stop, and keep out neither another nor a session", async () => {
  const owner = await newMember(site, "Traveller");
  const [library, home] = [await formerDevice("Traveller", "192.0.2.1"), await formerDevice("Traveller", "192.0.2.1")];
  expect(await wrongTries(11, () => library.logIn("Traveller", "a wrong guess"))).toBe(10);
  expect((await home.logIn("Traveller")).status).toBe(200);
  await owner.post("/account/recovery-code", { password: PASSWORD });
});

test.concurrent("a session makes its browser known, as one device however often it asks", async () => {
  const { token } = await newMember(site, "Upgraded");
  const proofs = await atOnce(2, async () => {
    const browser = new CookieJar(site);
    browser.cookies.set("serpentine_session", token);
    await browser.me();
    return browser.cookies.get("serpentine_device");
  });
  expect(proofs).toEqual([expect.stringMatching(/^1\.\w+$/), proofs[0]]);
});
