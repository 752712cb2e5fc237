import { randomBytes } from "node:crypto";
import { describe, expect, test, type TestContext } from "vitest";
import { logIn, newMember } from "../server/support/accounts";
import { admin } from "../server/support/admin";
import { Client, signIn } from "../server/support/client";
import { serpentine } from "../server/support/commands";
import { BRISK } from "../server/support/games";
import { metric, type Site } from "../server/support/http";
import type { ReplyTo } from "../server/support/protocol";
import { eventually } from "../server/support/waiting";
import { startServer } from "../support/server";
import { startCommitTrap } from "./support/commit-trap";
import { ownStores } from "./support/migration";
import type { Stores } from "./support/stores";

const NEW_PASSWORD = "another long password";

async function ownNode(context: TestContext, stores: Stores, postgres: string): Promise<Site> {
  const node = await startServer({ args: [...BRISK, "--redis", stores.redis.url, "--postgres", postgres] });
  context.onTestFinished(async () => void (await node.stop()));
  return { url: () => node.url };
}

async function expectRecovery(site: Site, username: string, code: string): Promise<string> {
  const request = { username, recovery_code: code, new_password: NEW_PASSWORD };
  const reply = await new Client(site).post<ReplyTo<"POST /account/recover">>("/account/recover", request);
  // After an outage, the connection for reads may come back half a second later than the one for writes.
  await eventually(() => logIn(site, username, NEW_PASSWORD));
  return reply.recovery_code;
}

describe.concurrent("a write is stored once, and answered truly", () => {
  test.for(["reply", "request"] as const)("when its COMMIT's %s is lost", async (loss, context) => {
    const stores = await ownStores(context);
    const trap = await startCommitTrap(context, stores.database.url);
    const node = await ownNode(context, stores, trap.url);
    const ann = await newMember(node, "Ann");

    const sprung = trap.spring(loss, { after: "recovery_hash =" });
    const [code] = await Promise.all([expectRecovery(node, "Ann", ann.recoveryCode), sprung]);
    await expectRecovery(node, "Ann", code);
  });

  test("when PostgreSQL restarts before it can say what became of the COMMIT", async (context) => {
    const stores = await ownStores(context, { ownPostgres: true });
    const trap = await startCommitTrap(context, stores.database.url);
    const node = await ownNode(context, stores, trap.url);
    const ann = await newMember(node, "Ann");

    const stopped = trap.spring("reply", { after: "recovery_hash =", action: () => stores.postgres!.stop() });
    await Promise.all([expectRecovery(node, "Ann", ann.recoveryCode), stopped.then(() => stores.postgres!.start())]);
  });

  test("when it creates the tables, or comes from admin", async (context) => {
    const stores = await ownStores(context);
    const trap = await startCommitTrap(context, stores.database.url);
    const firstCommit = trap.spring("request", { action: () => {} });
    const [node] = await Promise.all([ownNode(context, stores, trap.url), firstCommit]);
    await newMember(node, "Ann");

    const sprung = trap.spring("reply", { after: "recovery_hash =" });
    const reset = admin<{ password: string }>(
      { databaseArgs: () => ["--postgres", trap.url] },
      "reset-password",
      "Ann",
    );
    const [{ password }] = await Promise.all([reset, sprung]);
    await logIn(node, "Ann", password);
  });
});

describe.concurrent("a node", () => {
  test("passes over a standby for the primary, follows a promotion, and counts the outage between", async (context) => {
    const stores = await ownStores(context, { ownPostgres: true });
    const primary = stores.postgres!;
    const standby = await primary.createStandby();
    context.onTestFinished(() => standby.remove());
    await standby.start();
    const url = primary.database.url.replace("@", `@${new URL(standby.database.url).host},`);
    const node = await ownNode(context, stores, url);
    const ann = await signIn(node, "Ann");
    await eventually(async () => expect(await standby.database.sql("SELECT id FROM users")).toEqual([{ id: ann.id }]));

    const failures = () => metric(node, "serpentine_store_failures_total");
    const before = await failures();
    await primary.stop();
    await eventually(async () => expect(await failures()).toBeGreaterThan(before));

    await standby.database.run("SELECT pg_promote()");
    await eventually(() => signIn(node, "Ben"));
  });

  test("allows an hour for each step of an upgrade, and the usual seconds afterwards", async (context) => {
    const stores = await ownStores(context);
    const note = `INSERT INTO limits_seen VALUES
      (current_setting('statement_timeout'), current_setting('idle_in_transaction_session_timeout'))`;
    await stores.database.run(
      "CREATE TABLE limits_seen (statement TEXT, pause TEXT)",
      `CREATE FUNCTION on_index() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN ${note}; END $$`,
      `CREATE FUNCTION on_user() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${note}; RETURN NEW; END $$`,
      "CREATE EVENT TRIGGER on_index ON ddl_command_end WHEN TAG IN ('CREATE INDEX') EXECUTE FUNCTION on_index()",
    );
    const limitsSeen = () => stores.database.sql("SELECT DISTINCT * FROM limits_seen");
    const node = await ownNode(context, stores, stores.database.url);
    expect(await limitsSeen()).toEqual([{ statement: "1h", pause: "1h" }]);

    await stores.database.run(
      "TRUNCATE limits_seen",
      "CREATE TRIGGER on_user AFTER INSERT ON users EXECUTE FUNCTION on_user()",
    );
    await signIn(node, "Ann");
    expect(await limitsSeen()).toEqual([{ statement: "15s", pause: "5s" }]);
  });

  test("says how to mend a role that may not create tables", async (context) => {
    const stores = await ownStores(context);
    const role = `role_${randomBytes(8).toString("hex")}`;
    const url = Object.assign(new URL(stores.database.url), { username: role, password: role });
    await stores.database.run(
      `CREATE ROLE ${role} LOGIN PASSWORD '${role}'`,
      `GRANT ALL ON DATABASE ${url.pathname.slice(1)} TO ${role}`,
      "REVOKE CREATE ON SCHEMA public FROM PUBLIC",
    );
    const args = ["--listen", "127.0.0.1:0", "--redis", stores.redis.url, "--postgres", url.href];
    const { code, stderr } = await serpentine(["serve", ...args]);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("ALTER DATABASE") });

    await stores.database.run(/ALTER DATABASE .*/.exec(stderr)![0]);
    await signIn(await ownNode(context, stores, url.href), "Ann");
  });
});
