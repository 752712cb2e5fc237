import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { IntlMessageFormat } from "intl-messageformat";
import { format, resolveConfig } from "prettier";
import { afterAll, describe, expect, test } from "vitest";
import { loadCatalogue, preferredLanguage } from "../src/i18n/catalogue";
import { messages, takesArguments } from "../src/i18n/messages";
import { CHOICES } from "../src/settings/settings";
import { refusalText } from "../src/text/refusals";

type Element = ReturnType<IntlMessageFormat["getAst"]>[number];

const LOCALES = new URL("../src/locales/", import.meta.url);
const LANGUAGES = CHOICES.language.filter((language) => language !== "auto");
const LITERAL = 0;

const areasOf = (language: string) => readdirSync(new URL(language, LOCALES)).filter((name) => name.endsWith(".json"));

function read(language: string, area: string): Record<string, string> {
  return JSON.parse(readFileSync(new URL(`${language}/${area}`, LOCALES), "utf8"));
}

function flatten(elements: Element[]): Element[] {
  const inner = (element: Element) => ("options" in element ? Object.values(element.options) : []);
  return elements.flatMap((element) => [element, ...inner(element).flatMap(({ value }) => flatten(value))]);
}

function elementsOf(message: string, language: string): Element[] {
  return flatten(new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst());
}

function argumentsOf(message: string, language: string): string[] {
  const names = elementsOf(message, language).flatMap((part) =>
    part.type !== LITERAL && "value" in part ? part.value : [],
  );
  return [...new Set(names)].sort();
}

/** The categories that counts below a million fall in. Spanish has one more, for round millions, which `other` serves. */
function categoriesOf(language: string, type: Intl.PluralRuleType | undefined): string[] {
  const rules = new Intl.PluralRules(language, { type });
  return [...new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)))];
}

function missingCategories(message: string, language: string): string[] {
  return elementsOf(message, language).flatMap((element) =>
    "pluralType" in element
      ? categoriesOf(language, element.pluralType).filter((name) => !(name in element.options))
      : [],
  );
}

function describeEach(language: string, area: string, describe: (message: string, language: string) => string[]) {
  return Object.fromEntries(Object.entries(read(language, area)).map(([key, text]) => [key, describe(text, language)]));
}

test("the settings offer every language that has a folder", () => {
  expect(readdirSync(LOCALES).sort()).toEqual([...LANGUAGES].sort());
});

describe.each(LANGUAGES)("%s", (language) => {
  test("has the areas of English", () => expect(areasOf(language)).toEqual(areasOf("en")));

  test.each(areasOf("en"))("%s has the keys and arguments of English, and whole plurals", (area) => {
    expect(describeEach(language, area, argumentsOf)).toEqual(describeEach("en", area, argumentsOf));
    const gaps = Object.entries(describeEach(language, area, missingCategories)).filter(
      ([, missing]) => missing.length > 0,
    );
    expect(gaps).toEqual([]);
  });
});

/** TypeScript sees the keys of a JSON file but not its strings, so the names of the arguments are written out for it. */
function declareArea(file: string): string {
  const lines = Object.entries(read("en", file))
    .filter(([, message]) => takesArguments(message))
    .map(([key, message]) => `"${key}": "${argumentsOf(message, "en").join('" | "')}";`);
  const names = lines.length > 0 ? `{\n${lines.join("\n")}}` : "Record<never, never>";
  return `${file.replace(".json", "")}: {\nmessages: typeof import("../locales/en/${file}"); arguments: ${names} };`;
}

test("the types of the messages are up to date (`npm run message-types` writes them)", async () => {
  const filepath = fileURLToPath(new URL("../src/i18n/areas.ts", import.meta.url));
  const source = `// Written by \`npm run message-types\` from locales/en. Do not edit.

    export interface Areas { ${areasOf("en").map(declareArea).join("\n")} }`;
  await expect(await format(source, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(filepath);
});

describe("an area's messages", () => {
  const t = messages("lists");

  test("are offered by key or by group, if they take no arguments", () => {
    expect(t.plain()["watch.title"]).toBe("Watch a game");
    expect(t.plain("watch").title).toBe("Watch a game");
    // @ts-expect-error It takes a count.
    expect(t.plain("watch").progress).toBeUndefined();
    // @ts-expect-error It is in another group.
    expect(t.plain("watch").introduction).toBeUndefined();
  });

  test("need a known key and every argument to compile", () => {
    expect(t("watch.some", { shown: 1, total: 2 })).toBe("1 of the 2 public games being played now.");
    // @ts-expect-error There is no such key.
    expect(t("watch.nothing")).toBe("watch.nothing");
    // @ts-expect-error It lacks both arguments.
    expect(() => t("watch.some")).toThrow(/shown/);
    // @ts-expect-error It lacks one.
    expect(() => t("watch.some", { shown: 1 })).toThrow(/total/);
  });
});

test("the first known language of a device is taken, whatever its region", () => {
  expect(preferredLanguage(["auto", "fr-FR", "ES-mx", "hi"])).toBe("es");
  expect(preferredLanguage(["constructor", "de"])).toBe("en");
});

describe("refusals", () => {
  afterAll(() => loadCatalogue("en"));

  test("every code of the server has a message", () => {
    const header = readFileSync(new URL("../../src/base/refusal.hpp", import.meta.url), "utf8");
    const codes = /BOOST_DEFINE_ENUM_CLASS\(Code,([^)]+)\)/.exec(header)![1]!.match(/\w+/g)!;
    expect(Object.keys(read("en", "refusals.json")).sort()).toEqual(codes.sort());
  });

  test("English keeps the server's own words", () => {
    expect(refusalText("room_full", "All 4 seats are taken.")).toBe("All 4 seats are taken.");
  });

  test("another language goes by the code, and keeps a detail that the code does not give", async () => {
    await loadCatalogue("es");
    expect(refusalText("not_your_turn", "It is not your turn.")).toBe("No es tu turno.");
    expect(refusalText("bad_request", "Cell {7} is <b>.")).toBe("No se ha aceptado. (Cell {7} is <b>.)");
    expect(refusalText("from_a_newer_server", "Something new.")).toBe("Something new.");
  });
});
