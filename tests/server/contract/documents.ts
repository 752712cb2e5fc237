import { readFileSync } from "node:fs";
import { parse } from "yaml";

export const OPENAPI = "openapi.yaml";
export const SHARED = "game.schema.json";
export const TOURNAMENT = "tournament.schema.json";
export const MESSAGES = { client: "client-message.schema.json", server: "server-message.schema.json" };

export type Sender = keyof typeof MESSAGES;
export type Json = Record<string, unknown>;

/** A fresh copy of a file in api/. JSON is YAML too. */
export const readDocument = (name: string): Json =>
  parse(readFileSync(new URL(`../../../api/${name}`, import.meta.url), "utf8"));

export const documents: Record<string, Json> = Object.fromEntries(
  [OPENAPI, SHARED, TOURNAMENT, ...Object.values(MESSAGES)].map((name) => [name, readDocument(name)]),
);

/** A place in the documents: a file's name, and then keys. */
export type Place = string[];

export const valueAt = <T = Json>(place: Place) =>
  place.reduce<unknown>((value, key) => (value as Json | undefined)?.[key], documents) as T | undefined;

export const keysAt = (place: Place) => Object.keys(valueAt(place) ?? {});

/** Where a reference within the same file leads, or the place itself if it holds none. */
export function follow(place: Place): Place {
  const reference = valueAt<string>([...place, "$ref"]);
  return reference ? [place[0]!, ...reference.split("/").slice(1)] : place;
}

export interface Operation {
  method: string;
  path: string;
  /** The method and the path. */
  name: string;
  place: Place;
  signIn: "ignored" | "optional" | "required";
}

function signInAt(place: Place): Operation["signIn"] {
  const choices = valueAt<Json[]>([...place, "security"]) ?? valueAt<Json[]>([OPENAPI, "security"])!;
  if (choices.length === 0) return "ignored";
  return choices.some((choice) => Object.keys(choice).length === 0) ? "optional" : "required";
}

export const operations: Operation[] = keysAt([OPENAPI, "paths"]).flatMap((path) =>
  keysAt([OPENAPI, "paths", path])
    .filter((key) => key !== "parameters")
    .map((key) => {
      const place = [OPENAPI, "paths", path, key];
      const method = key.toUpperCase();
      return { method, path, name: `${method} ${path}`, place, signIn: signInAt(place) };
    }),
);

export const PATH_PARAMETER = /\{\w+\}/g;

export function findOperation(method: string, path: string): Operation | undefined {
  const fits = (operation: Operation) => new RegExp(`^${operation.path.replace(PATH_PARAMETER, "[^/]+")}$`).test(path);
  return operations.find((operation) => operation.method === method && fits(operation));
}

export const messageTypes = (sender: Sender) =>
  keysAt([MESSAGES[sender], "oneOf"]).map((index) => follow([MESSAGES[sender], "oneOf", index]).at(-1)!);
