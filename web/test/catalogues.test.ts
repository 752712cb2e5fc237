import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { afterAll, describe, expect, test } from "vitest";
import { loadCatalogue, preferredLanguage } from "../src/i18n/catalogue";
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
