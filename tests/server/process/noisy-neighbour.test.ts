import { describe, expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { SHORT } from "../support/games";
import { asPage, overSixConnections, untilLimited } from "../support/noise";
import { atOnce } from "../support/waiting";

// Each test is an address of its own, for which it stands in as the proxy.
const site = sharedDeployment(["--trusted-proxy", "127.0.0.1"]);
let addresses = 0;
const newAddress = () => ({ "X-Forwarded-For": `203.0.113.${++addresses}` });

/** Refused for its body, but counted all the same, which spares the test from storing thousands of guests. */
const tryForGuest = (client: Client) => client.call("POST", "/guests", {});
const guessCode = (client: Client) => client.call("GET", "/codes/OOOOOO");

/** More newcomers than any allowance regains while the test runs. */
async function expectNewcomersToEnter(headers: () => Record<string, string>): Promise<void> {
  const { id, code } = await (await signIn(site, "Teacher", newAddress())).post("/games", { seats: 8 });
  await atOnce(7, async () => {
    const own = headers();
    const newcomer = new Client(site, own);
    expect((await guessCode(newcomer)).status).toBe(404);
    await newcomer.get(`/codes/${code}`);
    await (await newcomer.watch(id)).socket.close();
    await (await signIn(site, "Pupil", own)).post(`/games/${id}/join`);
  });
}

describe("behind one address, newcomers get in beside", () => {
  test("a page that floods before signing in", async () => {
    const address = newAddress();
    const noisy = new Client(site, { ...address, ...asPage() });
    await untilLimited(50, () => tryForGuest(noisy));
    await untilLimited(50, () => guessCode(noisy));
    await atOnce(16 * site.nodes.length, () => noisy.connect());
    await expect(noisy.connect()).rejects.toMatchObject({ code: "too_many_sockets" });
    await expectNewcomersToEnter(() => ({ ...address, ...asPage() }));
  });

  test("a script that floods over the connections that it keeps", async (context) => {
    const address = newAddress();
    const connections = overSixConnections(site.nodes[0]!);
    context.onTestFinished(() => connections.agent.destroy());
    const noisy = new Client(connections, address);
    await untilLimited(2500, () => tryForGuest(noisy));
    await untilLimited(800, () => guessCode(noisy));
    await expectNewcomersToEnter(() => address);
  });

  test("a script that makes a new connection for each guess, and then new guests", async () => {
    const address = newAddress();
    await untilLimited(800, () => guessCode(new Client(site, address)));
    const puppets = await atOnce(50, () => signIn(site, "Puppet", address));
    let turn = 0;
    await untilLimited(800, () => guessCode(puppets[turn++ % puppets.length]!));

    await expectNewcomersToEnter(() => ({ ...address, ...asPage() }));
    expect((await guessCode(await signIn(site, "Pupil", { ...address, ...asPage() }))).status).toBe(404);
  });

  test("a player who floods, even with calls that need no signing in", async () => {
    const address = newAddress();
    const [noisy, neighbour] = [await signIn(site, "Noisy", address), await signIn(site, "Neighbour", address)];
    const { id } = await neighbour.post("/games", SHORT);
    await untilLimited(50, () => tryForGuest(noisy));
    await untilLimited(1500, () => noisy.call("GET", `/games/${id}/record`));
    await untilLimited(500, () => noisy.call("GET", "/me"));

    await atOnce(100, () => neighbour.record(id));
    await expectNewcomersToEnter(() => address);
  });
});
