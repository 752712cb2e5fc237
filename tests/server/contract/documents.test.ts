import { readdirSync, readFileSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import {
  documents,
  keysAt,
  MESSAGES,
  messageTypes,
  OPENAPI,
  operations,
  PATH_PARAMETER,
  readDocument,
  SHARED,
  TOURNAMENT,
  valueAt,
  type Place,
} from "./documents";
import { Inspector } from "./inspector";
import { compile } from "./schemas";

const SOURCE = new URL("../../../src/", import.meta.url);

/** The text of the files under a folder of src whose names end so. */
function source(folder: string, ending: string): string {
  const names = readdirSync(new URL(folder, SOURCE), { recursive: true, encoding: "utf8" });
  const read = (name: string) => readFileSync(new URL(`${folder}/${name}`, SOURCE), "utf8");
  return names
    .filter((name) => name.endsWith(ending))
    .map(read)
    .join("\n");
}

/** Every place under this one at which the OpenAPI document has a schema. */
function schemasUnder(place: Place): Place[] {
  if (place.at(-1) === "schema" || place.at(-2) === "schemas") return [place];
  return typeof valueAt(place) === "object" ? keysAt(place).flatMap((key) => schemasUnder([...place, key])) : [];
}

describe("the documents", () => {
  test("are valid OpenAPI 3.1", async () => {
    const validator = new Validator();
    for (const name of [SHARED, TOURNAMENT, ...Object.values(MESSAGES)]) {
      await validator.addSpecRef(readDocument(name), name);
    }
    expect(await validator.validate(readDocument(OPENAPI))).toEqual({ valid: true });
    expect(validator.version).toBe("3.1");
    const ids = operations.map(({ place }) => valueAt([...place, "operationId"]));
    expect(new Set(ids).size).toBe(operations.length);
  });

  test("hold only sound schemas", () => {
    const places = schemasUnder([OPENAPI]);
    expect(places.length).toBeGreaterThan(operations.length);
    for (const place of places) expect(() => compile(place), place.join(" ")).not.toThrow();
  });

  test("let a client that validates accept keys from a later version", () => {
    const ajv = new Ajv2020({ strictTypes: false });
    for (const name of [SHARED, TOURNAMENT]) ajv.addSchema(documents[name]!, name);
    const validate = ajv.compile(documents[MESSAGES.server]!);
    expect(validate({ type: "heartbeat", time: 1, later: true })).toBe(true);
    expect(validate({ type: "heartbeat" })).toBe(false);
  });
});

describe("the server's source", () => {
  test("has the routes of the document, with the same need for a token", () => {
    const tables = source("gateway", "_routes.cpp");
    const rows = [...tables.matchAll(/\{\s*"([A-Z]+)",\s*"([^"]+)",\s*SignIn::(\w+)/g)];
    expect(rows, "a row of a route table was not understood").toHaveLength(tables.match(/SignIn::/g)!.length);

    const describeRoute = (...parts: unknown[]) => parts.join(" ").replace(PATH_PARAMETER, "{}");
    // Both kinds refuse a call that has no token.
    const need = (signIn?: string) => (signIn === "claimed" ? "required" : signIn);
    const served = rows.map(([, method, path, signIn]) => describeRoute(method, `/api/v1${path}`, need(signIn)));
    const documented = operations
      .filter(({ path }) => path.startsWith("/api/") && path !== "/api/v1/socket")
      .map(({ name, signIn }) => describeRoute(name, signIn));
    expect(documented.sort()).toEqual(served.sort());
  });

  test("has the refusal codes of the document", () => {
    const codes = /ENUM_CLASS\(Code,([^)]+)\)/.exec(source("base", "refusal.hpp"))![1]!.match(/\w+/g)!;
    expect([...valueAt<string[]>([SHARED, "$defs", "RefusalCode", "enum"])!].sort()).toEqual(codes.sort());
  });

  test("names no message that the schema lacks", () => {
    const code =
      source("table", "pp") + source("tournament", "pages.cpp") + source("services", "pp") + source("gateway", ".cpp");
    const named = [...code.matchAll(/(?:kType = |\{"type", |"type":)"(\w+)"/g)].map(([, type]) => type!);
    // A game's first event comes before anyone can follow it.
    expect(named.filter((type) => !messageTypes("server").includes(type))).toEqual(["created"]);
  });
});

describe("the inspector", () => {
  const user = { id: "0".repeat(24), name: "Ann" };
  const me = { user, registered: false, games: [] };

  function faultsOfReply(body: object, status = 200, target = "/api/v1/me"): string {
    const inspector = new Inspector();
    const reply = { status, headers: { "content-type": "application/json" }, text: JSON.stringify(body) };
    inspector.exchange({ method: "GET", target, body: "" }, reply);
    return [...inspector.faults].join("\n");
  }

  test("finds undeclared and missing keys at any depth", () => {
    expect(faultsOfReply(me)).toBe("");
    expect(faultsOfReply({ ...me, surprise: 1 })).toContain("surprise");
    expect(faultsOfReply({ ...me, user: { ...user, surprise: 1 } })).toContain("surprise");
    expect(faultsOfReply({ ...me, games: undefined })).toContain("games");
    const players = [{ rank: 1, user, rating: 1500, games: 1, provisional: true, surprise: 1 }];
    expect(faultsOfReply({ players }, 200, "/api/v1/leaderboard")).toContain("surprise");
  });

  test("finds a refusal that is not the operation's", () => {
    const error = { code: "unauthorized", message: "No." };
    expect(faultsOfReply({ error }, 401)).toBe("");
    expect(faultsOfReply({ error: { ...error, surprise: 1 } }, 401)).toContain("surprise");
    expect(faultsOfReply({ error }, 403)).toContain("/error/code");
    expect(faultsOfReply({ error: { ...error, code: "room_full" } }, 409)).toContain("/error/code");
  });

  test("finds undeclared routes, messages and keys of messages", () => {
    expect(faultsOfReply({}, 200, "/api/v1/surprise")).toContain("no such operation");
    const inspector = new Inspector();
    inspector.frame("server", JSON.stringify({ type: "surprise" }));
    inspector.frame("server", JSON.stringify({ type: "friends", extra: 1 }));
    expect([...inspector.faults]).toEqual([expect.stringContaining("no such"), expect.stringContaining("extra")]);
  });
});
