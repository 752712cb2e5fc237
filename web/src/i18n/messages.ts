import { IntlMessageFormat } from "intl-messageformat";
import type { Areas } from "./areas";
import { loadedCatalogue } from "./catalogue";

const LOCALES = { en: "en-GB", hi: "hi-IN", es: "es" };

/** For `Intl`: the locale of the language that the page is in. */
export const locale = () => LOCALES[loadedCatalogue().language];

type Value = string | number | boolean;
type Area = keyof Areas;
type ArgumentsIn<A extends Area> = Areas[A]["arguments"];

export type KeyIn<A extends Area> = keyof Areas[A]["messages"] & string;
type PlainKeyIn<A extends Area> = Exclude<KeyIn<A>, keyof ArgumentsIn<A>>;

/** What a message must be given. Where `Key` is one of several, that is all that any of them needs. */
export type Values<A extends Area, Key> = Record<ArgumentsIn<A>[Key & keyof ArgumentsIn<A>] & string, Value>;
type ValuesIfAny<A extends Area, Key> = [Key] extends [PlainKeyIn<A>] ? [] : [values: Values<A, Key>];

type GroupOf<Key> = Key extends `${infer Group}.${string}` ? Group : never;
type NameIn<Group extends string, Key> = Key extends `${Group}.${infer Name}` ? Name : never;

/** The messages of one area. A wrong key or a missing argument does not compile. */
interface Messages<A extends Area> {
  <Key extends KeyIn<A>>(key: Key, ...values: ValuesIfAny<A, Key>): string;
  /** Every message that takes no arguments, by its key. */
  plain(): Record<PlainKeyIn<A>, string>;
  /** Those whose keys are `group.name`, by name. */
  plain<Group extends GroupOf<PlainKeyIn<A>>>(group: Group): Record<NameIn<Group, PlainKeyIn<A>>, string>;
}

export const takesArguments = (message: string) => message.includes("{");

export function messages<A extends Area>(area: A): Messages<A> {
  const parsed = new Map<string, IntlMessageFormat>();
  const all = () => loadedCatalogue().catalogue[area] ?? {};

  function format(key: string, values?: Record<string, Value>): string {
    const message = all()[key] ?? key;
    let formatter = parsed.get(message);
    if (!formatter) {
      formatter = new IntlMessageFormat(message, locale(), undefined, { ignoreTag: true });
      parsed.set(message, formatter);
    }
    return String(formatter.format(values));
  }

  function plain(group?: string): Record<string, string> {
    const prefix = group ? `${group}.` : "";
    const found = Object.entries(all()).filter(([key, message]) => key.startsWith(prefix) && !takesArguments(message));
    return Object.fromEntries(found.map(([key]) => [key.slice(prefix.length), format(key)]));
  }

  return Object.assign(format, { plain }) as Messages<A>;
}
